import { readFileSync } from 'node:fs';
import { createForest, isAlive, landAt, placeDeer } from '@deerwood/shared/life/forest';
import { step } from '@deerwood/shared/life/step';
import { expect, test } from 'vitest';

test("the architecture page's worked example is what the engine does", () => {
  const page = readFileSync(new URL('../../docs/developers/architecture.md', import.meta.url), 'utf8');
  const [, ...rows] = /```text\n(.*?)\n```/s
    .exec(page)[1]
    .split('\n')
    .map((line) => line.split(/ +/));
  const pictures = [0, 1, 2].map((generation) => rows.map((row) => row[generation]));

  const forest = createForest({ width: 5, height: rows.length, edges: 'island' });
  for (const [y, row] of pictures[0].entries()) {
    for (const [x, mark] of [...row].entries())
      if (mark !== '.') placeDeer(forest, x, y, '.AB'.indexOf(mark));
  }
  for (const picture of pictures.slice(1)) {
    step(forest);
    const markAt = (x, y) => (isAlive(forest, x, y) ? '.AB' : '.ab')[landAt(forest, x, y)];
    expect(picture.map((row, y) => [...row].map((_, x) => markAt(x, y)).join(''))).toEqual(picture);
  }
});
