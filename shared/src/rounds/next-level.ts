// How "Play now" finds the level of bot that suits a player, from their results.
import { type BotLevel, botLevels } from './bot-levels';

/** One finished round against bots of one level. */
export interface LevelResult {
  level: BotLevel;
  score: number;
  /** The best bot's. */
  rivalScore: number;
}

/** A score of this many times the other is a rout, and one under this many a close thing. */
const rout = 2.5;
const close = 1.1;

function stepsAfter({ score, rivalScore }: LevelResult): number {
  if (score > rivalScore) return score > rout * rivalScore ? 2 : 1;
  if (rivalScore <= close * score) return 0;
  return rivalScore > rout * score ? -2 : -1;
}

/**
 * A staircase: up after a win and down after a loss, so it settles where the two are about as common. A rout moves
 * two levels, so that any level is a few rounds away, but never after a first round, which may have been luck.
 * `results` are oldest first. With none it is the gentlest level.
 */
export function nextLevel(results: readonly LevelResult[]): BotLevel {
  const last = results.at(-1);
  if (!last) return botLevels[0];
  const steps = results.length === 1 ? Math.sign(stepsAfter(last)) : stepsAfter(last);
  return botLevels[Math.min(Math.max(botLevels.indexOf(last.level) + steps, 0), botLevels.length - 1)]!;
}
