// A competition's points so far, and its final podium.

import { teamName } from '@deerwood/shared/game/names';
import type { Standing } from '@deerwood/shared/protocol/views';
import type { ComponentChildren } from 'preact';
import type { PlayerNames } from '../scoreboard/player-names';
import { classes } from '../ui/classes';
import { formatOrdinal } from '../ui/format';
import { Deer } from '../ui/logo';
import { Panel } from '../ui/panel';
import { LeafFall } from './leaf-fall';
import styles from './results.module.css';
import { text } from './text';

const nameOfStanding = ({ seat, team }: Standing, nameOf: PlayerNames['nameOf']): string =>
  team === null ? nameOf(seat!) : teamName(team);

interface StandingsProps {
  standings: Standing[];
  names: PlayerNames;
  podium: boolean;
  yours?: Standing | null;
  children?: ComponentChildren;
}

const mostRows = 30;
/** When the top step has risen. */
const winnerShownSeconds = 2.2;
const mostNamesOnAStep = 4;

function Podium({ standings, names }: Pick<StandingsProps, 'standings' | 'names'>) {
  return (
    <ol class={styles.podium}>
      {[1, 2, 3].map((place) => {
        const here = standings.filter((row) => row.place === place);
        return (
          here[0] && (
            <li key={place} data-place={place}>
              {place === 1 && <Deer size="3.4em" />}
              {here.slice(0, mostNamesOnAStep).map((row) => (
                <bdi key={row.seat ?? row.team}>{nameOfStanding(row, names.nameOf)}</bdi>
              ))}
              {here.length > mostNamesOnAStep && <span>{text.andMore(here.length - mostNamesOnAStep)}</span>}
              <div>
                <b>{formatOrdinal(place)}</b>
                {text.points(here[0].points)}
              </div>
            </li>
          )
        );
      })}
    </ol>
  );
}

export function Standings({ standings, names, podium, yours, children }: StandingsProps) {
  const rows = podium ? standings.filter(({ place }) => place > 3).slice(0, 6) : standings.slice(0, mostRows);
  return (
    <div class={styles.results}>
      <header class={styles.winner}>
        <h1>{podium ? text.podium : text.standings}</h1>
        {yours && <p>{text.yourStanding(yours.place, yours.points)}</p>}
        {standings.length === 0 && <p>{text.noStandings}</p>}
      </header>
      {children}
      {podium && standings.length > 0 && <LeafFall afterSeconds={winnerShownSeconds} />}
      {podium && <Podium standings={standings} names={names} />}
      {rows.length > 0 && (
        <Panel class={classes(rows.length <= (podium ? 3 : 10) && styles.narrow)}>
          <ol class={styles.standings} aria-label={text.standings}>
            {rows.map((row) => (
              <li
                key={row.seat ?? row.team}
                aria-current={row.seat === yours?.seat && row.team === yours?.team}
              >
                <span>{row.place}</span>
                <bdi>{nameOfStanding(row, names.nameOf)}</bdi>
                <small>{!podium && row.gained > 0 && `+${row.gained}`}</small>
                <b>{row.points}</b>
              </li>
            ))}
          </ol>
        </Panel>
      )}
    </div>
  );
}
