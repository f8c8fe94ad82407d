import { pictureOf } from '@deerwood/shared/life/cells';
import { trailPuzzles } from '@deerwood/shared/puzzles/trail';
import { expect, test } from 'vitest';
import { createPuzzleEditor } from './editor';

function editing(id, saved = []) {
  const refusals = [];
  const editor = createPuzzleEditor(trailPuzzles[id], saved, (fault) => refusals.push(fault));
  const draw = (...cells) => {
    for (const cell of cells) editor.drag({ phase: 'start', cell });
  };
  return { editor, refusals, draw };
}

const corners = ({ attempt }) => attempt.value.map((cells) => cells[0]);

test('a tap adds a stamp while there are deer left, and then moves the latest', () => {
  const { editor } = editing('spread-out');
  for (const x of [12, 18, 24, 28]) editor.tap([x, 18]);
  expect(corners(editor)).toEqual([
    [12, 17],
    [18, 17],
    [28, 17],
  ]);
  expect(editor.left.value).toBe(0);
});

test('a tap on an earlier stamp picks it up, and the buttons then act on it', () => {
  const { editor } = editing('spread-out');
  for (const x of [12, 24, 12]) editor.tap([x, 18]);
  editor.nudge(0, 2);
  expect(corners(editor)).toEqual([
    [24, 17],
    [12, 19],
  ]);
  editor.turn();
  expect(editor.attempt.value.map(pictureOf)).toEqual(['.OO OO. .O.', '.O. OOO ..O']);
  editor.remove();
  expect(corners(editor)).toEqual([[24, 17]]);
});

test('a stamp can be pushed out of reach, and is marked until it is back', () => {
  const { editor } = editing('spread-out');
  editor.tap([30, 18]);
  editor.nudge(1, 0);
  expect(editor.faults.value).toEqual(['outOfReach']);
  editor.nudge(-1, 0);
  expect(editor.faults.value).toEqual([undefined]);
});

test('drawing stops at the budget and at the edge of the land, and says why', () => {
  const { editor, refusals, draw } = editing('keep-three-alive');
  draw([0, 0], [4, 4], [5, 4], [6, 4], [7, 4], [5, 4]);
  expect([editor.attempt.value, refusals]).toEqual([
    [
      [
        [4, 4],
        [6, 4],
      ],
    ],
    ['outOfReach', 'overBudget'],
  ]);
});

test('the only deer moves to where it is drawn', () => {
  const { editor, draw } = editing('wake-the-herd');
  draw([14, 14], [14, 15]);
  expect(editor.attempt.value).toEqual([[[14, 15]]]);
});
