// What any page may ask about a round without knowing its kind: its name, and what it has to say at this moment.
import type { RoundKind } from '@deerwood/shared/rounds/kinds';
import type { Supplied } from '@deerwood/shared/rounds/live/supply';
import type { Round } from '@deerwood/shared/rounds/round';
import { blueprintTraits } from './blueprint/traits';
import { liveTraits } from './live/traits';
import type { Traits } from './parts';
import { predictTraits } from './predict/traits';

const traits: { [Kind in RoundKind]: Traits<Kind> } = {
  live: liveTraits,
  blueprint: blueprintTraits,
  predict: predictTraits,
};

/** Takes a round, its summary or a planned round. Use the traits on that round only. */
export const traitsOf = <Kind extends RoundKind>({ kind }: { kind: Kind }): Traits<Kind> => traits[kind];

/** Whether players place deer in the open, out of a supply. */
export const takesPlacements = (round: Round | null): round is Extract<Round, Supplied> =>
  round !== null && 'supplies' in round;
