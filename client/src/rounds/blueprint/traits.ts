// A Blueprint round's name, and its call when the designs are revealed.
import type { Traits } from '../parts';

export const blueprintTraits: Traits<'blueprint'> = {
  name: 'Blueprint',
  announcement: ({ phase }) => (phase === 'opening' ? 'Here they come' : undefined),
};
