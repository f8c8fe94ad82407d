import { describe, expect, test } from 'vitest';
import { cellOf, spotOf, stepPlane } from '../analysis/isolation';
import { boundsOf, moved, pictureOf } from '../life/cells';
import { conway } from '../life/rule';
import { groupNames, library } from './library';

const group = (name) => library.filter((pattern) => pattern.group === name);

/** The cells at generations 0 to `last`. */
function history(cells, last) {
  const generations = [cells.map(spotOf)];
  while (generations.length <= last) generations.push(stepPlane(generations.at(-1), conway));
  return generations.map((spots) => spots.map(cellOf));
}

describe('the library', () => {
  test('has at least 30 patterns, some in every group, each drawn from its corner', () => {
    expect(library.length).toBeGreaterThanOrEqual(30);
    for (const name of Object.keys(groupNames)) expect(group(name)).not.toEqual([]);
    for (const { cells } of library) expect(boundsOf(cells)).toMatchObject({ left: 0, top: 0 });
  });

  test.each([...group('still-life'), ...group('oscillator'), ...group('spaceship')])(
    '$name first comes back after its period, moved as stated',
    ({ cells, period = 1, shift = [0, 0] }) => {
      const later = history(cells, period).slice(1);
      expect(later.pop()).toEqual(moved(cells, ...shift));
      expect(later.map(pictureOf)).not.toContain(pictureOf(cells));
    },
  );

  test.each(group('methuselah'))('$name settles at its lifespan', ({ cells, lifespan, finalPopulation }) => {
    const generations = history(cells, lifespan + 60);
    // Once it has settled, the only deer that are not in the same place 24 generations later are gliders.
    const leavers = (at) => {
      const later = new Set(generations[at + 24].map(spotOf));
      return generations[at].filter((cell) => !later.has(spotOf(cell))).length;
    };
    const counts = (at) => [generations[at].length, leavers(at)];
    expect(counts(lifespan)).toEqual(counts(lifespan + 36));
    expect(counts(lifespan - 1)).not.toEqual(counts(lifespan + 35));
    expect(generations[lifespan]).toHaveLength(finalPopulation);
  });

  test.each(group('gun'))('$name is whole again and one glider richer each period', ({ cells, period }) => {
    const generations = history(cells, 3 * period);
    for (const shots of [1, 2, 3]) {
      expect(generations[shots * period]).toEqual(expect.arrayContaining(cells));
      expect(generations[shots * period]).toHaveLength(cells.length + 5 * shots);
    }
  });
});
