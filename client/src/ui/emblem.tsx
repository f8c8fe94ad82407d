// A colony's emblem in its colour, as it appears beside its name on the land.
import type { Look } from '@deerwood/shared/game/looks';
import { emblemOf, ontoPlate } from './shapes';
import { colonyColour } from './theme';

interface EmblemProps {
  look: Pick<Look, 'colour' | 'emblem'>;
  size?: number | string;
}

export function Emblem({ look: { colour, emblem }, size = '1.1em' }: EmblemProps) {
  const { shape, plate } = emblemOf(emblem);
  return (
    <svg aria-hidden="true" viewBox="0 0 24 24" width={size} height={size} style={{ flex: 'none' }}>
      <path d={plate ?? shape} fill={colonyColour(colour)} />
      {plate && <path d={shape} transform={`matrix(${ontoPlate})`} style={{ fill: 'var(--panel)' }} />}
    </svg>
  );
}
