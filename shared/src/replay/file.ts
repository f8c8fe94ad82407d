// The replay file: a heading with the body's length and hash, then deflated lines of JSON.
// docs/developers/replay-files.md specifies it.
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { inflating } from '../inflate';
import { mix } from '../life/hash';
import { limits } from '../limits';
import { fail, ok, type Result } from '../result';
import { type RoundEvent, roundEventSchema } from '../rounds/events';
import { whole } from '../whole';
import { stage, type Work } from '../work';

const format = 1;
const signature = 'Deerwood replay ';
const longestHeading = 64;
const lineEnd = 10;
/** Room for the longest name in every seat. */
const longestCoverBytes = 4 * 2 ** 20;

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

export type ReplayRefusal = 'foreign' | 'newer' | 'cutOff' | 'altered' | 'tooLarge' | 'tooLong';

/** For a body that comes in chunks, pass the hash of those `before`. */
export const hashOf = (bytes: Uint8Array, before = 0): number =>
  bytes.reduce((hash, byte) => mix(hash, byte), before);

export const headingOf = (length: number, hash: number): string =>
  `${signature}${format} ${length} ${hash}\n`;

export function packLines(lines: string): Uint8Array {
  const body = deflateSync(strToU8(lines));
  const heading = strToU8(headingOf(body.length, hashOf(body)));
  const file = new Uint8Array(heading.length + body.length);
  file.set(heading);
  file.set(body, heading.length);
  return file;
}

export const packReplay = ({ events, ...cover }: Replay): Uint8Array =>
  packLines([cover, ...events].map((line) => `${JSON.stringify(line)}\n`).join(''));

function bodyOf(file: Uint8Array): Result<Uint8Array, ReplayRefusal> {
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
  return ok(body);
}

function parseLine<T>(schema: z.ZodMiniType<T> | undefined, line: string): T | undefined {
  try {
    return schema?.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}

/** Trying each member of the union in turn takes ten times as long. */
const eventSchemas = new Map<unknown, z.ZodMiniType<RoundEvent>>(
  roundEventSchema.def.options.map((option) => [option.def.items[0].def.values[0], option]),
);

/** Most lines are one of a few short ones. Equal lines share one event, which nothing ever changes. */
const cache = { lines: 10_000, lineLength: 32 };

function* parseEvents(bytes: Uint8Array, from: number): Work<Result<RoundEvent[], ReplayRefusal>> {
  const events: RoundEvent[] = [];
  const known = new Map<string, RoundEvent>();
  let generations = 0;
  for (let start = from; start < bytes.length; ) {
    // As many whole lines as the longest that is allowed could fill.
    const slice = bytes.subarray(start, start + limits.replayLineBytes + 1);
    const end = slice.lastIndexOf(lineEnd);
    if (end < 0) return fail(slice.length > limits.replayLineBytes ? 'tooLarge' : 'altered');
    for (const line of strFromU8(slice.subarray(0, end)).split('\n')) {
      const event = known.get(line) ?? parseLine(eventSchemas.get(/"(\w+)"/.exec(line)?.[1]), line);
      if (!event) return fail('altered');
      if (line.length <= cache.lineLength && known.size < cache.lines) known.set(line, event);
      if (event[0] === 'step') generations += event[1];
      events.push(event);
    }
    // A round's last step can reach past its end.
    if (generations > limits.roundGenerations + limits.generationsPerSecond) return fail('tooLong');
    start += end + 1;
    yield start / bytes.length;
  }
  return ok(events);
}

/** Checks the limits and each line's shape, before anything is played. Whether the events make a round is not known yet. */
export function* unpackReplay(file: Uint8Array): Work<Result<Replay, ReplayRefusal>> {
  const body = bodyOf(file);
  if (!body.ok) return body;
  const unpacked = yield* stage(inflating(body.value, limits.replayBytes), 0, 0.2);
  if (!unpacked.ok) return fail(unpacked.error === 'damaged' ? 'altered' : 'tooLarge');
  const bytes = unpacked.value;
  const coverEnd = bytes.indexOf(lineEnd);
  if (coverEnd > longestCoverBytes) return fail('tooLarge');
  const cover = coverEnd > 0 && parseLine(coverSchema, strFromU8(bytes.subarray(0, coverEnd)));
  if (!cover) return fail('altered');
  const events = yield* stage(parseEvents(bytes, coverEnd + 1), 0.2, 1);
  return events.ok ? ok({ ...cover, events: events.value }) : events;
}
