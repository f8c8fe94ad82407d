// The flags of `deerwood check`, and the statuses with which it ends.
import type { Edges } from '@deerwood/shared/life/grid';

export const checkFormats = ['text', 'json', 'csv'] as const;

export interface CheckFlags {
  rule?: string;
  edges?: Edges;
  format: (typeof checkFormats)[number];
}

/** Of several files, the highest counts. */
export const statuses = { right: 0, wrong: 1, unreadable: 2 };
