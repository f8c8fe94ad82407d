// The replay file: a line that vouches for the rest, then deflated lines of JSON. docs/players/replays.md spells it out.
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { inflateAtMost } from '../inflate';
import { mix } from '../life/hash';
import { limits } from '../limits';
import { fail, ok, type Result } from '../result';
import { type RoundEvent, roundEventSchema } from '../rounds/events';
import { whole } from '../whole';
import type { Work } from '../work';

const format = 1;
const signature = 'Deerwood replay ';
const longestHeading = 64;
const lineEnd = 10;

const coverSchema = z.object({
  /** Of the round, after its last event. */
  checksum: whole(0, 2 ** 32 - 1),
  voided: z.boolean(),
  hideLowRanks: z.boolean(),
  players: z.array(
    z.object({
      seat: whole(1, limits.seatsEver),
      // One character as a reader counts it can be a long run of UTF-16 units.
      name: z.string().check(z.maxLength(32 * limits.nameCharacters)),
      bot: z.boolean(),
    }),
  ),
});

/** What a replay tells besides its events. */
export type Cover = z.infer<typeof coverSchema>;

export interface Replay extends Cover {
  events: RoundEvent[];
}

export type ReplayRefusal = 'foreign' | 'newer' | 'cutOff' | 'altered' | 'tooLarge';

const hashOf = (bytes: Uint8Array): number => bytes.reduce((hash, byte) => mix(hash, byte), 0);

/** Returns the file whose lines are these. */
export function seal(lines: string): Uint8Array {
  const body = deflateSync(strToU8(lines));
  const heading = strToU8(`${signature}${format} ${body.length} ${hashOf(body)}\n`);
  const file = new Uint8Array(heading.length + body.length);
  file.set(heading);
  file.set(body, heading.length);
  return file;
}

export const packReplay = ({ events, ...cover }: Replay): Uint8Array =>
  seal([cover, ...events].map((line) => `${JSON.stringify(line)}\n`).join(''));

function unseal(file: Uint8Array): Result<Uint8Array, ReplayRefusal> {
  const start = strFromU8(file.subarray(0, longestHeading), true);
  if (!start.startsWith(signature)) return fail(start && signature.startsWith(start) ? 'cutOff' : 'foreign');
  const heading = start.slice(signature.length);
  if (Number.parseInt(heading, 10) > format) return fail('newer');
  const [line, length, hash] = /^1 (\d+) (\d+)\n/.exec(heading) ?? [];
  if (!line) return fail(/^[\d ]*$/.test(heading) ? 'cutOff' : 'altered');
  if (file.length > limits.replayBytes) return fail('tooLarge');

  const body = file.subarray(signature.length + line.length);
  if (body.length < Number(length)) return fail('cutOff');
  if (body.length > Number(length) || hashOf(body) !== Number(hash)) return fail('altered');
  const lines = inflateAtMost(body, limits.replayBytes);
  return lines.ok ? lines : fail(lines.error === 'damaged' ? 'altered' : 'tooLarge');
}

function parseLine<T>(schema: z.ZodMiniType<T>, line: Uint8Array): T | undefined {
  try {
    return schema.safeParse(JSON.parse(strFromU8(line))).data;
  } catch {
    return undefined;
  }
}

/** Returns where each line ends. */
function findLines(bytes: Uint8Array): Result<number[], ReplayRefusal> {
  const ends: number[] = [];
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(lineEnd, start);
    if (end < 0) return fail('altered');
    if (end - start > limits.replayLineBytes || ends.length > limits.replayEvents) return fail('tooLarge');
    ends.push(end);
    start = end + 1;
  }
  return ok(ends);
}

/** Returns every event has a lawful shape. Whether they make a round is for the indexed to find out. */
export function* unpackReplay(file: Uint8Array): Work<Result<Replay, ReplayRefusal>> {
  const bytes = unseal(file);
  if (!bytes.ok) return bytes;
  const lines = findLines(bytes.value);
  if (!lines.ok) return lines;
  const ends = lines.value;
  const cover = parseLine(coverSchema, bytes.value.subarray(0, ends[0]));
  if (!cover) return fail('altered');
  const events: RoundEvent[] = [];
  for (let line = 1; line < ends.length; line++) {
    const event = parseLine(roundEventSchema, bytes.value.subarray(ends[line - 1]! + 1, ends[line]));
    if (!event) return fail('altered');
    events.push(event);
    yield line / ends.length;
  }
  return ok({ ...cover, events });
}
