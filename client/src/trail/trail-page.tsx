// /trail: the puzzles in their chapters, as stones on a path.

import { emblemFor } from '@deerwood/shared/game/looks';
import { t } from '@deerwood/shared/i18n';
import { type Chapter, chapters, puzzleTitles, trailIds } from '@deerwood/shared/puzzles/chapters';
import { emblemNames, shapeEarnedBy } from '../profile/emblems';
import { ownLook } from '../profile/profile';
import { finishedChapters, nextPuzzle, starsOf, trailStars } from '../puzzles/progress';
import { Stars } from '../puzzles/stars';
import { Button } from '../ui/button';
import { Emblem } from '../ui/emblem';
import { formatNumber } from '../ui/format';
import layout from '../ui/layout.module.css';
import { Page, useTitle } from '../ui/page';
import { PageLink } from '../ui/page-link';
import { Panel } from '../ui/panel';
import styles from './trail.module.css';

function ChapterPath({ chapter: { id, title, puzzles } }: { chapter: Chapter }) {
  const shape = shapeEarnedBy({ chapter: id })!;
  const name = emblemNames[shape]!;
  const earned = finishedChapters.value.includes(id);
  return (
    <Panel class={styles.chapter} aria-label={title}>
      <h2>{title}</h2>
      <p class={styles.reward} data-earned={earned}>
        <Emblem look={{ ...ownLook(), emblem: emblemFor(shape) }} />
        {earned ? t('Emblem earned: {name}', { name }) : t('Earns an emblem: {name}', { name })}
      </p>
      <ol class={styles.stones}>
        {puzzles.map((puzzle) => (
          <li key={puzzle} data-solved={starsOf(puzzle) > 0}>
            <PageLink href={`/trail/${puzzle}`} aria-current={puzzle === nextPuzzle.value && 'step'}>
              <i aria-hidden="true">{formatNumber(trailIds.indexOf(puzzle) + 1)}</i>
              <span>{puzzleTitles[puzzle]}</span> <Stars count={starsOf(puzzle)} />
            </PageLink>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export function TrailPage() {
  useTitle(t('The trail'));
  const next = nextPuzzle.value;
  const { earned } = trailStars.value;
  return (
    <Page
      wide
      actions={
        <Button icon="back" href="/">
          {t('Back')}
        </Button>
      }
    >
      <div class={styles.head}>
        <h1 class={layout.headline}>{t('The trail')}</h1>
        <p class={layout.quiet}>
          {earned > 0
            ? t('{earned, number} of {outOf, number} stars', trailStars.value)
            : t('Each puzzle teaches one thing that wins real rounds.')}
        </p>
        {next ? (
          <Button kind="primary" size="large" icon="play" href={`/trail/${next}`}>
            {earned > 0 ? t('Next: {puzzle}', { puzzle: puzzleTitles[next] }) : t('Start the trail')}
          </Button>
        ) : (
          <Button kind="primary" size="large" href="/daily">
            {t('You walked it all! Try the daily forest')}
          </Button>
        )}
      </div>
      <div class={styles.chapters}>
        {chapters.map((chapter) => (
          <ChapterPath key={chapter.id} chapter={chapter} />
        ))}
      </div>
    </Page>
  );
}
