// The opening screen.

import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { botLevels, levelName } from '@deerwood/shared/rounds/bot-levels';
import { hasServer } from '../browser/site';
import { CodeForm } from '../joining/code-form';
import { useRoomOpener } from '../joining/room-opener';
import { profile } from '../profile/profile';
import { RuleCards } from '../rules/rule-cards';
import { ownCard } from '../sync/room-keys';
import { recentRoom } from '../sync/visits';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { useImport } from '../ui/lazy';
import { Deer } from '../ui/logo';
import { Page, useTitle } from '../ui/page';
import styles from './home.module.css';

const icons = {
  profile: 'M12 3.5a4 4 0 1 0 .01 0M4.5 21c0-8 15-8 15 0',
  trail: 'M5 20h10.5a3.25 3.25 0 0 0 0-6.5h-7a3.25 3.25 0 0 1 0-6.5H14M18 9V2.5l4 2-4 2',
  daily: 'M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M12 15.5h.01',
};

function PuzzleLink({ to, name, note }: { to: 'trail' | 'daily'; name: string; note: string }) {
  return (
    <Button class={styles.tile} href={`/${to}`}>
      <span>
        <Icon name={{ path: icons[to] }} />
        {name}
      </span>{' '}
      <small>{note}</small>
    </Button>
  );
}

const loadNotes = () => import('./puzzle-notes');

function PuzzleLinks() {
  const loaded = useImport(loadNotes);
  const notes = loaded === 'failed' ? undefined : loaded;
  return (
    <>
      <PuzzleLink to="trail" name={t('The trail')} note={notes?.trailNote() ?? t('Puzzles to solve')} />
      <PuzzleLink to="daily" name={t('Daily forest')} note={notes?.dailyNote() ?? t('New today')} />
    </>
  );
}

const LearnLink = ({ kind }: { kind: 'primary' | 'quiet' | 'bare' }) => (
  <Button kind={kind} class={styles.whole} icon="help" href="/learn">
    {t('Learn in a minute')}
  </Button>
);

function AllWays() {
  const recent = recentRoom();
  const { open, busy, dialog } = useRoomOpener();
  const { level } = profile.value;
  return (
    <div class={styles.ways} aria-busy={busy}>
      <Button
        kind="primary"
        size="large"
        class={styles.whole}
        icon="play"
        aria-describedby={level && 'level-note'}
        onClick={() => open({ mode: 'now' })}
      >
        {t('Play now')}
      </Button>
      {level && (
        <p id="level-note" class={styles.level}>
          {t('Level {number} of {levels}: {level}', {
            number: botLevels.indexOf(level) + 1,
            levels: botLevels.length,
            level: levelName(level),
          })}
        </p>
      )}
      {recent && (
        <Button class={styles.whole} icon="back" href={recent.path}>
          {t('Back to {code}', { code: formatCode(recent.code) })}
        </Button>
      )}
      {ownCard.value && (
        <Button class={styles.whole} icon="pencil" href="/work">
          {t('My work')}
        </Button>
      )}
      {!level && <LearnLink kind="quiet" />}
      <Button class={styles.whole} icon="people" onClick={() => open({ mode: 'friends' })}>
        {t('Play with friends')}
      </Button>
      <PuzzleLinks />
      <Button onClick={() => open({ mode: 'class' })}>{t('Host a class')}</Button>
      <Button href="/classes">{t('My classes')}</Button>
      <Button href="/lab">{t('Lab')}</Button>
      <Button href="/check">{t('Check my Life')}</Button>
      <CodeForm />
      {dialog}
    </div>
  );
}

const WaysWithoutServer = () => (
  <div class={styles.ways}>
    <LearnLink kind="primary" />
    <PuzzleLinks />
    <Button href="/lab/lessons" class={styles.whole}>
      {t('Lessons')}
    </Button>
    <Button href="/lab">{t('Lab')}</Button>
    <Button href="/check">{t('Check my Life')}</Button>
  </div>
);

export function HomePage() {
  useTitle();
  const { name, level } = profile.value;
  return (
    <Page
      wide
      actions={
        <Button
          class={styles.profile}
          icon={{ path: icons.profile }}
          href="/profile"
          aria-label={name && t('Profile: {name}', { name })}
        >
          {name ? <bdi translate={false}>{name}</bdi> : t('Profile')}
        </Button>
      }
    >
      <div class={styles.hero}>
        <div class={styles.name}>
          <Deer size="1.5em" />
          <h1>{t('Deerwood')}</h1>
          <p>{t('Place your deer. Let Life do the rest. Take the forest.')}</p>
        </div>
        {hasServer ? <AllWays /> : <WaysWithoutServer />}
      </div>
      <section class={styles.rules}>
        <h2>{t('Four rules, and nothing else')}</h2>
        <p>
          {t(
            'Each cell has eight neighbours. In every generation, all the cells follow these rules at once.',
          )}
        </p>
        <RuleCards />
      </section>
      <p class={styles.aside}>
        {level && hasServer && <LearnLink kind="bare" />}
        <Button kind="bare" href="/replay">
          {t('Open a saved replay')}
        </Button>
        <Button kind="bare" href="/licences.txt" target="_blank">
          {t('Licences')}
        </Button>
      </p>
    </Page>
  );
}
