// The opening screen: a way in each for a player, a teacher and a programmer, and below them the rest.

import { shownName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { botLevels, levelName } from '@deerwood/shared/rounds/bot-levels';
import type { ComponentProps } from 'preact';
import { useId } from 'preact/hooks';
import { hasServer } from '../browser/site';
import { CodeForm } from '../joining/code-form';
import { useRoomOpener } from '../joining/room-opener';
import { profile } from '../profile/profile';
import { RuleCards } from '../rules/rule-cards';
import { ownCard, teacherKey } from '../sync/room-keys';
import { recentRoom } from '../sync/visits';
import { Button } from '../ui/button';
import type { IconName } from '../ui/icon';
import { useImport } from '../ui/lazy';
import { Deer } from '../ui/logo';
import { Page, useTitle } from '../ui/page';
import styles from './home.module.css';

const icons = {
  profile: 'M12 3.5a4 4 0 1 0 .01 0M4.5 21c0-8 15-8 15 0',
  trail: 'M5 20h10.5a3.25 3.25 0 0 0 0-6.5h-7a3.25 3.25 0 0 1 0-6.5H14M18 9V2.5l4 2-4 2',
};

/** A button with a line under its name. */
function Tile({ name, note, ...rest }: { name: string; note: string } & ComponentProps<typeof Button>) {
  const noteId = useId();
  return (
    <Button class={styles.tile} aria-describedby={noteId} {...rest}>
      {name}
      <small id={noteId} aria-hidden>
        {note}
      </small>
    </Button>
  );
}

const CheckTile = () => <Tile href="/check" name={t('Check my Life')} note={t('For programmers')} />;

const LearnLink = ({ kind }: { kind: 'primary' | 'quiet' | 'bare' }) => (
  <Button kind={kind} class={styles.whole} icon="help" href="/learn">
    {t('Learn in a minute')}
  </Button>
);

const loadNotes = () => import('./puzzle-notes');

function useNotes() {
  const loaded = useImport(loadNotes);
  return loaded === 'failed' ? undefined : loaded;
}

const isNewHere = () => !profile.value.level && !recentRoom() && !ownCard.value && !teacherKey.value;

/** What someone was in the middle of. A player with nothing waiting is offered a puzzle, and a newcomer the tutorial. */
function WhatIsNext() {
  const recent = recentRoom();
  const notes = useNotes();
  const next = (icon: IconName, href: string, label: string) => (
    <Button class={styles.whole} icon={icon} href={href}>
      {label}
    </Button>
  );
  if (isNewHere()) return <LearnLink kind="quiet" />;
  if (!recent && !ownCard.value && !teacherKey.value) {
    const { href, label } = notes?.nextStep() ?? { href: '/trail', label: t('Puzzles to solve') };
    return next({ path: icons.trail }, href, label);
  }
  return (
    <>
      {recent && next('back', recent.path, t('Back to {code}', { code: formatCode(recent.code) }))}
      {ownCard.value && next('pencil', '/work', t('My work'))}
      {teacherKey.value && next('people', '/classes', t('My classes'))}
    </>
  );
}

function MainWays() {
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
      <WhatIsNext />
      <Button class={styles.whole} icon="people" onClick={() => open({ mode: 'friends' })}>
        {t('Play with friends')}
      </Button>
      <CodeForm />
      <Tile name={t('Host a class')} note={t('For teachers')} onClick={() => open({ mode: 'class' })} />
      <CheckTile />
      {dialog}
    </div>
  );
}

const WaysWithoutServer = () => (
  <div class={styles.ways}>
    <LearnLink kind="primary" />
    <Tile href="/lab/lessons" name={t('Lessons')} note={t('For a class')} />
    <CheckTile />
  </div>
);

function MoreWays() {
  const notes = useNotes();
  return (
    <nav class={styles.more} aria-label={t('More to do')}>
      <Tile
        kind="bare"
        href="/trail"
        name={t('The trail')}
        note={notes?.trailNote() ?? t('Puzzles to solve')}
      />
      <Tile kind="bare" href="/daily" name={t('Daily forest')} note={notes?.dailyNote() ?? t('New today')} />
      <Tile kind="bare" href="/lab" name={t('Lab')} note={t('Try anything')} />
      {hasServer && !teacherKey.value && (
        <Tile kind="bare" href="/classes" name={t('My classes')} note={t('Homework and marks')} />
      )}
    </nav>
  );
}

export function HomePage() {
  useTitle();
  const { name } = profile.value;
  return (
    <Page
      wide
      actions={
        <Button
          class={styles.profile}
          icon={{ path: icons.profile }}
          href="/profile"
          aria-label={name && t('Profile: {name}', { name: shownName(name) })}
        >
          {name ? <bdi translate={false}>{shownName(name)}</bdi> : t('Profile')}
        </Button>
      }
    >
      <div class={styles.hero}>
        <div class={styles.name}>
          <Deer size="1.5em" />
          <h1>{t('Deerwood')}</h1>
          <p>{t('Place your deer. Let Life do the rest. Take the forest.')}</p>
        </div>
        {hasServer ? <MainWays /> : <WaysWithoutServer />}
      </div>
      <MoreWays />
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
        {hasServer && !isNewHere() && <LearnLink kind="bare" />}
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
