// A whole set-up as text, for the fragment of a link, which a browser never sends to the server.
//
// Version 1 is `v1.WIDTH.HEIGHT.EDGES.RULE.SEED.GENERATION.FILL.COLONIES.CELLS`. docs/players/lab.md spells out each field.
import { base64urlnopad } from '@scure/base';
import { deflateSync } from 'fflate';
import { inflateAtMost } from '../inflate';
import { wordsInMap } from '../life/deer-map';
import { smallestSide } from '../life/grid';
import { colonyIds } from '../life/ledger';
import { createRule, formatRule } from '../life/rule';
import { fail, ok, type Result } from '../result';
import { forestOf, largestLabSide, lastGeneration, randomSetUp, type SetUp, setUpOf } from './set-up';

const version = 1;

export type LinkRefusal = 'not-a-set-up' | 'newer' | 'too-large' | 'damaged';

const format =
  /^v1\.(\d{1,9})\.(\d{1,9})\.(torus|island)\.B([1-8]{0,8})S([0-8]{0,9})\.(-?\d{1,16})\.(\d{1,9})\.(\d{1,3}(?:_\d{1,20})?)\.(\d{1,3})\.([\w-]+)$/;

export function packSetUp(setUp: SetUp): string {
  const { width, height, edges, rule, seed, generation, deer, fill, land, colonies = [] } = setUp;
  const bytes = new Uint8Array(4 * deer.length + (land ? 2 * colonies.length + land.length : 0));
  const words = new DataView(bytes.buffer);
  for (let i = 0; i < deer.length; i++) words.setInt32(4 * i, deer[i]! ^ (fill?.deer[i] ?? 0), true);
  if (land) {
    bytes.set(
      colonies.flatMap(({ id, colour }) => [id, colour]),
      4 * deer.length,
    );
    bytes.set(land, bytes.length - land.length);
  }
  return [
    `v${version}`,
    ...[width, height, edges, formatRule(rule).replace('/', ''), seed, generation],
    String(fill?.percent ?? 0).replace('.', '_'),
    land ? colonies.length : 0,
    base64urlnopad.encode(deflateSync(bytes)),
  ].join('.');
}

/** Returns the address, from its path on, that opens this set-up on the bench. */
export const labLink = (setUp: SetUp): string => `/lab#${packSetUp(setUp)}`;

/** Takes a fragment with or without its `#`. It never unpacks much more than the stated forest can hold. */
export function unpackSetUp(fragment: string): Result<SetUp, LinkRefusal> {
  const text = fragment.replace(/^#/, '');
  const stated = /^v(\d+)\./.exec(text);
  if (!stated) return fail('not-a-set-up');
  if (Number(stated[1]) > version) return fail('newer');
  const fields = format.exec(text);
  if (!fields) return fail('damaged');

  const numberAt = (nth: number) => Number(fields[nth]!.replace('_', '.'));
  const countsAt = (nth: number) => [...fields[nth]!].map(Number);
  const [width, height, seed, generation] = [numberAt(1), numberAt(2), numberAt(6), numberAt(7)];
  const [percent, colonyCount] = [numberAt(8), numberAt(9)];
  if (Math.max(width, height) > largestLabSide) return fail('too-large');
  if (Math.min(width, height) < smallestSide || generation > lastGeneration) return fail('damaged');
  if (percent > 100 || colonyCount > colonyIds) return fail('damaged');

  const wordCount = wordsInMap(width, height);
  const landStart = 4 * wordCount + 2 * colonyCount;
  const bytes = inflateExactly(fields[10]!, landStart + (colonyCount > 0 ? width * height : 0));
  if (!bytes) return fail('damaged');

  const edges = fields[3] === 'torus' ? 'torus' : 'island';
  const options = { width, height, edges, rule: createRule(countsAt(4), countsAt(5)), seed } as const;
  const fill = percent > 0 ? randomSetUp(options, percent).fill : undefined;
  const words = new DataView(bytes.buffer);
  const deer = new Int32Array(wordCount).map((_, i) => words.getInt32(4 * i, true) ^ (fill?.deer[i] ?? 0));
  const colonies = Array.from({ length: colonyCount }, (_, i) => ({
    id: bytes[4 * wordCount + 2 * i]!,
    colour: bytes[4 * wordCount + 2 * i + 1]!,
  }));
  const land = colonyCount > 0 ? bytes.subarray(landStart) : undefined;
  // The way through a forest drops any bits that lie beyond the width.
  const setUp = setUpOf(forestOf({ ...options, generation, deer, land }), colonies);
  return ok(fill ? { ...setUp, fill } : setUp);
}

function inflateExactly(text: string, length: number): Uint8Array | undefined {
  try {
    const bytes = inflateAtMost(base64urlnopad.decode(text), length);
    return bytes.ok && bytes.value.length === length ? bytes.value : undefined;
  } catch {
    return undefined;
  }
}
