// A Predict round's columns in the report.
import type { ReportColumn } from '../parts';

export const predictColumns: ReportColumn<'predict'>[] = [
  { heading: 'Score', valueOf: ({ score }) => score },
];
