import { startingPatternIds } from '@deerwood/shared/game/stamps';
import { liveCells } from '@deerwood/shared/life/forest';
import { libraryPattern } from '@deerwood/shared/patterns/library';
import { expect, test } from 'vitest';
import { bareRoom } from '../../../../tests/support/bare-room';

function forestOf(options) {
  const room = bareRoom({ students: 2, ...options });
  room.host('start');
  return room.state.round.forest;
}

test.each(startingPatternIds)('a forest of %s holds whole copies of it, which no home has cut into', (id) => {
  const broken = [];
  for (const edges of ['torus', 'island']) {
    for (const students of [1, 2, 3, 4, 5, 8, 13, 30]) {
      const copies =
        liveCells(forestOf({ students, edges, forest: { kind: 'pattern', id } })).length /
        libraryPattern(id).cells.length;
      if (!Number.isInteger(copies) || copies < 1 || copies > students)
        broken.push({ edges, students, copies });
    }
  }
  expect(broken).toEqual([]);
});

test("a room's own forest is centred, and the forest grows to hold it", () => {
  const forest = forestOf({ ownForest: { width: 10, height: 200, cells: [0, 1999] } });
  expect([forest.width, forest.height, liveCells(forest)]).toEqual([
    96,
    200,
    [
      [43, 0],
      [52, 199],
    ],
  ]);
});

test('a forest is empty unless asked otherwise, or if the room has none of its own', () => {
  expect([forestOf(), forestOf({ forest: { kind: 'own' } })].flatMap(liveCells)).toEqual([]);
});
