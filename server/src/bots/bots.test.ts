import { generationsDue, ticksPerSecond } from '@deerwood/shared/game/time';
import { claimLand, removeDeer } from '@deerwood/shared/life/forest';
import { seededRandom } from '@deerwood/shared/life/random';
import { createRule } from '@deerwood/shared/life/rule';
import { playerIntentSchema } from '@deerwood/shared/protocol/intents';
import type { Settings } from '@deerwood/shared/protocol/settings';
import { type BotLevel, botLevels } from '@deerwood/shared/rounds/bot-levels';
import type { LiveRound } from '@deerwood/shared/rounds/live/live-round';
import { meadowScoreOf } from '@deerwood/shared/rounds/live/scoring';
import { rankColonies } from '@deerwood/shared/rounds/ranking';
import { type ForestRound, roundChecksum } from '@deerwood/shared/rounds/round';
import { describe, expect, test } from 'vitest';
import { systemClock } from '../clock';
import { decideForPlayer } from '../rooms/player-intents';
import { startRound } from '../rounds/lifecycle';
import { placingStyles } from '../rounds/live/bot';
import { makeBot, refereeOf } from '../rounds/referees';
import { addSeat } from '../seats/seating';
import { blankState } from '../state/room-state';
import { createTickContext } from '../state/tick-context';
import { Bots, cellStepsPerTick } from './bots';

const planOf = (kind: 'live' | 'blueprint', seconds: number) => ({ plan: [{ kind, counts: true, seconds }] });

/** A room of bots whose round has just begun. Their intents go through the room's own decisions. */
function openRoom(field: readonly BotLevel[], settings: Partial<Settings> = {}, seed = 1) {
  const state = blankState('TEST');
  Object.assign(state.settings, planOf('live', 60), settings);
  const context = createTickContext(state, { random: seededRandom(seed), clock: systemClock }, new Set(), 1);
  for (const bot of field) addSeat(context, {}, { bot });
  startRound(context);
  const bots = new Bots(makeBot);
  const round = () => state.round as ForestRound;
  const moves: { tick: number; seat: number; phase: string; type: string; answer: string }[] = [];
  let ticks = 0;

  function tick() {
    for (const { seat, intent } of bots.think(round(), state.seats)) {
      const ack = decideForPlayer(context, seat, playerIntentSchema.parse(intent) as typeof intent);
      moves.push({
        tick: ticks,
        seat: seat.id,
        phase: round().phase,
        type: intent.type,
        answer: ack.ok ? 'ok' : ack.error,
      });
    }
    context.record(
      round().phase === 'running' ? ['step', generationsDue(ticks, round().speed)] : ['wait', 1],
    );
    if (round().countdown === 0)
      refereeOf(round()).whenTimeIsUp?.(round(), state.entries, context.random).forEach(context.record);
    ticks++;
  }
  function finish() {
    while (round().phase !== 'results') tick();
    return round();
  }
  return { state, context, bots, round, moves, tick, finish };
}

describe('in a Live round', () => {
  test.each<[string, Partial<Settings>]>([
    ['the usual settings', {}],
    ['an island', { edges: 'island' }],
    ['no meadows', { meadows: false }],
    ['reach off', { reach: false }],
    ['an island with reach off', { edges: 'island', reach: false }],
    ['unequal teams', { teams: 2 }],
    ['a wild forest', { forest: { kind: 'wild', percent: 30 } }],
    ['the slowest speed', { speed: 1, ...planOf('live', 90) }],
    ['the fastest speed', { speed: 32 }],
    ['another rule', { rule: createRule([2], []) }],
  ])('every level places in the opening and goes on, legally and at its pace, with %s', (_, settings) => {
    const { moves, state, finish } = openRoom(botLevels, { ...planOf('live', 30), ...settings });
    finish();
    expect(moves.filter(({ answer }) => answer !== 'ok')).toEqual([]);
    for (const { id, bot } of state.seats) {
      const own = moves.filter(({ seat }) => seat === id);
      expect(new Set(own.map(({ phase }) => phase))).toEqual(new Set(['opening', 'running']));
      const gaps = own.slice(1).map(({ tick }, i) => (tick - own[i]!.tick) / ticksPerSecond);
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(placingStyles[bot!].paceSeconds[0]);
    }
  });

  test.each(botLevels)('a landless %s bot starts again', (level) => {
    const { round, moves, finish } = openRoom([level]);
    const { forest } = round();
    for (let y = 0; y < forest.height; y++) {
      for (let x = 0; x < forest.width; x++) {
        removeDeer(forest, x, y);
        claimLand(forest, x, y, 0);
      }
    }
    expect(finish().forest.ledger.land[1]).toBeGreaterThan(49);
    expect(moves.filter(({ answer }) => answer !== 'ok')).toEqual([]);
  });

  test.each(botLevels.slice(1))('a %s bot takes a meadow that is far from its home', (level) => {
    const round = openRoom([level], planOf('live', 60)).finish() as LiveRound;
    expect(meadowScoreOf(round, 1)).toBeGreaterThan(0);
  });

  test('a bot that was removed stops at once', () => {
    const { context, moves, tick, finish } = openRoom(['hard', 'hard']);
    while (moves.length < 3) tick();
    context.record(['leave', 1]);
    moves.length = 0;
    finish();
    expect(new Set(moves.map(({ seat }) => seat))).toEqual(new Set([2]));
  });

  test('bots play the next round too', () => {
    const { context, finish } = openRoom(botLevels, planOf('live', 5));
    finish();
    startRound(context);
    const { number, players } = finish();
    expect(number).toBe(2);
    expect(players.filter(({ placements }) => placements === 0)).toEqual([]);
  });

  test('63 hard bots keep to one budget, and every one of them still plays', () => {
    const { bots, round, tick } = openRoom(Array(63).fill('hard'), planOf('live', 10));
    let most = 0;
    while (round().phase !== 'results') {
      tick();
      most = Math.max(most, bots.cellStepsSpent);
    }
    expect(most).toBeGreaterThanOrEqual(cellStepsPerTick);
    expect(most).toBeLessThan(1.25 * cellStepsPerTick);
    expect(Math.min(...round().players.map(({ placements }) => placements))).toBeGreaterThanOrEqual(4);
  });
});

describe('in a Blueprint round', () => {
  test.each([5, 240])(
    'with %i seconds to design, every level enters a legal design and is ready',
    (seconds) => {
      const { moves, finish } = openRoom(botLevels, { ...planOf('blueprint', seconds), teams: 2 });
      expect(finish().players.map(({ ready, placements }) => [ready, placements])).toEqual(
        botLevels.map(() => [true, 1]),
      );
      expect(moves.filter(({ answer }) => answer !== 'ok')).toEqual([]);
    },
  );

  test('a full room of hard bots has designs in after a second, in case the host closes early', () => {
    const { state, tick } = openRoom(Array(63).fill('hard'), planOf('blueprint', 240));
    for (let i = 0; i < ticksPerSecond; i++) tick();
    expect(Object.values(state.entries).filter((cells) => cells.length > 0)).toHaveLength(63);
  });
});

describe.each(['live', 'blueprint'] as const)('over %s rounds', (kind) => {
  test('the same seed plays the same round, and another seed another', () => {
    const checksum = (seed: number) => roundChecksum(openRoom(botLevels, planOf(kind, 30), seed).finish());
    expect(checksum(7)).toBe(checksum(7));
    expect(checksum(7)).not.toBe(checksum(8));
  });

  test('hard outscores middle, and middle outscores easy', () => {
    const totals = { easy: 0, middle: 0, hard: 0 };
    for (let seed = 0; seed < 8; seed++) {
      const { state, finish } = openRoom(['easy', 'middle', 'hard'], planOf(kind, 60), seed);
      const round = finish();
      for (const { colony, score } of rankColonies(round)) {
        const { seat } = round.players.find((player) => player.colony === colony.id)!;
        totals[state.seats[seat - 1]!.bot!] += score;
      }
    }
    expect(totals.hard).toBeGreaterThan(totals.middle);
    expect(totals.middle).toBeGreaterThan(totals.easy);
  });
});
