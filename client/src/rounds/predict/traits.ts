// A Predict round's name. Its questions speak for themselves, so the clock calls nothing out.
import type { Traits } from '../parts';

export const predictTraits: Traits<'predict'> = { name: 'Predict', announcement: () => undefined };
