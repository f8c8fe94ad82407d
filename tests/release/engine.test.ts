// Every export of `deerwood/engine` that the release's manual lists, used as it says.
import * as engine from '@deerwood/shared/engine';
import { expect, test } from 'vitest';

test("the manual's example prints what it did", () => {
  const forest = engine.createForest({ width: 16, height: 16, edges: 'torus' });
  engine.placeCells(forest, engine.cellsIn(engine.parsePattern('bo$2bo$3o!').value), 1);
  for (let i = 0; i < 4; i++) engine.step(forest);
  expect(engine.accountOf(forest.ledger, 1)).toMatchObject({
    had: 5,
    placed: 0,
    born: 2,
    lonely: 1,
    overcrowded: 1,
    have: 5,
  });
  expect(engine.makeRle(engine.patternOfForest(forest))).toBe(
    '#CXRLE Pos=-8,-8 Gen=4\nx = 16, y = 16, rule = B3/S23:T16,16\n$2bo$3bo$b3o!\n',
  );
});

test('forests are planted, copied, changed and read', () => {
  const pair = engine.patternOfCells([0, 1].map((x) => [x, 0]));
  const forest = engine.plant(pair, { width: 4, height: 3, edges: 'island' }).value;
  expect(forest).toMatchObject({
    width: 4,
    height: 3,
    edges: 'island',
    rule: engine.conway,
    seed: 0,
    generation: 0,
  });
  const copy = engine.copyForest(forest);
  engine.removeDeer(copy, 1, 1);
  expect([engine.isAlive(forest, 1, 1), engine.isAlive(copy, 1, 1)]).toEqual([true, false]);
  expect([engine.liveCells(copy), engine.population(copy)]).toEqual([[[2, 1]], 1]);
  expect([engine.landAt(copy, 2, 1), engine.wild, copy.land.length]).toEqual([0, 0, 12]);
  expect([engine.makePlaintext(pair), engine.makeSheet(pair, ',')]).toEqual(['OO\n', '1,1\n']);
});

test('rules and bytes are read, and a refusal has a code, a cause and a line', () => {
  expect(engine.formatRule(engine.parseRule('23/36').value.rule)).toBe('B36/S23');
  expect(engine.parsePattern(Buffer.from('3o!'))).toMatchObject({ ok: true });
  const { ok, error } = engine.parsePattern('x = 3, y = 3\nbo$2bq$3o!');
  expect({ ok, ...error }).toMatchObject({ ok: false, code: 'bad-tag', cause: expect.any(String), line: 2 });
  expect(engine.describeRefusal(error)).toBe(`Line 2: ${error.cause}`);
});
