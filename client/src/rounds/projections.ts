// The projector's and the replay's screens for each kind of round.
import type { RoundKind } from '@deerwood/shared/rounds/kinds';
import { blueprintProjection } from './blueprint/projector-screen';
import { liveProjection } from './live/projector-screen';
import type { Projection } from './parts';
import { predictProjection } from './predict/projector-screen';

const projections: { [Kind in RoundKind]: Projection<Kind> } = {
  live: liveProjection,
  blueprint: blueprintProjection,
  predict: predictProjection,
};

export const projectionOf = <Kind extends RoundKind>({ kind }: { kind: Kind }): Projection<Kind> =>
  projections[kind];
