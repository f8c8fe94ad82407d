import { expect, test } from 'vitest';
import { liveRound, play } from '../../../tests/support/rounds';
import { roundChecksum, saveRound } from '../rounds/round';
import { Replica } from './replica';

const snapshot = (epoch, number) => ({ epoch, number, round: saveRound(liveRound()) });
const tick = [['wait', 1]];

function loaded() {
  const replica = new Replica();
  replica.load(snapshot(2, 10));
  return replica;
}

test('frames that follow on are applied', () => {
  const replica = loaded();
  expect(replica.apply([2, 11, tick])).toBe('applied');
  expect(replica.apply([2, 12, tick, roundChecksum(play(liveRound(), ['wait', 2]))])).toBe('applied');
});

test.each([
  ['a frame that the snapshot already holds', [2, 10, tick]],
  ['a frame from an earlier epoch', [1, 11, tick]],
])('%s is ignored', (_, frame) => {
  const replica = loaded();
  expect([replica.apply(frame), replica.round.countdown]).toEqual(['ignored', 120]);
  expect(replica.apply([2, 11, tick])).toBe('applied');
});

test.each([
  ['a gap', [2, 12, tick]],
  ['a new epoch', [3, 11, tick]],
  ['a wrong checksum', [2, 11, tick, 12345]],
  ['an event that cannot be applied', [2, 11, [['leave', 99]]]],
])('after %s nothing is applied until a snapshot comes', (_, frame) => {
  const replica = loaded();
  expect([replica.apply(frame), replica.apply([2, 12, tick])]).toEqual(['needsSnapshot', 'needsSnapshot']);
  replica.load(snapshot(3, 0));
  expect(replica.apply([3, 1, tick])).toBe('applied');
});

test('it follows a server that was restored from a backup, whose epoch is lower', () => {
  const replica = loaded();
  replica.load(snapshot(1, 0));
  expect(replica.apply([1, 1, tick])).toBe('applied');
});

test('events and items that it does not know are passed over', () => {
  const replica = loaded();
  expect(
    replica.apply([
      2,
      11,
      [
        ['weather', 'snow'],
        ['wait', 1, 'more'],
      ],
    ]),
  ).toBe('applied');
  expect(replica.round.countdown).toBe(119);
});
