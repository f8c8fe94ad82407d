// Plays one seeded round without a screen, with the real referees, reducer and bots' clockwork.

import { type BotSeat, Bots } from '@deerwood/server/bots/bots';
import { createBlueprintBot } from '@deerwood/server/rounds/blueprint/bot';
import { createLiveBot } from '@deerwood/server/rounds/live/bot';
import { refereeOf } from '@deerwood/server/rounds/referees';
import { blankState } from '@deerwood/server/state/room-state';
import { type PackedCells, packCells } from '@deerwood/shared/game/packed-cells';
import { generationsDue } from '@deerwood/shared/game/time';
import { seededRandom } from '@deerwood/shared/life/random';
import { usualRound } from '@deerwood/shared/protocol/plans';
import type { Settings } from '@deerwood/shared/protocol/settings';
import type { RoundEvent } from '@deerwood/shared/rounds/events';
import { checkPlacement } from '@deerwood/shared/rounds/live/placement';
import { meadowScoreOf } from '@deerwood/shared/rounds/live/scoring';
import { type Rank, rankColonies } from '@deerwood/shared/rounds/ranking';
import { applyEvent, type ForestRound } from '@deerwood/shared/rounds/round';
import type { Style } from './styles';

export interface Side {
  style: Style;
  members?: number;
  /** The generation at which it joins, if it is late. */
  joinsAt?: number;
  /** Whether it does nothing at this moment. */
  idles?(round: ForestRound): boolean;
}

export interface Match {
  seed: number;
  /** Side i is colony i + 1, has the i-th home and is asked i-th on each tick. Late sides come last. */
  sides: readonly Side[];
  kind?: 'live' | 'blueprint';
  settings?: Partial<Settings>;
  /** Wraps each tick's thinking, to time it. */
  aroundThinking?(think: () => void): void;
  afterTick?(round: ForestRound): void;
}

export interface Ending extends Rank {
  /** The part of its score that meadows paid. */
  meadowScore: number;
}

/** How each side ended, in the order of the sides. */
export function play({ seed, sides, kind = 'live', settings, aroundThinking, afterTick }: Match): Ending[] {
  const owners = sides.flatMap((side) => Array<Side>(side.members ?? 1).fill(side));
  const seats: BotSeat[] = owners.map((_, i) => ({ id: i + 1, bot: null, lastPlacement: 0 }));
  let seated = 0;
  const colonies = sides.map(({ members, joinsAt }, i) => ({
    id: i + 1,
    colour: i,
    team: members === undefined ? null : i,
    seats: Array.from({ length: members ?? 1 }, () => ++seated),
    joinsAt,
  }));
  const referee = refereeOf({ kind });
  const setup = referee.setUp(
    { number: 1, seed, lineUp: colonies.filter(({ joinsAt }) => joinsAt === undefined) },
    {
      settings: { ...blankState('').settings, ...settings },
      ownForest: null,
      seconds: usualRound(kind).seconds,
    },
  );
  const round = applyEvent(null, ['begin', setup]) as ForestRound;
  const record = (event: RoundEvent) => applyEvent(round, event);
  const bots = new Bots((_, { id }, tools) => {
    const { style, idles } = owners[id - 1]!;
    const bot = kind === 'live' ? createLiveBot(style, tools) : createBlueprintBot(style.design, tools);
    return (...turn) => (idles?.(round) ? [] : bot(...turn));
  });
  const entries: Record<number, PackedCells> = {};
  const late = colonies.filter(({ joinsAt }) => joinsAt !== undefined);

  const think = () => {
    for (const { seat, intent } of bots.think(round, seats)) {
      if (intent.type === 'place' && round.kind === 'live') {
        const cells = checkPlacement(round, seat.id, intent.cells);
        if (cells.ok) record(['place', seat.id, cells.value]);
      } else if (intent.type === 'enter') entries[seat.id] = packCells(intent.cells, round.forest.width);
      else if (intent.type === 'ready') record(['ready', seat.id, true]);
    }
  };

  for (let tick = 0; round.phase !== 'results'; tick++) {
    while (late[0] && late[0].joinsAt! <= round.forest.generation) {
      const { id, colour, team, seats } = late.shift()!;
      const home = referee.lateHome?.(round);
      for (const seat of seats) record(['join', seat, { id, colour, team, ...(home && { home }) }]);
    }
    if (aroundThinking) aroundThinking(think);
    else think();
    if (round.phase === 'running') record(['step', generationsDue(tick, round.speed)]);
    else record(['wait', round.players.every(({ ready }) => ready) ? round.countdown : 1]);
    if (round.countdown === 0) referee.whenTimeIsUp?.(round, entries, seededRandom(seed)).forEach(record);
    afterTick?.(round);
  }
  return rankColonies(round)
    .map((rank) => ({
      ...rank,
      meadowScore: round.kind === 'live' ? meadowScoreOf(round, rank.colony.id) : 0,
    }))
    .sort((a, b) => a.colony.id - b.colony.id);
}
