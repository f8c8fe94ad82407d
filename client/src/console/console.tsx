// The host's console: what the class sees, who is here, and the controls.

import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { useState } from 'preact/hooks';
import { Invitation } from '../joining/invitation';
import { LessonPanel } from '../lessons/lesson-panel';
import { ProjectedRound, showsForest } from '../projector/projected-round';
import { Clock, roundLabel } from '../scoreboard/clock';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import { Icon } from '../ui/icon';
import { LanguageButton } from '../ui/language-button';
import layout from '../ui/layout.module.css';
import { Logo } from '../ui/logo';
import { Panel } from '../ui/panel';
import { ThemeButton } from '../ui/theme';
import { WaitingList } from './admission';
import { ClassProgress } from './class-progress';
import { ClassSettings } from './class-settings';
import styles from './console.module.css';
import { PlanPanel } from './plan-editor';
import { Reach } from './reach';
import { Register } from './register';
import { Roster } from './roster';
import { EarlierRounds, NextButton, RoundControls, RoundGuard } from './round-controls';

function JoinPanel({ link }: { link: Link }) {
  const room = link.room.value;
  return (
    <Panel class={layout.stack}>
      <h1 class="visually-hidden">{t('Hosting {code}', { code: formatCode(room.code) })}</h1>
      {room.settings.locked && (
        <p class={layout.centred}>
          <Icon name="lock" /> {t('The room is locked, so nobody new can use this code.')}
        </p>
      )}
      <Invitation room={room} copy class={styles.invitation} />
      <Reach link={link} />
    </Panel>
  );
}

interface ConsoleProps {
  link: Link;
  serverDateMs: () => number;
  onPresent: () => void;
}

export function Console({ link, serverDateMs, onPresent }: ConsoleProps) {
  // Off to begin with, since the console may be on the projector.
  const [showsRealNames, setShowsRealNames] = useState(false);
  const room = link.room.value;
  const round = room.stage === 'lobby' ? null : link.steadyRound.value;
  const forestFills = showsForest(round);
  return (
    <div class={styles.console}>
      <header class={classes(layout.row, styles.bar)}>
        <Logo href="/" />
        <p class={layout.quiet}>{round && roundLabel(room)}</p>
        {round && round.phase !== 'results' && <Clock round={link.round} class={styles.clock} />}
        <div class={classes(layout.row, styles.links)}>
          <Button
            icon="fullscreen"
            title={t('Shows the class’s picture in this window, for a screen that is mirrored')}
            onClick={onPresent}
          >
            {t('Presenter mode')}
          </Button>
          <Button
            kind="bare"
            href={`/r/${link.code}/watch`}
            target="_blank"
            title={t('Opens the class’s picture in a new tab, to drag to a second screen')}
          >
            {t('Open the projector')}
          </Button>
          <Button kind="bare" href={`/r/${link.code}/report`} target="_blank">
            {t('Gradebook')}
          </Button>
        </div>
        <LanguageButton />
        <ThemeButton />
      </header>
      <main class={styles.columns}>
        <div class={classes(layout.stack, styles.controls)}>
          <RoundGuard link={link}>
            <NextButton link={link} size="large" />
            <RoundControls link={link} />
          </RoundGuard>
          <EarlierRounds link={link} />
        </div>
        <div class={classes(layout.stack, styles.classView)}>
          <WaitingList link={link} showsRealNames={showsRealNames} />
          <ClassProgress link={link} showsRealNames={showsRealNames} />
          {round ? (
            <div class={forestFills ? styles.forest : styles.picture}>
              <ProjectedRound link={link} round={round} />
            </div>
          ) : (
            <JoinPanel link={link} />
          )}
          <Roster
            link={link}
            serverDateMs={serverDateMs}
            showsRealNames={showsRealNames}
            onShowRealNames={setShowsRealNames}
          />
        </div>
        <div class={classes(layout.stack, styles.setUp)}>
          {room.seats.length > 0 || link.you.value.console?.class.kept ? (
            <Register link={link} showsRealNames={showsRealNames} />
          ) : null}
          <PlanPanel link={link} />
          <LessonPanel link={link} />
          <ClassSettings link={link} />
        </div>
      </main>
    </div>
  );
}
