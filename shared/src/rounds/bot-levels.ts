// The levels of bot, and their names.
import { t } from '../i18n';

/** Weakest first. Journals and profiles store these ids. */
export const botLevels = ['easy', 'middle', 'keen', 'clever', 'sharp', 'hard'] as const;
export type BotLevel = (typeof botLevels)[number];

/** How many a player meets in "Play now", and must outscore to beat their level. */
export const playNowBots = 3;

export const levelName = (level: BotLevel): string =>
  ({
    easy: t('Easy'),
    middle: t('Middle'),
    keen: t('Keen'),
    clever: t('Clever'),
    sharp: t('Sharp'),
    hard: t('Hard'),
  })[level];
