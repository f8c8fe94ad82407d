// The emblems that a player can choose, and how the rarer ones are earned.
import { commonShapeCount } from '@deerwood/shared/game/looks';
import { t } from '@deerwood/shared/i18n';
import { type ChapterId, chapters } from '@deerwood/shared/puzzles/chapters';
import { type BotLevel, botLevels, levelName } from '@deerwood/shared/rounds/bot-levels';
import { finishedChapters } from '../puzzles/progress';
import { tallyAt } from './track-record';

/** In the order of their shapes. */
export const emblemNames = [
  t('Fir'),
  t('Moon'),
  t('Toadstool'),
  t('Star'),
  t('Leaf'),
  t('Raindrop'),
  t('Fox'),
  t('Mountain'),
  t('Acorn'),
  t('Butterfly'),
  t('Lightning'),
  t('Fish'),
  t('Tulip'),
  t('Cloud'),
  t('Hare'),
  t('Sun'),
  t('Heart'),
  t('Paw'),
  t('Flag'),
  t('Arrow'),
  t('Tower'),
  t('Clover'),
  t('Bell'),
  t('Gem'),
  t('Cup'),
];

export type Feat = { chapter: ChapterId } | { level: BotLevel };

/** What earns each shape after the common ones. */
const feats: readonly Feat[] = [
  ...chapters.map(({ id }) => ({ chapter: id })),
  { level: 'middle' },
  { level: 'clever' },
  { level: 'hard' },
];

/** Undefined for a shape that anyone may wear. */
export const featFor = (shape: number): Feat | undefined => feats[shape - commonShapeCount];

/** Undefined if the feat earns none. */
export function shapeEarnedBy(feat: Feat): number | undefined {
  const nth = feats.findIndex((each) => JSON.stringify(each) === JSON.stringify(feat));
  return nth < 0 ? undefined : commonShapeCount + nth;
}

/** Beating a level counts for all those below it, since a strong player skips some. */
export const isDone = (feat: Feat): boolean =>
  'chapter' in feat
    ? finishedChapters.value.includes(feat.chapter)
    : botLevels.slice(botLevels.indexOf(feat.level)).some((level) => tallyAt(level).wins > 0);

export const describeFeat = (feat: Feat): string =>
  'chapter' in feat
    ? t('Finish “{chapter}” on the trail', { chapter: chapters.find(({ id }) => id === feat.chapter)!.title })
    : t('Beat the {level} level', { level: levelName(feat.level) });
