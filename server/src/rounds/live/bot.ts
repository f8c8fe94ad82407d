// How a bot plays a Live round. It rests, thinks for a set time, and then places the best move that it has found.
import { ticksPerSecond } from '@deerwood/shared/game/time';
import { below } from '@deerwood/shared/life/random';
import type { BotLevel } from '@deerwood/shared/rounds/bot-levels';
import type { LiveRound } from '@deerwood/shared/rounds/live/live-round';
import { checkPlacement } from '@deerwood/shared/rounds/live/placement';
import { supplyOf } from '@deerwood/shared/rounds/live/supply';
import type { Bot, BotTools } from '../../bots/bots';
import type { Search } from '../../bots/search';
import { spreadingShapes, trayShapes } from '../../bots/shapes';
import { lookAhead } from './look-ahead';
import { type Aim, type PlacingTurn, stamp } from './spots';

export interface PlacingStyle {
  /** The least and the most time from one placement to the next, if supply allows. */
  paceSeconds: readonly [least: number, most: number];
  place(turn: PlacingTurn): Search;
}

/** Goes for a meadow on this part of its turns, if the round has any. */
const aimOf = ({ round, random }: PlacingTurn, meadowShare: number, otherwise: Aim): Aim =>
  round.meadows && random() < meadowShare ? 'forMeadow' : otherwise;

const lookingAhead = (spots: number, ideasPerSpot: number) => (turn: PlacingTurn) =>
  lookAhead(turn, aimOf(turn, 0.5, 'inOpenGround'), spots, ideasPerSpot);

/** docs/developers/balance.md has how each fares against the others. */
export const placingStyles: Record<BotLevel, PlacingStyle> = {
  /** Dawdles, tries everything in the tray, and stays on its own land. */
  easy: { paceSeconds: [8, 14], place: (turn) => stamp(turn, trayShapes, 'atHome') },
  /** Knows which stamps spread and where they belong, but not what they will do. */
  middle: {
    paceSeconds: [5, 9],
    place: (turn) => stamp(turn, spreadingShapes, aimOf(turn, 0.25, 'atFrontier')),
  },
  keen: {
    paceSeconds: [4, 7],
    place: (turn) => stamp(turn, spreadingShapes, aimOf(turn, 0.5, 'inOpenGround')),
  },
  clever: { paceSeconds: [4, 7], place: lookingAhead(1, 3) },
  sharp: { paceSeconds: [4, 7], place: lookingAhead(2, 4) },
  hard: { paceSeconds: [3, 6], place: lookingAhead(4, 4) },
};

/** In exactly a second a running forest advances by its speed, so a bot knows the generation that it plans for. */
const thinkingTicks = ticksPerSecond;

export function createLiveBot(style: PlacingStyle, { searcher, random }: BotTools): Bot<LiveRound> {
  const [least, most] = style.paceSeconds;
  // The first rest is shorter, and differs from bot to bot so that they do not all think at once.
  let restTicks = below(random, least * ticksPerSecond);
  let thinkingTicksLeft = 0;

  return (round, { seat, colony }, { lastPlacement }) => {
    if (thinkingTicksLeft === 0) {
      if (restTicks-- > 0) return [];
      const runningTicks = Math.max(0, thinkingTicks - round.countdown);
      const generation = round.forest.generation + Math.round((runningTicks * round.speed) / ticksPerSecond);
      searcher.begin(style.place({ round, colony, supply: supplyOf(round, seat), generation, random }));
      thinkingTicksLeft = thinkingTicks;
      return [];
    }
    if (--thinkingTicksLeft > 0) return [];

    const cells = searcher.best;
    searcher.begin();
    // The land that it meant to reach from may have been taken meanwhile. Then it thinks again at once.
    if (!cells || !checkPlacement(round, seat, cells).ok) return [];
    const paceTicks = least * ticksPerSecond + below(random, (most - least) * ticksPerSecond);
    restTicks = paceTicks - thinkingTicks - 1;
    const { generation } = round.forest;
    return [{ type: 'place', id: lastPlacement + 1, round: round.number, generation, cells }];
  };
}
