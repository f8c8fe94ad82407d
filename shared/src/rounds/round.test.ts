import { describe, expect, test } from 'vitest';
import {
  at,
  blueprintRound,
  joining,
  liveRound,
  packed,
  placing,
  play,
  predictRound,
} from '../../../tests/support/rounds';
import { claimLand, removeDeer } from '../life/forest';
import { roundEventSchema } from './events';
import { applyEvent, copyRound, loadRound, roundChecksum, saveRound } from './round';

const pentomino = '.OO OO. .O.';
const design = packed(`.OO${'.'.repeat(13)} OO .O`);
const blinker = {
  grid: { width: 3, height: 3, edges: 'island' },
  cells: packed('... OOO ...'),
  generations: 1,
};

describe.each([
  [
    'Live',
    () => liveRound({ sizes: [2, 1], wild: { percent: 20, cells: [] } }),
    [
      placing(1, at(20, 20, pentomino)),
      ['wait', 120],
      ['step', 30],
      joining(4, 3, 2),
      placing(4, at(20, 20, 'O')),
      ['pause', true],
      ['leave', 2],
      ['step', 45],
      ['extend', 5],
      ['speed', 3],
      ['recolour', 1, 9],
      ['step', 9],
      ['end'],
    ],
  ],
  [
    'Blueprint',
    blueprintRound,
    [
      ['ready', 1, true],
      joining(3, 3),
      ['wait', 1920],
      [
        'reveal',
        { width: 60, height: 40, edges: 'torus' },
        [1, 2, 3].map((seat) => ({ seat, centre: [15 * seat, 20], cells: design })),
      ],
      ['wait', 48],
      ['step', 150],
      ['step', 250],
    ],
  ],
  [
    'Predict',
    predictRound,
    [
      ['wait', 96],
      ['ask', blinker],
      ['ready', 2, true],
      ['mark', [{ seat: 1, cells: [1, 3] }]],
      ['ask', blinker],
      ['mark', [{ seat: 1, cells: [4] }]],
      ['end'],
    ],
  ],
])('a %s round', (_, begin, events) => {
  test.each([
    ['saved as JSON and loaded', (round) => loadRound(JSON.parse(JSON.stringify(saveRound(round))))],
    ['copied', copyRound],
  ])('that is %s at any moment plays on to the same end, and leaves the original alone', (_, duplicate) => {
    const end = play(begin(), ...events);
    expect(end.phase).toBe('results');
    for (let moment = 0; moment <= events.length; moment++) {
      const original = play(begin(), ...events.slice(0, moment));
      const before = saveRound(original);
      const twin = play(duplicate(original), ...events.slice(moment));
      expect([saveRound(twin), roundChecksum(twin)]).toEqual([saveRound(end), roundChecksum(end)]);
      expect(saveRound(original)).toEqual(before);
    }
  });

  test('changes none of its events, which are all well formed', () => {
    const before = structuredClone(events);
    play(begin(), ...events);
    expect(events.map((event) => roundEventSchema.parse(event))).toEqual(before);
  });
});

test.each([
  ['life', (round) => removeDeer(round.forest, 20, 20)],
  ['land', (round) => claimLand(round.forest, 0, 0, 2)],
  ['supply', (round) => round.supplies[2]++],
  ['score', (round) => Object.assign(round.landScored, { 1: 1 })],
  ['the clock', (round) => round.countdown--],
  ['the length', (round) => round.length++],
  ['the phase', (round) => Object.assign(round, { phase: 'running' })],
])('the checksum covers %s', (_, damage) => {
  const round = play(liveRound(), placing(1, at(20, 20)));
  const sound = roundChecksum(round);
  damage(round);
  expect(roundChecksum(round)).not.toBe(sound);
});

test('an event before any round is a broken invariant', () => {
  expect(() => applyEvent(null, ['step', 1])).toThrow('before any round');
});
