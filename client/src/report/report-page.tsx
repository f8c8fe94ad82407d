// /r/CODE/report: the host's record of a class, kept up to date and fit to print.
import type { Table } from '@deerwood/shared/csv';
import { locale, t } from '@deerwood/shared/i18n';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import type { Report } from '@deerwood/shared/protocol/views';
import { answersSheet } from '@deerwood/shared/results/lesson-marks';
import { studentRows } from '@deerwood/shared/results/report';
import { useEffect, useRef, useState } from 'preact/hooks';
import { dayOf, downloadCsv } from '../browser/download';
import { useAddresses } from '../joining/invitation';
import { Problem } from '../joining/problem';
import { withCode } from '../joining/room-gate';
import { AnswersReport } from '../lessons/answers-report';
import { replayAddress } from '../results/replay-link';
import { request } from '../sync/api';
import { roomKey } from '../sync/room-keys';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import layout from '../ui/layout.module.css';
import { Logo } from '../ui/logo';
import { notify } from '../ui/notices';
import { Page, useTitle } from '../ui/page';
import { useTicking } from '../ui/timers';
import styles from './report.module.css';
import { reportSheet, roundHeading } from './report-sheet';
import { Game, Knowledge } from './report-tables';

const refreshEverySeconds = 3;

const formatDate = new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeStyle: 'short' }).format;

/** Keeps the last report that came, and why the latest request failed. */
function useReport(code: string) {
  const [report, setReport] = useState<Report>();
  const [failure, setFailure] = useState<ServerRefusal>();
  const requests = useRef({ made: 0, shown: 0, waiting: 0 }).current;

  async function refresh(): Promise<Report | undefined> {
    const number = ++requests.made;
    requests.waiting++;
    const answer = await request<Report>(`/rooms/${code}/report`, { key: roomKey(code, 'host').peek() });
    requests.waiting--;
    if (number > requests.shown) {
      requests.shown = number;
      setFailure(answer.ok ? undefined : answer.error);
      if (answer.ok) setReport(answer.value);
    }
    return answer.ok ? answer.value : undefined;
  }

  const refreshIfSeen = () => void (document.hidden || requests.waiting > 0 || refresh());
  useTicking(failure === undefined || failure === 'unavailable', 1 / refreshEverySeconds, refreshIfSeen);
  useEffect(() => {
    void refresh();
    document.addEventListener('visibilitychange', refreshIfSeen);
    return () => document.removeEventListener('visibilitychange', refreshIfSeen);
  }, [code]);
  return { report, failure, refresh };
}

function Replays({ report: { code, rounds } }: { report: Report }) {
  const { chosen: site = '' } = useAddresses();
  return (
    <section>
      <h2>{t('Replays')}</h2>
      <ul class={styles.replays}>
        {rounds.map((round) => (
          <li key={round.number} class={styles.lines}>
            {roundHeading(round)}
            {round.dateMs && <small>{formatDate(round.dateMs)}</small>}
            <a href={replayAddress(code, round.number)} translate={false}>
              {site + replayAddress(code, round.number)}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface PaperProps {
  report: Report;
  isStale: boolean;
  refresh(): Promise<Report | undefined>;
}

function Paper({ report, isStale, refresh }: PaperProps) {
  const { code, dateMs } = report;
  const rows = studentRows(report);

  /** A file is made from a report fetched for it, so that it cannot lack a round that has just ended. */
  async function download(ending: string, sheetOf: (report: Report) => Table): Promise<void> {
    const fresh = await refresh();
    if (fresh) downloadCsv(`deerwood-${code}-${dayOf(fresh.dateMs).day}${ending}.csv`, sheetOf(fresh));
    else notify(t('The newest marks could not be fetched, so nothing was downloaded. Try again.'), 'warning');
  }

  return (
    <div class={styles.paper}>
      <header class={classes(layout.row, styles.bar)}>
        <Logo href={`/r/${code}/host`} />
        <div class={classes(layout.row, styles.actions)}>
          <Button onClick={() => print()}>{t('Print')}</Button>
          <Button kind="primary" icon="download" onClick={() => download('', reportSheet)}>
            {t('Download CSV')}
          </Button>
        </div>
      </header>
      <main class={styles.sections}>
        <div>
          <h1>{t('Class report')}</h1>
          <p class={layout.quiet}>
            {t('Room {code}, {date}', { code: formatCode(code), date: formatDate(dateMs) })}
          </p>
          <p role="status">{isStale && t('The server cannot be reached, so newer marks may be missing.')}</p>
        </div>
        <Knowledge report={report} rows={rows} />
        <Game report={report} rows={rows} />
        {report.rounds.length > 0 && <Replays report={report} />}
        <AnswersReport report={report} onDownload={() => download('-answers', answersSheet)} />
      </main>
    </div>
  );
}

export const ReportPage = withCode(({ code }) => {
  useTitle(t('Class report {code}', { code: formatCode(code) }));
  const { report, failure, refresh } = useReport(code);
  if (failure && (!report || failure !== 'unavailable'))
    return <Problem code={code} reason={failure} onRetry={refresh} />;
  if (!report) return <Page busy title={t('Gathering the results…')} />;
  if (report.rounds.length + report.lessons.length > 0)
    return <Paper report={report} isStale={!!failure} refresh={refresh} />;
  return (
    <Page title={t('Nothing to report yet')}>
      <p>{t('Places, points and answers appear here once a round has finished or a lesson has begun.')}</p>
    </Page>
  );
});
