// Files in the shapes that programming courses hand out. `grid` is the island that a file names.
import { readFileSync } from 'node:fs';
import { normalised } from '@deerwood/shared/life/cells';
import { parsePattern } from '@deerwood/shared/patterns/parse-pattern';
import { cellsIn } from '@deerwood/shared/patterns/pattern';
import { expect, test } from 'vitest';

const bytesOf = (file) => readFileSync(new URL(`../fixtures/course-files/${file}`, import.meta.url));
const cases = Object.entries(JSON.parse(bytesOf('expected.json').toString()));

test.each(cases.filter(([, { error, orRefusal }]) => !error && !orRefusal))(
  '%s is read',
  (file, { cells, grid }) => {
    const pattern = parsePattern(bytesOf(file)).value;
    expect(normalised(cellsIn(pattern))).toEqual(cells);
    if (grid) expect(pattern).toMatchObject({ ownGrid: true, width: grid[0], height: grid[1] });
  },
);

test.each(cases.filter(([, { error, orRefusal }]) => error || orRefusal))(
  '%s is refused with its cause',
  (file, { error, orRefusal }) => {
    expect(parsePattern(bytesOf(file)).error.cause.toLowerCase()).toContain(error ?? orRefusal);
  },
);
