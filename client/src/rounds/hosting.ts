// What the host's console and report know of each kind of round.
import type { RoundKind } from '@deerwood/shared/rounds/kinds';
import { blueprintHosting, blueprintReporting } from './blueprint/hosting';
import { liveHosting, liveReporting } from './live/hosting';
import type { Hosting, Reporting } from './parts';
import { predictHosting, predictReporting } from './predict/hosting';

const hosting: { [Kind in RoundKind]: Hosting<Kind> } = {
  live: liveHosting,
  blueprint: blueprintHosting,
  predict: predictHosting,
};

/** Takes a round or a planned round. */
export const hostingOf = <Kind extends RoundKind>({ kind }: { kind: Kind }): Hosting<Kind> => hosting[kind];

const reporting: { [Kind in RoundKind]: Reporting<Kind> } = {
  live: liveReporting,
  blueprint: blueprintReporting,
  predict: predictReporting,
};

export const reportingOf = <Kind extends RoundKind>({ kind }: { kind: Kind }): Reporting<Kind> =>
  reporting[kind];
