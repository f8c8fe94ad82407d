// /r/CODE/report: the host's record of a competition, fit to print.

import { teamName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import type { Report } from '@deerwood/shared/protocol/views';
import type { Accuracy } from '@deerwood/shared/rounds/predict/predict-round';
import { downloadCsv } from '../browser/csv';
import { useAddresses } from '../joining/invitation';
import { Problem } from '../joining/problem';
import { withCode } from '../joining/with-code';
import { AnswersReport } from '../lessons/answers-report';
import { replayAddress } from '../results/replay-link';
import { request } from '../sync/api';
import { roomKey } from '../sync/room-keys';
import { useAnswer } from '../sync/use-answer';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import { formatNumber, formatOrdinal, formatWholePercent } from '../ui/format';
import layout from '../ui/layout.module.css';
import { Logo } from '../ui/logo';
import { Page, useTitle } from '../ui/page';
import { Table } from '../ui/table';
import styles from './report.module.css';
import { fates, percentRight, reportSheet, roundHeading, type StudentRow, studentRows } from './report-rows';
import { text } from './text';

const who = ({ seat }: StudentRow) => (
  <>
    <bdi>{seat.realName ?? seat.name}</bdi>{' '}
    <small>
      <bdi>
        {[seat.realName && seat.name, seat.bot && text.bot, seat.team !== null && teamName(seat.team)]
          .filter(Boolean)
          .join(', ')}
      </bdi>
    </small>
  </>
);

const percents = (accuracies: Accuracy[]) =>
  fates
    .map((fate) => percentRight(accuracies, fate))
    .map((percent) => (percent === undefined ? undefined : formatWholePercent(percent / 100)));

function Paper({ report }: { report: Report }) {
  const { code, rounds, standings } = report;
  const { chosen: site = '' } = useAddresses();
  const students = studentRows(report);
  const predictors = students.filter(({ accuracies }) => accuracies.length > 0);
  const teams = standings.filter(({ team }) => team !== null);
  return (
    <div class={styles.paper}>
      <header class={classes(layout.row, styles.bar)}>
        <Logo href={`/r/${code}/host`} />
        <div class={classes(layout.row, styles.actions)}>
          <Button onClick={() => print()}>{text.print}</Button>
          <Button
            kind="primary"
            icon="download"
            onClick={() => downloadCsv(`deerwood-${code}.csv`, reportSheet(report))}
          >
            {text.csv}
          </Button>
        </div>
      </header>
      <main class={styles.sections}>
        <div>
          <h1>{text.title}</h1>
          <p class={layout.quiet}>
            {formatCode(code)} · {rounds.length === 0 ? text.empty : text.key}
          </p>
        </div>
        {teams.length > 0 && (
          <Table
            title={t('Standings')}
            headings={[text.team, text.place, text.points]}
            rows={teams.map(({ team, place, points }) => [teamName(team!), formatOrdinal(place), points])}
          />
        )}
        {rounds.length > 0 && (
          <Table
            title={teams.length > 0 ? text.students : text.standingsAndRounds}
            headings={[text.name, text.place, text.points, ...rounds.map(roundHeading)]}
            rows={students.map((row) => [
              who(row),
              row.standing && formatOrdinal(row.standing.place),
              row.standing?.points,
              ...row.outcomes.map(
                (outcome) =>
                  outcome && text.outcome(formatOrdinal(outcome.place), formatNumber(outcome.score)),
              ),
            ])}
          />
        )}
        {predictors.length > 0 && (
          <Table
            title={text.predict}
            headings={[text.name, ...fates.map((fate) => text.fates[fate])]}
            rows={[
              [
                <b key="class">{text.wholeClass}</b>,
                ...percents(predictors.flatMap(({ accuracies }) => accuracies)),
              ],
              ...predictors.map((row) => [who(row), ...percents(row.accuracies)]),
            ]}
          />
        )}
        {rounds.length > 0 && (
          <section>
            <h2>{text.replays}</h2>
            <ul class={styles.replays}>
              {rounds.map((round, i) => (
                <li key={round.number}>
                  {roundHeading(round, i, rounds)}:{' '}
                  <a href={replayAddress(code, round.number)}>{site + replayAddress(code, round.number)}</a>
                </li>
              ))}
            </ul>
          </section>
        )}
        <AnswersReport report={report} />
      </main>
    </div>
  );
}

export const ReportPage = withCode(({ code }) => {
  useTitle(`${text.title} ${formatCode(code)}`);
  const key = roomKey(code, 'host').value;
  const [report, askAgain] = useAnswer(() => request<Report>(`/rooms/${code}/report`, { key }));
  if (!report) return <Page busy title={text.loading} />;
  if (!report.ok) return <Problem code={code} reason={report.error} onRetry={askAgain} />;
  const { rounds, lessons } = report.value;
  if (rounds.length + lessons.length > 0) return <Paper report={report.value} />;
  return (
    <Page title={text.blank.title}>
      <p>{text.blank.says}</p>
      <Button kind="primary" onClick={askAgain}>
        {text.blank.again}
      </Button>
    </Page>
  );
});
