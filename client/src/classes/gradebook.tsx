// The gradebook's tables: what each student knows, and apart from that how the game went.

import {
  addsToStandings,
  percentShown,
  type StudentRow,
  studentRows,
  sum,
  type WorkCell,
} from '@deerwood/shared/classes/gradebook';
import type { ClassRound, Gradebook, RoundEntry } from '@deerwood/shared/classes/views';
import { teamName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import type { Accuracy } from '@deerwood/shared/rounds/round-base';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { downloadCsv } from '../browser/download';
import { replayAddress } from '../results/replay-link';
import { reportingOf } from '../rounds/hosting';
import { Button } from '../ui/button';
import { formatNumber, formatOrdinal, formatWholePercent } from '../ui/format';
import layout from '../ui/layout.module.css';
import { notify } from '../ui/notices';
import { PageLink } from '../ui/page-link';
import { StateNote } from '../ui/state-note';
import { Table } from '../ui/table';
import { Toggle } from '../ui/toggle';
import styles from './classes.module.css';
import { fileNameOf, gradebookSheet } from './gradebook-sheet';
import type { OpenClass } from './with-class';
import { fates, inHundredths, nameOfStudent, outOf, roundHeading, ruleNames, titleOf } from './words';

interface TablesProps {
  book: Gradebook;
  rows: StudentRow[];
}

const who = (book: Gradebook, { student }: StudentRow) => (
  <PageLink href={`/classes/${book.id}/students/${student.id}`} dir="auto" translate={false}>
    {nameOfStudent(student)}
  </PageLink>
);

export function describeWork(cell: WorkCell) {
  if (cell === 'notDue') return undefined;
  if (cell === 'missing') return <small class={styles.warning}>{t('missing')}</small>;
  return (
    <span class={styles.lines}>
      <b>{formatNumber(inHundredths(cell.marks))}</b>
      {cell.late && <small class={styles.warning}>{t('late')}</small>}
      {cell.toMark > 0 && <small>{t('{toMark} to mark', cell)}</small>}
    </span>
  );
}

function Marks({ book, rows }: TablesProps) {
  const quizzes = book.rounds.flatMap((round, index) => {
    const quiz = !round.voided && Object.values(round.entries).find(({ quiz }) => quiz)?.quiz;
    return quiz ? { round, index, questions: quiz.questions } : [];
  });
  if (book.assignments.length + quizzes.length === 0) return null;
  const heading = (title: ComponentChildren, total: number) => (
    <span class={styles.lines}>
      {title} <small>{t('out of {total, number}', { total })}</small>
    </span>
  );
  return (
    <div>
      <Table
        class={styles.book}
        title={t('Marks')}
        headings={[
          t('Name'),
          t('Total'),
          ...book.assignments.map((each) =>
            heading(
              <PageLink href={`/classes/${book.id}/work/${each.id}`} dir="auto">
                {titleOf(each)}
              </PageLink>,
              each.outOf,
            ),
          ),
          ...quizzes.map(({ round, questions }) => heading(roundHeading(round, book.timeZone), questions)),
        ]}
        rows={rows.map((row) => [
          who(book, row),
          row.knowledge && (
            <span key="total" class={styles.lines}>
              <b>{outOf(row.knowledge.marks, row.knowledge.outOf)}</b>
              {row.missing > 0 && <small>{t('{missing} missing', row)}</small>}
            </span>
          ),
          ...row.work.map(describeWork),
          ...quizzes.map(
            ({ index }) =>
              row.rounds[index]?.quiz && (
                <b key={index}>{formatNumber(inHundredths(row.rounds[index].quiz.marks))}</b>
              ),
          ),
        ])}
      />
      <p class={layout.quiet}>
        {t('Each question is worth one mark. Missing work is not counted as 0: it is left out of the total.')}
      </p>
    </div>
  );
}

const percents = (accuracies: Accuracy[]) =>
  fates
    .map((fate) => percentShown(accuracies, fate))
    .map((percent) => (percent === undefined ? undefined : formatWholePercent(percent / 100)));

function Rules({ book, rows }: TablesProps) {
  const predictors = rows.filter(({ accuracies }) => accuracies.length > 0);
  if (predictors.length === 0) return null;
  function answered({ rounds }: StudentRow): string {
    const quizzes = rounds.flatMap((entry, i) => (!book.rounds[i]!.voided && entry?.quiz) || []);
    const total = (part: 'answered' | 'questions') => sum(quizzes.map((quiz) => quiz[part]));
    return t('{answered} of {questions} answered', {
      answered: total('answered'),
      questions: total('questions'),
    });
  }
  return (
    <div>
      <Table
        class={styles.book}
        title={t('Predict: cells right, by rule')}
        headings={[t('Name'), t('Questions'), ...fates.map((fate) => ruleNames[fate])]}
        rows={[
          [
            <b key="class">{t('Whole class')}</b>,
            undefined,
            ...percents(predictors.flatMap(({ accuracies }) => accuracies)),
          ],
          ...predictors.map((row) => [who(book, row), answered(row), ...percents(row.accuracies)]),
        ]}
      />
      <p class={layout.quiet}>
        {t('These are out of all the cells that were asked. A question with no answer has none right.')}
      </p>
    </div>
  );
}

function placeIn({ outcome }: RoundEntry): string {
  if (!outcome) return t('Gone before the end');
  if (outcome.idle) return t('Took no part');
  const { place, team } = outcome;
  return team === null
    ? formatOrdinal(place)
    : t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} with the {team}', {
        place,
        team: teamName(team),
      });
}

export function describeEntry(round: ClassRound, entry: RoundEntry) {
  return (
    <span class={styles.lines}>
      {entry.outcome && addsToStandings(round) && <b>{formatNumber(entry.points)}</b>}
      <small>{placeIn(entry)}</small>
      <small>{reportingOf(round).describe(entry)}</small>
    </span>
  );
}

function Game({ book, rows }: TablesProps) {
  if (book.rounds.length === 0) return null;
  function heading(round: ClassRound) {
    const code = book.periods.find(({ room }) => room === round.room)?.code;
    const words = roundHeading(round, book.timeZone);
    return code ? (
      <PageLink href={replayAddress(code, round.number)} title={t('Watch the replay')}>
        {words}
      </PageLink>
    ) : (
      words
    );
  }
  return (
    <div>
      <Table
        class={styles.book}
        title={t('How the game went')}
        headings={[t('Name'), t('Game points'), ...book.rounds.map(heading)]}
        rows={rows.map((row) => [
          who(book, row),
          row.gamePoints === undefined ? undefined : <b key="points">{formatNumber(row.gamePoints)}</b>,
          ...row.rounds.map((entry, i) => entry && describeEntry(book.rounds[i]!, entry)),
        ])}
      />
      <p class={layout.quiet}>
        {t('Game points depend a lot on luck, so they are no mark of what a student knows.')}
      </p>
    </div>
  );
}

export function GradebookTables({ open: { book, refresh } }: { open: OpenClass }) {
  const [withRounds, setWithRounds] = useState(false);
  const rows = studentRows(book);
  /** A file is made from a gradebook fetched for it, so that it cannot lack a round that has just ended. */
  async function save(): Promise<void> {
    const fresh = await refresh();
    if (fresh) downloadCsv(fileNameOf(fresh), gradebookSheet(fresh, { withRounds }));
    else notify(t('The newest marks could not be fetched, so nothing was downloaded. Try again.'), 'warning');
  }
  if (rows.length === 0 || book.assignments.length + book.rounds.length === 0)
    return (
      <StateNote state="empty">
        {t('Marks and game points appear here once there is work, or a round has finished.')}
      </StateNote>
    );
  return (
    <>
      <div class={layout.row} data-screen-only>
        <Button icon="download" onClick={save}>
          {t('Download CSV')}
        </Button>
        <Button onClick={() => print()}>{t('Print')}</Button>
        {book.rounds.length > 0 && (
          <Toggle label={t('Put every round in the CSV')} checked={withRounds} onChange={setWithRounds} />
        )}
      </div>
      <Marks book={book} rows={rows} />
      <Rules book={book} rows={rows} />
      <Game book={book} rows={rows} />
    </>
  );
}
