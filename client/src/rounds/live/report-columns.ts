// A Live round's columns in the report.
import type { ReportColumn } from '../parts';

export const liveColumns: ReportColumn<'live'>[] = [{ heading: 'Score', valueOf: ({ score }) => score }];
