// The report's columns for each kind of round.
import type { RoundKind } from '@deerwood/shared/rounds/kinds';
import { blueprintColumns } from './blueprint/report-columns';
import { liveColumns } from './live/report-columns';
import type { ReportColumn } from './parts';
import { predictColumns } from './predict/report-columns';

const columns: { [Kind in RoundKind]: ReportColumn<Kind>[] } = {
  live: liveColumns,
  blueprint: blueprintColumns,
  predict: predictColumns,
};

export const reportColumnsOf = <Kind extends RoundKind>({ kind }: { kind: Kind }): ReportColumn<Kind>[] =>
  columns[kind];
