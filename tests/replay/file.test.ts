// Replay files: what opens, what is refused, and that every moment is the one that was played.
import { readFileSync } from 'node:fs';
import { limits } from '@deerwood/shared/limits';
import { packLines, packReplay } from '@deerwood/shared/replay/file';
import { indexReplay, seek } from '@deerwood/shared/replay/indexed-replay';
import { applyEvent, roundChecksum } from '@deerwood/shared/rounds/round';
import { finish } from '@deerwood/shared/work';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordRound } from '../support/recorded-round';

const fixture = (kind) =>
  readFileSync(new URL(`../fixtures/replays/format-1-${kind}.deerwood`, import.meta.url));
const open = (file) => finish(indexReplay(file));
const { replay, checksums } = recordRound({ players: 3, seconds: 12 });
const file = Buffer.from(packReplay(replay));
const { events: _, ...cover } = replay;

test.each([
  ['live', 360, 862324843],
  ['blueprint', 400, 1214912839],
  ['predict', 11, 177552054],
])('a %s replay of format 1 opens and reaches its checksum', (kind, lastMoment, checksum) => {
  const indexed = open(fixture(kind)).value;
  const { round } = finish(seek(indexed, indexed.lastMoment));
  expect([round.kind, indexed.lastMoment, roundChecksum(round)]).toEqual([kind, lastMoment, checksum]);
});

test('any series of jumps reaches the very moments that were played', () => {
  const indexed = open(file).value;
  expect(indexed.replay).toEqual(replay);
  expect(indexed.lastMoment).toBe(96);
  fc.assert(
    fc.property(fc.array(fc.nat(96)), (moments) => {
      let head = null;
      for (const moment of moments) {
        head = finish(seek(indexed, moment, head));
        expect([head.round.forest.generation, roundChecksum(head.round)]).toEqual([
          moment,
          checksums[moment],
        ]);
      }
    }),
  );
});

test('a long round keeps a bounded number of checkpoints', () => {
  const long = recordRound({ players: 1, seconds: 600 });
  const indexed = open(packReplay(long.replay)).value;
  expect(indexed.checkpoints.length).toBeLessThanOrEqual(128);
  for (const moment of [4800, 2047, 2048, 2049, 0])
    expect(roundChecksum(finish(seek(indexed, moment)).round)).toBe(long.checksums[moment]);
});

test('a file cut off anywhere says so', () => {
  for (let length = 1; length < file.length; length++)
    expect(open(file.subarray(0, length))).toEqual({ ok: false, error: 'cutOff' });
});

test('a change to any byte is refused, and one past the first line is called a change', () => {
  for (let at = 0; at < file.length; at++) {
    const changed = Buffer.from(file);
    changed[at] ^= 1;
    const opened = open(changed);
    expect(opened.ok).toBe(false);
    if (at > file.indexOf('\n')) expect(opened.error).toBe('altered');
  }
});

test.each([
  ['an empty file', Buffer.from(''), 'foreign'],
  ['a pattern file', Buffer.from('x = 3, y = 3\nbo$2bo$3o!'), 'foreign'],
  ['a later format', Buffer.from('Deerwood replay 2 with a heading of its own\n'), 'newer'],
  ['something added', Buffer.concat([file, Buffer.from('!')]), 'altered'],
  ['a line that is no event', packLines(`${JSON.stringify(cover)}\n["dance"]\n`), 'altered'],
  [
    'a line too long',
    packLines(`${JSON.stringify(cover)}\n${' '.repeat(limits.replayLineBytes + 1)}\n`),
    'tooLarge',
  ],
])('%s is refused with the cause', (_, bytes, error) => {
  expect(open(bytes)).toEqual({ ok: false, error });
});

test('a small file that unpacks to too much is refused', () => {
  const bomb = packLines('\n'.repeat(limits.replayBytes + 1));
  expect(bomb.length).toBeLessThan(200_000);
  expect(open(bomb).error).toBe('tooLarge');
});

const [begin, ...rest] = replay.events;
const withSetup = (change) => [['begin', { ...begin[1], ...change }], ...rest];

test.each([
  ['no events', []],
  ['no beginning', rest],
  ['no end', replay.events.slice(0, -1)],
  ['two beginnings', [begin, ...replay.events]],
  [
    'a placement taken out',
    replay.events.toSpliced(
      replay.events.findIndex(([name]) => name === 'place'),
      1,
    ),
  ],
  ['a seat that is not there', [begin, ['leave', 99], ...rest]],
  [
    'a colony without players',
    withSetup({ lineUp: begin[1].lineUp.map((each) => ({ ...each, seats: [] })) }),
  ],
])('a file with the right hash and %s is refused', (_, events) => {
  expect(open(packReplay({ ...replay, events })).error).toBe('altered');
});

test('more generations than a round can have are refused before any is played', () => {
  const events = [
    begin,
    ['wait', 120],
    ...Array(9).fill(['extend', 1800]),
    ...Array(9).fill(['step', 20_000]),
  ];
  const endless = packReplay({ ...replay, events });
  expect(open(endless).error).toBe('tooLong');
  expect([...indexReplay(endless)].length).toBeLessThan(5);
});

test('the longest round opens, and so does one of over a million events', () => {
  const [, setup] = begin;
  const longest = { ...setup, rules: { ...setup.rules, generations: limits.roundGenerations } };
  const events = [
    ['begin', longest],
    ['wait', 120],
    ['step', limits.roundGenerations - 1],
    ['step', 4],
  ];
  const checksum = roundChecksum(events.reduce(applyEvent, null));
  expect(open(packReplay({ ...replay, events, checksum })).value.lastMoment).toBe(limits.roundGenerations);

  const toggles = Array(1_100_000).fill(['pause', false]);
  expect(open(packReplay({ ...replay, events: [begin, ...toggles, ...rest] })).ok).toBe(true);
  expect(limits.replayBytes).toBeGreaterThan(limits.roomBytes);
});

test('progress follows the generations, however many one event holds', () => {
  const progress = [...indexReplay(packReplay({ ...replay, events: [begin, ['wait', 120], ['step', 96]] }))];
  expect(progress.at(-48)).toBeCloseTo(0.55, 1);
});

test('the work can be interrupted at every generation, however many one event holds', () => {
  const events = [begin, ['wait', 120], ['step', 96]];
  expect([...indexReplay(packReplay({ ...replay, events }))].length).toBeGreaterThan(96);
});

test('events of all kinds of round, in any order, never throw', () => {
  const replays = ['live', 'blueprint', 'predict'].map((kind) => open(fixture(kind)).value.replay);
  const anyEvent = fc.constantFrom(...replays.flatMap(({ events }) => events));
  fc.assert(
    fc.property(fc.constantFrom(...replays), fc.array(anyEvent, { maxLength: 30 }), (real, events) => {
      expect(open(packReplay({ ...real, events: [real.events[0], ...events] })).error).toBe('altered');
    }),
  );
});
