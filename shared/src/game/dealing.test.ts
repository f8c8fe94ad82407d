import { expect, test } from 'vitest';
import { offsetBetween } from '../life/grid';
import { seededRandom, shuffled } from '../life/random';
import { dealHomes, nearestFreeLook } from './dealing';
import { forestSizeFor, layOutHomes } from './homes';
import { emblemFor, lookOf, textureCount } from './looks';
import { areAlike, palette } from './palette';

const [orange, sky, violet, lime, pine, blue, heather] = [0, 1, 2, 3, 7, 9, 11];

function looksFor(count, wish = undefined) {
  const looks = [];
  while (looks.length < count) looks.push(nearestFreeLook(wish, looks));
  return looks;
}

const kinds = (looks, key) => new Set(looks.map(key)).size;

test('colours that only colour-blind eyes confuse count as alike', () => {
  expect([areAlike(pine, heather), areAlike(violet, blue), areAlike(lime, lime)]).toEqual([true, true, true]);
  expect(areAlike(orange, sky)).toBe(false);
});

test.each([undefined, { colour: violet, texture: 3, emblem: emblemFor(20) }])(
  'a full room has no two looks alike, when everyone wishes for %o',
  (wish) => {
    const looks = looksFor(64, wish);
    expect(kinds(looks.slice(0, palette.length), ({ colour }) => colour)).toBe(palette.length);
    expect(kinds(looks.slice(0, textureCount), ({ texture }) => texture)).toBe(textureCount);
    expect(kinds(looks, ({ colour, texture }) => `${colour} ${texture}`)).toBe(64);
    expect(kinds(looks, ({ emblem }) => emblem)).toBe(64);
    const [few, ...others] = looks.slice(0, 4);
    expect(others.filter(({ colour }) => areAlike(colour, few.colour))).toEqual([]);
  },
);

test('a wish is granted as far as it is free', () => {
  const wish = { colour: pine, texture: 5, emblem: emblemFor(6) };
  expect(nearestFreeLook(wish, looksFor(1))).toEqual(wish);
  expect(nearestFreeLook(wish, [{ ...wish, colour: orange, texture: 0 }])).toEqual({
    ...wish,
    emblem: emblemFor(6, 1),
  });
  const beside = nearestFreeLook(wish, [{ colour: pine, texture: 0, emblem: 0 }]);
  expect([beside.texture, beside.emblem, areAlike(beside.colour, pine)]).toEqual([5, wish.emblem, false]);
});

test('a colony that was stored with a colour alone keeps the emblem of its id', () => {
  expect([1, 17, 18].map((id) => lookOf({ id, colour: 0 }).emblem)).toEqual([
    emblemFor(0),
    emblemFor(16),
    emblemFor(0, 1),
  ]);
});

test.each(['torus', 'island'] as const)(
  'neighbours on a %s differ in colour or texture, and mostly in both',
  (edges) => {
    const found = { pairs: 0, alikeColours: 0, sameTextures: 0, both: 0 };
    for (let count = 2; count <= 64; count++) {
      const grid = { ...forestSizeFor(count), edges };
      const looks = shuffled(seededRandom(count), looksFor(count));
      const homes = dealHomes(grid, layOutHomes(grid, count), looks);
      expect(homes.map(String).sort()).toEqual(layOutHomes(grid, count).map(String).sort());
      const pairs = homes.flatMap((a, i) =>
        homes.slice(0, i).map((b, j) => ({ i, j, gap: Math.hypot(...offsetBetween(grid, a, b)) })),
      );
      const nearest = Math.min(...pairs.map(({ gap }) => gap));
      for (const { i, j } of pairs.filter(({ gap }) => gap < 1.5 * nearest)) {
        const [colours, textures] = [
          areAlike(looks[i].colour, looks[j].colour),
          looks[i].texture === looks[j].texture,
        ];
        found.pairs++;
        found.alikeColours += Number(colours);
        found.sameTextures += Number(textures);
        found.both += Number(colours && textures);
      }
    }
    expect(found.both).toBe(0);
    expect(found.alikeColours / found.pairs).toBeLessThan(0.02);
    expect(found.sameTextures / found.pairs).toBeLessThan(0.02);
  },
);
