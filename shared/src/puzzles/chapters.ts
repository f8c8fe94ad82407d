// The trail's chapters and the order of its puzzles. It holds no forests, so any page can afford to load it.
import { t } from '../i18n';

/** The ids are in addresses and are stored with progress and answers, so they never change. */
export const chapters = [
  {
    id: 'first-steps',
    title: t('First steps'),
    puzzles: ['keep-three-alive', 'wake-the-herd', 'six-stand-still', 'not-a-blinker'],
  },
  {
    id: 'taking-land',
    title: t('Taking land'),
    puzzles: ['open-ground', 'vanishing-act', 'long-life', 'spread-out'],
  },
  { id: 'raids', title: t('Raids'), puzzles: ['fly-north-west', 'soft-spot', 'across-the-wrap'] },
  { id: 'defence', title: t('Defence'), puzzles: ['stop-the-glider', 'glider-stream', 'silence-the-gun'] },
  {
    id: 'meadows',
    title: t('Meadows'),
    puzzles: ['first-meadow', 'long-shot', 'behind-the-wall', 'three-meadows'],
  },
] as const;

export type Chapter = (typeof chapters)[number];
export type ChapterId = Chapter['id'];
export type TrailId = Chapter['puzzles'][number];

export const trailIds: readonly TrailId[] = chapters.flatMap(({ puzzles }) => puzzles);

export const mostStars = 3;

export const puzzleTitles: Record<TrailId, string> = {
  'keep-three-alive': t('Three’s company'),
  'wake-the-herd': t('Wake the herd'),
  'six-stand-still': t('Six stand still'),
  'not-a-blinker': t('Not a blinker'),
  'open-ground': t('Room to run'),
  'vanishing-act': t('Vanishing act'),
  'long-life': t('The longest life'),
  'spread-out': t('Spread out'),
  'fly-north-west': t('Fly home'),
  'soft-spot': t('The soft spot'),
  'across-the-wrap': t('The back door'),
  'stop-the-glider': t('Stop the glider'),
  'glider-stream': t('The hungry hook'),
  'silence-the-gun': t('Silence the gun'),
  'first-meadow': t('Greener grass'),
  'long-shot': t('The long shot'),
  'behind-the-wall': t('Over the wall'),
  'three-meadows': t('All three'),
};
