// How each kind of round appears in the report.
import type { RoundKind } from '@deerwood/shared/rounds/kinds';
import { blueprintReporting } from './blueprint/reporting';
import { liveReporting } from './live/reporting';
import type { Reporting } from './parts';
import { predictReporting } from './predict/reporting';

const reporting: { [Kind in RoundKind]: Reporting<Kind> } = {
  live: liveReporting,
  blueprint: blueprintReporting,
  predict: predictReporting,
};

export const reportingOf = <Kind extends RoundKind>({ kind }: { kind: Kind }): Reporting<Kind> =>
  reporting[kind];
