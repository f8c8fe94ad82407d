import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import wabt from 'wabt';
import { kernel } from '#simd';
import { cellsOf, moved } from '../cells';
import { deerMapOf, replaceContents } from '../deer-map';
import { claimLand, copyForest, createForest, placeCells, placeDeer } from '../forest';
import { ledgerColumns } from '../ledger';
import { below, seededRandom } from '../random';
import { conway, createRule } from '../rule';
import { step } from '../step';
import { largestBookedArea, loadKernel } from './kernel';

const bytesOf = (list) => Buffer.from(list.buffer, list.byteOffset, list.byteLength);

/** A forest for the kernel, and its copy for TypeScript. */
const twinsOf = (forest) => [forest, { ...copyForest(forest), simd: false }];

function stepAndCompare([forest, plain], generations) {
  for (let i = 0; i < generations; i++) {
    step(forest);
    step(plain);
    expect(bytesOf(forest.alive).equals(bytesOf(plain.alive))).toBe(true);
    expect(bytesOf(forest.land).equals(bytesOf(plain.land))).toBe(true);
    const differs = (column) => !bytesOf(forest.ledger[column]).equals(bytesOf(plain.ledger[column]));
    expect(ledgerColumns.filter(differs)).toEqual([]);
  }
}

afterEach(() => vi.unstubAllGlobals());

test('kernel-bytes.ts is the .wat files, assembled', async () => {
  const source = ['workbench', 'life', 'homeland', 'books']
    .map((name) => readFileSync(new URL(`${name}.wat`, import.meta.url), 'utf8'))
    .join('\n')
    // The assembler reads only ASCII, and the comments hold more than that.
    .replace(/;;.*/g, '');
  // It also wants a number for each offset.
  const addressOf = (name) => Number(source.match(`global \\$${name} .*const (\\w+)`)[1]);
  const numbered = source.replace(
    /offset=\$(\w+)([+-]\d+)?/g,
    (_, name, shift = 0) => `offset=${addressOf(name) + Number(shift)}`,
  );
  const module = (await wabt()).parseWat('kernel', numbered);
  module.validate();
  const text = Buffer.from(module.toBinary({}).buffer).toString('base64');
  await expect(
    '// The .wat files, assembled, in base64. Do not edit: `npx vitest run kernel --update` writes this file.\n' +
      `export const kernelBytes =\n  '${text}';\n`,
  ).toMatchFileSnapshot('kernel-bytes.ts');
});

test("Node has the kernel, which takes Life's own rule and as much land as it has room for", () => {
  const otherRule = createForest({ width: 8, height: 8, rule: createRule([3, 6], [2, 3]) });
  expect(kernel.life(createForest({ width: 8, height: 8 }))).toBe(true);
  expect([kernel.life(otherRule), kernel.book(otherRule)]).toEqual([false, false]);
  expect(kernel.book(createForest({ width: 1024, height: largestBookedArea / 1024 }))).toBe(true);
  expect(kernel.book(createForest({ width: 1025, height: largestBookedArea / 1024 }))).toBe(false);
});

test('there is no kernel, and no error, where WebAssembly is missing or forbidden', () => {
  vi.stubGlobal('WebAssembly', undefined);
  expect(loadKernel()).toBeUndefined();
  vi.stubGlobal('WebAssembly', {
    Module: class {
      constructor() {
        throw new Error('Refused to compile: Content Security Policy');
      }
    },
  });
  expect(loadKernel()).toBeUndefined();
});

test.each([
  [1024, 1024, 'torus'],
  [4096, 256, 'island'],
  [3, 4096, 'torus'],
  [4096, 4096, 'torus'],
])('the kernel agrees with TypeScript at the limit of %i × %i on a %s', (width, height, edges) => {
  const random = seededRandom(width);
  const forest = createForest({ width, height, edges });
  for (let i = 0; i < Math.min(width * height, 3e6) / 2; i++) {
    placeDeer(forest, below(random, width), below(random, height), below(random, 256));
  }
  forest.generation = 10;
  stepAndCompare(twinsOf(forest), 3);
});

/** Three colonies' lands, in blocks, with deer on two cells in five. */
function forestOfBlocks({ across, down, ...options }) {
  const random = seededRandom(options.seed);
  const forest = createForest(options);
  for (let y = 0; y < forest.height; y++) {
    for (let x = 0; x < forest.width; x++) {
      const colony = (Math.floor(x / across) + Math.floor(y / down)) % 3;
      claimLand(forest, x, y, colony);
      if (random() < 0.4) placeDeer(forest, x, y, colony);
    }
  }
  return forest;
}

test('the kernel agrees with TypeScript where colonies hold wide lands, which meet at edges and between plots', () => {
  const anyBlock = fc.oneof(fc.integer({ min: 2, max: 90 }), fc.constantFrom(16, 32));
  const anyOptions = fc.record({
    width: fc.oneof(fc.integer({ min: 3, max: 200 }), fc.constantFrom(63, 64, 65, 128)),
    height: fc.integer({ min: 3, max: 70 }),
    edges: fc.constantFrom('torus', 'island'),
    seed: fc.nat(),
    across: anyBlock,
    down: fc.oneof(fc.integer({ min: 2, max: 12 }), anyBlock),
  });
  fc.assert(
    fc.property(anyOptions, (options) => stepAndCompare(twinsOf(forestOfBlocks(options)), 12)),
    { numRuns: 300 },
  );
});

describe('the kernel keeps its copy of the land right', () => {
  const blocks = (across) => forestOfBlocks({ width: 200, height: 100, seed: across, across, down: 50 });

  test('from young to old', () => stepAndCompare(twinsOf(blocks(70)), 600));

  test('when forests take turns', () => {
    const pairs = [twinsOf(blocks(70)), twinsOf(blocks(45))];
    for (let turn = 0; turn < 6; turn++) stepAndCompare(pairs[turn % 2], 2);
  });

  test.each([
    ['deer are placed', (forest) => placeCells(forest, moved(cellsOf('OOOOOOOO'), 20, 20), 7)],
    [
      'its contents are replaced',
      (forest) => replaceContents(forest, { generation: 0, deer: deerMapOf(forest) }),
    ],
    [
      'it has run under another rule',
      (forest) => {
        forest.rule = createRule([2], []);
        step(forest);
        forest.rule = conway;
      },
    ],
  ])('when %s', (_, edit) => {
    const twins = twinsOf(blocks(70));
    stepAndCompare(twins, 30);
    for (const forest of twins) edit(forest);
    stepAndCompare(twins, 5);
  });
});
