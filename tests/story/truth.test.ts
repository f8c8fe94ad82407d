// Every caption, tip and award is held against the round itself, played again by the plain reducer.
import { takeCensus } from '@deerwood/shared/analysis/census';
import { landAt } from '@deerwood/shared/life/forest';
import { packReplay } from '@deerwood/shared/replay/file';
import { indexReplay, seek } from '@deerwood/shared/replay/indexed-replay';
import { inSingleSteps } from '@deerwood/shared/replay/playhead';
import { landInPatch, nextMeadowMove } from '@deerwood/shared/rounds/live/meadows';
import { meadowScoreOf } from '@deerwood/shared/rounds/live/scoring';
import { rankColonies } from '@deerwood/shared/rounds/ranking';
import { applyEvent, roundChecksum, secondsLeft } from '@deerwood/shared/rounds/round';
import { Commentator, captionsOf } from '@deerwood/shared/story/captions';
import { momentsLookedAt } from '@deerwood/shared/story/shapes';
import { ownStoryOf, roomStoryOf } from '@deerwood/shared/story/story';
import { finish } from '@deerwood/shared/work';
import { describe, expect, test } from 'vitest';
import { recordRound } from '../support/recorded-round';

const index = (replay) => finish(indexReplay(packReplay(replay))).value;
const rankOf = (round, id) => rankColonies(round).find(({ colony }) => colony.id === id);

/** Calls `look` after each generation, and returns the round as it ended. */
function watch(events, look = (_round) => {}) {
  let round = null;
  for (const event of inSingleSteps(events)) {
    round = applyEvent(round, event);
    if (event[0] === 'step') look(round);
  }
  return round;
}

const captionChecks = {
  lead: (round, { colony }) =>
    expect(rankColonies(round).filter(({ place }) => place === 1)).toEqual([rankOf(round, colony)]),
  topThree: (round, { colony }) => expect(rankOf(round, colony).place).toBeLessThanOrEqual(3),
  capture(round, { colony, patch, region }) {
    const land = landInPatch(round.forest, patch);
    expect(land.get(colony)).toBe(Math.max(...land.values()));
    expect(round.meadows.open.map(({ centre }) => centre)).toContainEqual(patch.centre);
    if (region) expect(/north/.test(region)).toBe(patch.centre[1] < round.forest.height / 3);
    if (region) expect(/west/i.test(region)).toBe(patch.centre[0] < round.forest.width / 3);
  },
  meadowsMove: (round) => expect(nextMeadowMove(round).secondsLeft).toBeLessThanOrEqual(10),
  finalStretch: (round, { seconds }) => expect(seconds).toBe(secondsLeft(round)),
};

describe.each([
  [4, 1],
  [4, 2],
  [12, 3],
])('a round of %i, seed %i', (players, seed) => {
  const { replay } = recordRound({ players, seconds: 90, seed });
  const { events } = replay;
  const indexed = index(replay);
  const last = watch(events);
  const landAfter = (some, colony, generation) => {
    let land = 0;
    watch(some, ({ forest }) => {
      if (forest.generation === generation) land = forest.ledger.land[colony];
    });
    return land;
  };

  test('each caption is true when it is shown, and the room has time to read it', () => {
    const captions = captionsOf(events);
    expect(captions.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['lead', 'capture', 'meadowsMove', 'finalStretch']),
    );
    watch(events, (round) => {
      for (const caption of captions)
        if (caption.generation === round.forest.generation) captionChecks[caption.kind](round, caption);
    });
    const gaps = captions.slice(1).map(({ generation }, i) => generation - captions[i].generation);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(3 * last.speed);
  });

  test('a projector that hears one generation at a time tells the story that the replay does', () => {
    const [first, ...rest] = inSingleSteps(events);
    const commentator = new Commentator(applyEvent(null, first));
    expect(rest.flatMap((event) => commentator.hear([event]))).toEqual(captionsOf(indexed.replay.events));
  });

  test('each award is true, and goes to someone else', () => {
    const { awards } = roomStoryOf(indexed);
    expect(awards.length).toBeGreaterThanOrEqual(players > 4 ? 4 : 2);
    expect(new Set(awards.map(({ colony }) => colony)).size).toBe(awards.length);
    const [places, held] = [[], new Map()];
    watch(events, (round) => {
      places.push(new Map(rankColonies(round).map(({ colony, place }) => [colony.id, place])));
      for (const { holder, centre } of round.meadows.open)
        held.set(`${holder} ${centre} ${round.meadows.bloomedAt}`, holder);
    });
    const heldBy = (colony) => [...held.values()].filter((holder) => holder === colony).length;
    const checks = {
      comeback({ colony, from, to }) {
        expect([rankOf(last, colony).place, from > to]).toEqual([to, true]);
        expect(places.map((each) => each.get(colony))).toContain(from);
      },
      placement({ colony, placement: { generation, after, gain } }) {
        let now = 0;
        const without = events.filter((event) => {
          if (event[0] === 'step') now += event[1];
          return !(event[0] === 'place' && event[1] === colony && now === generation);
        });
        expect(
          landAfter(events, colony, generation + after) - landAfter(without, colony, generation + after),
        ).toBe(gain);
      },
      meadows({ colony, count, unbeaten }) {
        expect(heldBy(colony)).toBe(count);
        expect(last.colonies.every(({ id }) => heldBy(id) <= count)).toBe(unbeaten);
      },
      shape({ colony, shape: { apgcode } }) {
        const owners = Array.from({ length: momentsLookedAt }, (_, i) => {
          const { forest } = finish(
            seek(indexed, Math.round((indexed.lastMoment * (i + 1)) / momentsLookedAt)),
          ).round;
          const objects = takeCensus(forest).find((each) => each.apgcode === apgcode)?.objects ?? [];
          return objects.map(([cell]) => landAt(forest, ...cell));
        });
        expect(owners.flat()).toContain(colony);
      },
    };
    for (const award of awards) {
      checks[award.kind](award);
      if (players > 4) expect(rankOf(last, award.colony).place).toBeGreaterThan(3);
    }
  });

  test('each tip is true, and so are the supply and the changes of lead beside it', () => {
    const [winner, second] = rankColonies(last);
    for (const {
      colony: { id: seat },
    } of [winner, second, rankColonies(last).at(-1)]) {
      const { tip, supply, leads, best } = ownStoryOf(indexed, seat);
      const own = events.filter((event) => event[0] === 'place' && event[1] === seat);
      const placed = own.reduce((sum, [, , cells]) => sum + cells.length, 0);
      expect(supply).toEqual({ placed, wasted: 20 + 90 - placed });
      expect(leads.at(-1).colony).toBe(winner.colony.id);
      const paid = (rank) => meadowScoreOf(last, rank.colony.id);
      const margin = winner.score - second.score;
      const facts = {
        wonByMeadows: { margin, extra: paid(winner) - paid(second) },
        wonByLand: { margin },
        meadows: { yours: paid(rankOf(last, seat)), winners: paid(winner) },
        fizzled: { total: own.length },
        aim: { best: best.gain },
      };
      expect(tip.kind.startsWith('won')).toBe(seat === winner.colony.id);
      if (tip.kind === 'openGround') expect(tip.open).toBeGreaterThan(tip.elsewhere);
      else expect(tip).toMatchObject(facts[tip.kind] ?? { kind: 'one of those above' });
    }
  });
});

test.each([
  ['one stamp', (event, nth) => (nth === 0 ? [event] : []), { kind: 'unspent', wasted: 20 + 90 - 5 }],
  ['four deer at a time', ([name, seat, cells]) => [[name, seat, cells.slice(1)]], { kind: 'tooFewDeer' }],
])('someone who places only %s is told so', (_, change, tip) => {
  const { replay } = recordRound({ players: 4, seconds: 90 });
  let nth = 0;
  const events = replay.events.flatMap((event) =>
    event[0] === 'place' && event[1] === 1 ? change(event, nth++) : [event],
  );
  const indexed = index({ ...replay, events, checksum: roundChecksum(watch(events)) });
  expect(ownStoryOf(indexed, 1).tip).toMatchObject(tip);
});

test('a void round and bots get no awards', () => {
  const { replay } = recordRound({ players: 4, seconds: 30 });
  expect(roomStoryOf(index(replay)).awards).not.toEqual([]);
  expect(roomStoryOf(index({ ...replay, voided: true })).awards).toEqual([]);
  const bots = replay.players.map((player) => ({ ...player, bot: true }));
  expect(roomStoryOf(index({ ...replay, players: bots })).awards).toEqual([]);
});
