import { expect, test } from 'vitest';
import { cellsOf } from '../life/cells';
import { createForest, landAt, liveCells, placeDeer } from '../life/forest';
import { formatRule } from '../life/rule';
import { drawRows } from '../patterns/make-files';
import { parsePattern } from '../patterns/parse-pattern';
import { patternOfForest } from '../patterns/pattern';
import { createSetUp, forestOf, randomSetUp, resized, setUpOfPattern } from '../set-up/set-up';
import {
  clearArea,
  copyPatch,
  flippedPatch,
  patchOfPattern,
  patternOfPatch,
  stampPatch,
  turnedPatch,
} from './patch';
import { pushUndo, stepHistory, undoLimits } from './undo-history';

const draw = (pattern) => drawRows(pattern, '.', 'O').join(' ');
const drawForest = (forest) => draw(patternOfForest(forest));
const patchOf = (picture) => patchOfPattern(parsePattern(picture.replaceAll(' ', '\n')).value);
const small = { width: 4, height: 3 };

test('a patch turns and flips with its margins', () => {
  const patch = patchOf('OO.. O... ....');
  expect(draw(patternOfPatch(turnedPatch(patch)))).toBe('.OO ..O ... ...');
  expect(draw(patternOfPatch(flippedPatch(patch)))).toBe('..OO ...O ....');
});

test.each([
  ['torus', '...O .... O..O', 'OO O.'],
  ['island', '.... .... ...O', 'O. ..'],
])('at the corner of a %s a patch is stamped, copied and cleared alike', (edges, stamped, copied) => {
  const forest = createForest({ ...small, edges });
  const area = { left: 3, top: 2, width: 2, height: 2 };
  stampPatch(forest, patchOf('OO O.'), [3, 2]);
  expect(drawForest(forest)).toBe(stamped);
  expect(draw(patternOfPatch(copyPatch(forest, area)))).toBe(copied);
  clearArea(forest, area);
  expect(liveCells(forest)).toEqual([]);
});

test('a deer that is moved keeps its colony', () => {
  const forest = createForest(small);
  placeDeer(forest, 0, 0, 255);
  stampPatch(forest, copyPatch(forest, { left: 0, top: 0, width: 1, height: 1 }), [2, 1]);
  expect(landAt(forest, 2, 1)).toBe(255);
});

test.each([
  ['3o!', false, '4 3 island B3/S23'],
  ['10o!', false, '34 3 island B3/S23'],
  ['x = 9, y = 7, rule = B36/S23:T9,7\n3o!', false, '9 7 torus B36/S23'],
  ['0,0,0,0,0\n0,1,1,1,0', true, '5 3 island B3/S23'],
])('%j opens in a forest that suits it', (input, exact, expected) => {
  const like = createSetUp({ ...small, edges: 'island' });
  const { width, height, edges, rule } = setUpOfPattern(parsePattern(input).value, like, exact).value;
  expect([width, height, edges, formatRule(rule)].join(' ')).toBe(expected);
});

test('a pattern wider than the Lab is refused', () => {
  expect(setUpOfPattern(parsePattern('2049o!').value, createSetUp(small)).error.code).toBe('does-not-fit');
});

test('resizing keeps the middle unless deer would be cut off, and fills an unedited random forest afresh', () => {
  const setUp = createSetUp(small, cellsOf('O... .OO. ....'));
  expect(drawForest(forestOf(resized(setUp, { width: 6, height: 3 })))).toBe('.O.... ..OO.. ......');
  expect(drawForest(forestOf(resized(setUp, { width: 3, height: 3 })))).toBe('O.. .OO ...');
  const corner = createSetUp({ width: 60, height: 40 }, cellsOf('OO O.'));
  expect(drawForest(forestOf(resized(corner, small)))).toBe('OO.. O... ....');
  const large = { width: 40, height: 9, seed: 4 };
  expect(resized(randomSetUp({ ...small, seed: 4 }, 50), large)).toEqual(randomSetUp(large, 50));
});

test('undo and redo retrace each other, and a new change forgets what could be redone', () => {
  const history = pushUndo(
    pushUndo({ past: [], future: [] }, 'a', () => 1),
    'b',
    () => 1,
  );
  const undone = stepHistory(history, 'c', 'past');
  expect(undone.state).toBe('b');
  expect(stepHistory(undone.history, 'b', 'future')).toEqual({ state: 'c', history });
  expect(
    stepHistory(
      pushUndo(undone.history, 'b', () => 1),
      'd',
      'future',
    ),
  ).toBeUndefined();
});

test.each([
  [1, undoLimits.steps],
  [undoLimits.bytes / 4, 4],
  [undoLimits.bytes * 2, 1],
])('of states of %i bytes, undo keeps the last %i', (bytes, kept) => {
  let history = { past: [], future: [] };
  for (let state = 0; state < 300; state++) history = pushUndo(history, state, () => bytes);
  expect([history.past.length, history.past.at(-1)]).toEqual([kept, 299]);
});
