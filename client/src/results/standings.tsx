// A competition's points so far, and its final podium.

import { teamName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import type { Standing } from '@deerwood/shared/protocol/views';
import type { ComponentChildren } from 'preact';
import { Pager } from '../scoreboard/pager';
import type { PlayerNames } from '../scoreboard/player-names';
import { classes } from '../ui/classes';
import { formatNumber, formatOrdinal } from '../ui/format';
import { Deer } from '../ui/logo';
import { Panel } from '../ui/panel';
import { Confetti } from './confetti';
import styles from './results.module.css';

const nameOfStanding = ({ seat, team }: Standing, nameOf: PlayerNames['nameOf']): string =>
  team === null ? nameOf(seat!) : teamName(team);

const keyOf = ({ seat, team }: Standing): string => `${seat} ${team}`;

/** When the top step has risen. */
const winnerShownSeconds = 2.2;
const mostNamesOnAStep = 3;
const mostRowsInOneColumn = 10;

function Step({ rows, names }: { rows: Standing[]; names: PlayerNames }) {
  const { place, points } = rows[0]!;
  const named = rows.length > mostNamesOnAStep ? [] : rows;
  return (
    <li data-place={place}>
      {place === 1 && <Deer size="3em" />}
      {named.map((row) => (
        <bdi key={keyOf(row)} translate={false}>
          {nameOfStanding(row, names.nameOf)}
        </bdi>
      ))}
      {named.length === 0 && (
        <span>{t('{count, plural, one {# shares} other {# share}} this place', { count: rows.length })}</span>
      )}
      <div>
        <b>{formatOrdinal(place)}</b>
        {t('{points, plural, one {# point} other {# points}}', { points })}
      </div>
    </li>
  );
}

interface StandingsListProps {
  rows: Standing[];
  names: PlayerNames;
  yours?: Standing | null;
  /** Shows what the latest round added. */
  showsGains: boolean;
}

export function StandingsList({ rows, names, yours, showsGains }: StandingsListProps) {
  return (
    <Pager class={styles.standings}>
      <ol aria-label={t('Standings')}>
        {rows.map((row) => (
          <li key={keyOf(row)} aria-current={Boolean(yours) && keyOf(row) === keyOf(yours!)}>
            <span>{row.place}</span>
            <bdi translate={false}>{nameOfStanding(row, names.nameOf)}</bdi>
            <small>{showsGains && row.gained > 0 && `+${formatNumber(row.gained)}`}</small>
            <b>{formatNumber(row.points)}</b>
          </li>
        ))}
      </ol>
    </Pager>
  );
}

interface StandingsProps {
  standings: Standing[];
  names: PlayerNames;
  /** The competition is over. There is a podium only if someone has points. */
  podium: boolean;
  yours?: Standing | null;
  children?: ComponentChildren;
}

export function Standings({ standings, names, podium: over, yours, children }: StandingsProps) {
  const steps = (over ? [1, 2, 3] : [])
    .map((place) => standings.filter((row) => row.place === place && row.points > 0))
    .filter((step) => step.length > 0);
  const podium = steps.length > 0;
  const namedOnSteps = steps.filter((step) => step.length <= mostNamesOnAStep).flat();
  const rows = standings.filter((row) => !namedOnSteps.includes(row));
  return (
    <div class={styles.results}>
      <div class={styles.headline}>
        <h1>{podium ? t('The champions') : t('Standings')}</h1>
        {yours && (
          <p>
            {yours.team === null
              ? t(
                  'You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}, with {points, plural, one {# point} other {# points}}.',
                  { place: yours.place, points: yours.points },
                )
              : t(
                  'Your team is {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}, with {points, plural, one {# point} other {# points}}.',
                  { place: yours.place, points: yours.points },
                )}
          </p>
        )}
        {standings.length === 0 && <p>{t('Nobody has any points yet.')}</p>}
      </div>
      {children}
      {podium && <Confetti afterSeconds={winnerShownSeconds} />}
      {podium && (
        <ol class={styles.podium}>
          {steps.map((step) => (
            <Step key={step[0]!.place} rows={step} names={names} />
          ))}
        </ol>
      )}
      {rows.length > 0 && (
        <Panel
          class={classes(styles.list, rows.length <= (podium ? 2 : mostRowsInOneColumn) && styles.narrow)}
        >
          <StandingsList rows={rows} names={names} yours={yours} showsGains={!podium} />
        </Panel>
      )}
    </div>
  );
}
