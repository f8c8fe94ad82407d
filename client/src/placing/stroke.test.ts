import type { Cell } from '@deerwood/shared/life/cells';
import { expect, test } from 'vitest';
import { createStroke } from './stroke';

test.each([
  ['draws', 1, 'end', [0, 1, 2]],
  ['rubs out from a deer', 0, 'end', []],
  ['that becomes a pinch draws nothing', 1, 'cancel', [0]],
  ['that becomes a pinch rubs nothing out', 0, 'cancel', [0]],
] as const)('a stroke %s', (_, from, ending, columns) => {
  const stroke = createStroke();
  let cells: readonly Cell[] = [[0, 0]];
  cells = stroke(cells, { phase: 'start', cell: [from, 0] });
  cells = stroke(cells, { phase: 'move', cell: [from + 1, 0] });
  cells = stroke(cells, { phase: ending, cell: [from + 1, 0] });
  expect(cells.map(([x]) => x)).toEqual(columns);
});
