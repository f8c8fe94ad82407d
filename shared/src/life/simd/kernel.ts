// Runs kernel.wat on a forest: copies it in, and copies the results out.
// `#simd` means this file in Node and in the client's workers, and absent.ts elsewhere. See `imports` in
// package.json, and the client's vite.config.ts.
import { base64 } from '@scure/base';
import { bookBirth, colonyOfNewborn } from '../births';
import type { Forest } from '../forest';
import { colonyIds } from '../ledger';
import { isConway } from '../rule';
import { isBusy } from '../tiles';
import { kernelBytes } from './kernel-bytes';

/** Each function either does its job and returns true, or leaves the forest alone and returns false. */
export interface Kernel {
  /** Post: `alive` and `crowded` follow from `before`. Now and then `busy` is judged afresh. */
  life(forest: Forest): boolean;
  /** Pre: life has been stepped and the ledger's page turned. Post: land and ledger are up to date. */
  book(forest: Forest): boolean;
}

/** The room that kernel.wat has for land. */
export const largestBookedArea = 1024 * 1024;
const undecided = 256;
const generationsBetweenCounts = 64;

type Region = 'deer' | 'born' | 'lonely' | 'overcrowded' | 'before' | 'alive' | 'crowded' | 'land' | 'claims';

interface Exports extends Record<Region, { value: number }> {
  memory: { buffer: ArrayBuffer };
  life(rowBytes: number, planeBytes: number, lastBit: number, torus: number): void;
  book(rowBytes: number, width: number, height: number): number;
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

/** Post: undefined where WebAssembly is missing, is forbidden, lacks SIMD or cannot get its memory. */
export function loadKernel(): Kernel | undefined {
  try {
    return kernelOver(new WebAssembly.Instance(new WebAssembly.Module(base64.decode(kernelBytes))).exports);
  } catch {
    return undefined;
  }
}

function kernelOver(wasm: Exports): Kernel {
  const words = (region: Region, length?: number) =>
    new Int32Array(wasm.memory.buffer, wasm[region].value, length);
  const [before, alive, crowded, claims] = [
    words('before'),
    words('alive'),
    words('crowded'),
    words('claims'),
  ];
  const land = new Uint8Array(wasm.memory.buffer, wasm.land.value, largestBookedArea);
  const deer = words('deer', colonyIds);
  const born = words('born', colonyIds);
  const lonely = words('lonely', colonyIds);
  const overcrowded = words('overcrowded', colonyIds);
  // Copying out takes views of just the right length. They are made once, and go when their forest does.
  const results = new WeakMap<Forest, { alive: Int32Array; crowded: Int32Array }>();

  return {
    life(forest) {
      if (!isConway(forest.rule)) return false;
      const { length } = forest.alive;
      let result = results.get(forest);
      if (!result) {
        result = { alive: alive.subarray(0, length), crowded: crowded.subarray(0, length) };
        results.set(forest, result);
      }
      before.set(forest.before);
      wasm.life(
        forest.wordsPerRow * 4,
        length * 4,
        (forest.width - 1) & 31,
        forest.edges === 'torus' ? 1 : 0,
      );
      if (forest.generation % generationsBetweenCounts === 0)
        forest.busy = isBusy(forest, forest.alive, result.alive);
      forest.alive.set(result.alive);
      forest.crowded.set(result.crowded);
      return true;
    },

    book(forest) {
      const { ledger, width } = forest;
      if (!isConway(forest.rule) || forest.land.length > largestBookedArea) return false;
      before.set(forest.before);
      alive.set(forest.alive);
      crowded.set(forest.crowded);
      land.set(forest.land);
      deer.set(ledger.deer);
      const listed = wasm.book(forest.wordsPerRow * 4, width, forest.height);
      ledger.deer.set(deer);
      ledger.born.set(born);
      ledger.lonely.set(lonely);
      ledger.overcrowded.set(overcrowded);
      for (let i = 0; i < listed; i++) {
        const cell = claims[i]! >> 9;
        const colony = claims[i]! & 511;
        bookBirth(
          forest,
          cell,
          colony === undecided ? colonyOfNewborn(forest, cell % width, (cell / width) | 0) : colony,
        );
      }
      return true;
    },
  };
}

export const kernel = loadKernel();
