// A Blueprint round's columns in the report.
import type { ReportColumn } from '../parts';

export const blueprintColumns: ReportColumn<'blueprint'>[] = [
  { heading: 'Score', valueOf: ({ score }) => score },
];
