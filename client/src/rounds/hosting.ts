// What the host's console knows of each kind of round.
import type { RoundKind } from '@deerwood/shared/rounds/kinds';
import { blueprintHosting } from './blueprint/hosting';
import { liveHosting } from './live/hosting';
import type { Hosting } from './parts';
import { predictHosting } from './predict/hosting';

const hosting: { [Kind in RoundKind]: Hosting<Kind> } = {
  live: liveHosting,
  blueprint: blueprintHosting,
  predict: predictHosting,
};

/** Takes a round or a planned round. */
export const hostingOf = <Kind extends RoundKind>({ kind }: { kind: Kind }): Hosting<Kind> => hosting[kind];
