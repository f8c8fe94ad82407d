import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import wabt from 'wabt';
import { kernel } from '#simd';
import { claimLand, copyForest, createForest, placeDeer } from '../forest';
import { below, seededRandom } from '../random';
import { createRule } from '../rule';
import { step } from '../step';
import { largestBookedArea, loadKernel } from './kernel';

const bytesOf = (list) => Buffer.from(list.buffer, list.byteOffset, list.byteLength);

afterEach(() => vi.unstubAllGlobals());

test('kernel-bytes.ts is kernel.wat, assembled', async () => {
  const source = readFileSync(new URL('kernel.wat', import.meta.url), 'utf8');
  // The assembler reads only ASCII, and the comments hold more than that.
  const module = (await wabt()).parseWat('kernel.wat', source.replace(/;;.*/g, ''));
  module.validate();
  const text = Buffer.from(module.toBinary({}).buffer).toString('base64');
  await expect(
    '// kernel.wat, assembled, in base64. Do not edit: `npx vitest run kernel --update` writes this file.\n' +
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
  const plain = { ...copyForest(forest), simd: false };
  for (let i = 0; i < 3; i++) {
    step(forest);
    step(plain);
  }
  expect(bytesOf(forest.alive).equals(bytesOf(plain.alive))).toBe(true);
  expect(bytesOf(forest.land).equals(bytesOf(plain.land))).toBe(true);
  expect(forest.ledger).toEqual(plain.ledger);
});

test('the kernel agrees with TypeScript where colonies hold wide lands, which meet at the edges too', () => {
  const anyOptions = fc.record({
    width: fc.oneof(fc.integer({ min: 3, max: 200 }), fc.constantFrom(63, 64, 65, 128)),
    height: fc.integer({ min: 3, max: 24 }),
    edges: fc.constantFrom('torus', 'island'),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(
      anyOptions,
      fc.integer({ min: 2, max: 90 }),
      fc.integer({ min: 2, max: 12 }),
      (options, across, down) => {
        const random = seededRandom(options.seed);
        const forest = createForest(options);
        for (let y = 0; y < forest.height; y++) {
          for (let x = 0; x < forest.width; x++) {
            const colony = (Math.floor(x / across) + Math.floor(y / down)) % 3;
            claimLand(forest, x, y, colony);
            if (random() < 0.4) placeDeer(forest, x, y, colony);
          }
        }
        const plain = { ...copyForest(forest), simd: false };
        for (let i = 0; i < 4; i++) {
          step(forest);
          step(plain);
          expect(bytesOf(forest.land).equals(bytesOf(plain.land))).toBe(true);
          expect(forest.ledger).toEqual(plain.ledger);
        }
      },
    ),
    { numRuns: 150 },
  );
});
