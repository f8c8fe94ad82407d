// The host's console: what the class sees, who is here, and the controls.

import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { useState } from 'preact/hooks';
import { Invitation, useAddresses } from '../joining/invitation';
import { LessonPanel } from '../lessons/lesson-panel';
import { ProjectedRound, showsForest } from '../projector/projected-round';
import { Clock, roundLabel } from '../scoreboard/clock';
import { configure } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { optionsOf } from '../ui/choice';
import { classes } from '../ui/classes';
import { Icon } from '../ui/icon';
import layout from '../ui/layout.module.css';
import { Logo } from '../ui/logo';
import { Panel } from '../ui/panel';
import { Select } from '../ui/select';
import { ThemeButton } from '../ui/theme';
import { useElapsed } from '../ui/timers';
import { WaitingList } from './admission';
import { ClassProgress } from './class-progress';
import { ClassSettings } from './class-settings';
import styles from './console.module.css';
import { PlanPanel } from './plan-editor';
import { Register } from './register';
import { Roster } from './roster';
import { EarlierRounds, NextButton, RoundControls, RoundGuard } from './round-controls';

/** If nobody has come by then, something is probably in their way. */
const offerHelpAfterMs = 45_000;

const joinTroubles = [
  t('Students must be on the same network as this computer. A phone on mobile data is not.'),
  t(
    'A firewall may be blocking them. If this computer asks whether Node.js may accept connections, allow it.',
  ),
  t(
    'Some school and guest wifi keeps devices apart. Ask for another network, use a hotspot, or run Deerwood on a server.',
  ),
  t('Try the address on your own phone first, and type it with http:// in front.'),
];

function JoinPanel({ link }: { link: Link }) {
  const room = link.room.value;
  const { offered, chosen } = useAddresses(room);
  const overdue = useElapsed(offerHelpAfterMs);
  return (
    <Panel class={layout.stack}>
      <h1 class="visually-hidden">{t('Hosting {code}', { code: formatCode(room.code) })}</h1>
      {room.settings.locked && (
        <p class={layout.centred}>
          <Icon name="lock" /> {t('The room is locked, so nobody new can use this code.')}
        </p>
      )}
      <Invitation room={room} copy class={styles.invitation} />
      {offered.length > 1 && (
        <Select
          label={t('Address that students use')}
          options={optionsOf(offered, String)}
          value={chosen!}
          onChange={(address) => configure(link, { address })}
        />
      )}
      {room.seats.length === 0 && (
        <details open={overdue}>
          <summary>{t('Nobody getting in?')}</summary>
          <ul class={styles.plan}>
            {joinTroubles.map((cause) => (
              <li key={cause}>{cause}</li>
            ))}
          </ul>
        </details>
      )}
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
