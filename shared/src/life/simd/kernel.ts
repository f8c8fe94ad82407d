// Runs the WebAssembly of this folder on a forest: copies it in, and copies the results out.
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
  /**
   * Pre: life has just been stepped, by `life` if `steppedHere`, and the ledger's page turned.
   * Post: land and ledger are up to date.
   */
  book(forest: Forest, steppedHere: boolean): boolean;
}

/** The room that the workbench has for land. */
export const largestBookedArea = 1024 * 1024;
const undecided = 256;
const generationsBetweenCounts = 64;
/** Borders move, and leave less and less homeland. A new survey pays once this share of the land has changed hands. */
const shareBetweenSurveys = 1 / 128;

type Region =
  'deer' | 'born' | 'lonely' | 'overcrowded' | 'before' | 'alive' | 'crowded' | 'land' | 'homeland' | 'list';

interface Exports extends Record<Region, { value: number }> {
  memory: { buffer: ArrayBuffer };
  life(rowBytes: number, planeBytes: number, lastBit: number, torus: number): void;
  survey(rowBytes: number, width: number, height: number): void;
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
  const before = words('before');
  const alive = words('alive');
  const crowded = words('crowded');
  const claims = words('list');
  const land = new Uint8Array(wasm.memory.buffer, wasm.land.value, largestBookedArea);
  const homeland = words('homeland');
  const deer = words('deer', colonyIds);
  const born = words('born', colonyIds);
  const lonely = words('lonely', colonyIds);
  const overcrowded = words('overcrowded', colonyIds);
  // Copying out takes views of just the right length. They are made once, and go when their forest does.
  const results = new WeakMap<Forest, { alive: Int32Array; crowded: Int32Array }>();
  // Land is the most to copy and changes little, so the last forest's stays on the workbench.
  let landCopied: Uint8Array | undefined;
  let claimsSinceSurvey = 0;

  /** Post: the workbench has this forest's land, and a survey of it. */
  function bringLand(forest: Forest): void {
    if (forest.land !== landCopied || forest.landEdited) {
      land.set(forest.land);
      landCopied = forest.land;
      forest.landEdited = false;
    } else if (claimsSinceSurvey < forest.land.length * shareBetweenSurveys) return;
    wasm.survey(forest.wordsPerRow * 4, forest.width, forest.height);
    claimsSinceSurvey = 0;
  }

  /** Post: the births that `book` listed are booked in both lands. A cell that changed hands is homeland no longer. */
  function bookClaims(forest: Forest, listed: number): void {
    const { width, wordsPerRow } = forest;
    for (let i = 0; i < listed; i++) {
      const cell = claims[i]! >> 9;
      const y = (cell / width) | 0;
      const x = cell - y * width;
      let colony = claims[i]! & 511;
      if (colony === undecided) colony = colonyOfNewborn(forest, x, y);
      bookBirth(forest, cell, colony);
      if (land[cell] === colony) continue;
      claimsSinceSurvey++;
      land[cell] = colony;
      homeland[y * wordsPerRow + (x >> 5)]! &= ~(1 << x);
    }
  }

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

    book(forest, steppedHere) {
      const { ledger, width, height, wordsPerRow } = forest;
      if (!isConway(forest.rule) || forest.land.length > largestBookedArea) return false;
      if (!steppedHere) {
        before.set(forest.before);
        alive.set(forest.alive);
        crowded.set(forest.crowded);
      }
      bringLand(forest);
      deer.set(ledger.deer);
      const listed = wasm.book(wordsPerRow * 4, width, height);
      ledger.deer.set(deer);
      ledger.born.set(born);
      ledger.lonely.set(lonely);
      ledger.overcrowded.set(overcrowded);
      bookClaims(forest, listed);
      return true;
    },
  };
}

export const kernel = loadKernel();
