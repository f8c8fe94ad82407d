// How "Play now" finds the level of bot that suits a player, from their results.
import { type BotLevel, botLevels } from './bot-levels';

/** One finished round against bots of one level. */
export interface LevelResult {
  level: BotLevel;
  score: number;
  /** The best bot's. */
  rivalScore: number;
}

/** A score this many times the other is no close thing. */
const clearMargin = 1.5;

/** `results` are oldest first. With none it is the gentlest level. */
export function nextLevel(results: readonly LevelResult[]): BotLevel {
  const last = results.at(-1);
  if (!last) return botLevels[0];
  const { level, score, rivalScore } = last;
  const steps = score > rivalScore ? 1 : score * clearMargin < rivalScore ? -1 : 0;
  return botLevels[botLevels.indexOf(level) + steps] ?? level;
}
