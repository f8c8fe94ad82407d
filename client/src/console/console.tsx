// The host's console: what the class sees, who is here, and the controls.

import { Invitation, useAddresses } from '../joining/invitation';
import { ClassProgress, LessonPanel } from '../lessons/lesson-panel';
import { ProjectedRound, showsForest } from '../projector/projected-round';
import { Clock, roundLabel } from '../scoreboard/clock';
import { configure } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { optionsOf } from '../ui/choice';
import { classes } from '../ui/classes';
import layout from '../ui/layout.module.css';
import { Logo } from '../ui/logo';
import { Panel } from '../ui/panel';
import { Select } from '../ui/select';
import { ThemeButton } from '../ui/theme';
import { useElapsed } from '../ui/timers';
import { ClassSettings } from './class-settings';
import styles from './console.module.css';
import { PlanPanel } from './plan-editor';
import { Roster } from './roster';
import { NextButton, RoundControls } from './round-controls';
import { text } from './text';

/** If nobody has come by then, something is probably in their way. */
const worryAfterMs = 45_000;

function JoinPanel({ link }: { link: Link }) {
  const room = link.room.value;
  const { offered, chosen } = useAddresses(room);
  const worried = useElapsed(worryAfterMs);
  return (
    <Panel class={layout.stack}>
      <h1 class="visually-hidden">{text.title(link.code)}</h1>
      <Invitation room={room} copy class={styles.invitation} />
      {offered.length > 1 && (
        <Select
          label={text.nobody.address}
          options={optionsOf(offered, String)}
          value={chosen!}
          onChange={(address) => configure(link, { address })}
        />
      )}
      {room.seats.length === 0 && (
        <details open={worried}>
          <summary>{text.nobody.title}</summary>
          <ul class={styles.plan}>
            {text.nobody.causes.map((cause) => (
              <li key={cause}>{cause}</li>
            ))}
          </ul>
        </details>
      )}
    </Panel>
  );
}

export function Console({ link, onPresent }: { link: Link; onPresent: () => void }) {
  const room = link.room.value;
  const round = room.stage === 'lobby' ? null : link.steadyRound.value;
  const forestFills = showsForest(round);
  return (
    <div class={styles.console}>
      <header class={classes(layout.row, styles.bar)}>
        <Logo href="/" />
        <p class={layout.quiet}>{round && roundLabel(room)}</p>
        {round && round.phase !== 'results' && <Clock round={link.round} class={styles.clock} />}
        <div class={classes(layout.row, styles.ways)}>
          <Button icon="fullscreen" title={text.presentHint} onClick={onPresent}>
            {text.present}
          </Button>
          <Button kind="bare" href={`/r/${link.code}/watch`} target="_blank" title={text.projectorHint}>
            {text.projector}
          </Button>
          <Button kind="bare" href={`/r/${link.code}/report`} target="_blank">
            {text.report}
          </Button>
        </div>
        <ThemeButton />
      </header>
      <main class={styles.desk}>
        <div class={classes(layout.stack, styles.steering)}>
          <NextButton link={link} size="large" />
          <RoundControls link={link} />
        </div>
        <div class={classes(layout.stack, styles.showing)}>
          <ClassProgress link={link} />
          {round ? (
            <div class={forestFills ? styles.forest : styles.picture}>
              <ProjectedRound link={link} round={round} />
            </div>
          ) : (
            <JoinPanel link={link} />
          )}
          <Roster link={link} />
        </div>
        <div class={classes(layout.stack, styles.planning)}>
          <PlanPanel link={link} />
          <LessonPanel link={link} />
          <ClassSettings link={link} />
        </div>
      </main>
    </div>
  );
}
