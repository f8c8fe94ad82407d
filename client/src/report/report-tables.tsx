// The report's tables: what each student knows, and apart from that how the game went.
import { teamName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import { lessonTitles } from '@deerwood/shared/lessons/titles';
import type { Report } from '@deerwood/shared/protocol/views';
import type { LessonScore } from '@deerwood/shared/results/lesson-marks';
import {
  addsToStandings,
  percentShown,
  type ReportedRound,
  type RoundEntry,
  type StudentRow,
} from '@deerwood/shared/results/report';
import type { Accuracy } from '@deerwood/shared/rounds/round-base';
import { reportingOf } from '../rounds/hosting';
import { formatNumber, formatOrdinal, formatWholePercent } from '../ui/format';
import layout from '../ui/layout.module.css';
import { Table } from '../ui/table';
import styles from './report.module.css';
import { fates, goneWords, inHundredths, roundHeading, ruleNames } from './report-sheet';

interface TablesProps {
  report: Report;
  rows: StudentRow[];
}

const who = ({ seat }: StudentRow) => (
  <span class={styles.lines}>
    <bdi translate={false}>{seat.realName ?? seat.name}</bdi>
    {seat.realName && (
      <small translate={false}>
        <bdi>{seat.name}</bdi>
      </small>
    )}
    {seat.bot && <small>{t('bot')}</small>}
    {seat.gone && <small>{goneWords[seat.gone]}</small>}
  </span>
);

const outOf = (marks: number, total: number) =>
  t('{marks, number} of {total, number}', { marks: inHundredths(marks), total });

const percents = (accuracies: Accuracy[]) =>
  fates
    .map((fate) => percentShown(accuracies, fate))
    .map((percent) => (percent === undefined ? undefined : formatWholePercent(percent / 100)));

const describeLesson = (score: LessonScore | undefined) =>
  score && (
    <span class={styles.lines}>
      {outOf(score.rightFirstTime, score.outOf)}
      <small>{t('{rightInTheEnd, number} right in the end', score)}</small>
    </span>
  );

export function Knowledge({ report, rows }: TablesProps) {
  const byName = rows
    .filter(({ knowledge }) => knowledge)
    .sort(({ seat: a }, { seat: b }) => (a.realName ?? a.name).localeCompare(b.realName ?? b.name));
  const predictors = byName.filter(({ quizzes }) => quizzes.questions > 0);
  if (byName.length === 0) return null;
  return (
    <>
      <div>
        <Table
          title={t('What each student knows')}
          headings={[
            t('Name'),
            t('Marks'),
            ...(predictors.length > 0 ? [t('Predict')] : []),
            ...report.lessons.map(({ lesson }) => lessonTitles[lesson]),
          ]}
          rows={byName.map((row) => [
            who(row),
            <b key="marks">{outOf(row.knowledge!.marks, row.knowledge!.outOf)}</b>,
            ...(predictors.length > 0
              ? [row.quizzes.questions > 0 ? outOf(row.quizzes.marks, row.quizzes.questions) : undefined]
              : []),
            ...report.lessons.map(({ lesson }) =>
              describeLesson(row.lessons.find((score) => score.lesson === lesson)),
            ),
          ])}
        />
        <p class={layout.quiet}>
          {t(
            'Each question is worth one mark. A Predict answer can earn part of it. A lesson’s answer has to be right first time.',
          )}
        </p>
      </div>
      {predictors.length > 0 && (
        <div>
          <Table
            title={t('Predict: cells right, by rule')}
            headings={[t('Name'), t('Questions'), ...fates.map((fate) => ruleNames[fate])]}
            rows={[
              [
                <b key="class">{t('Whole class')}</b>,
                undefined,
                ...percents(predictors.flatMap(({ accuracies }) => accuracies)),
              ],
              ...predictors.map((row) => [
                who(row),
                t('{answered} of {questions} answered', row.quizzes),
                ...percents(row.accuracies),
              ]),
            ]}
          />
          <p class={layout.quiet}>
            {t('These are out of all the cells that were asked. A question with no answer has none right.')}
          </p>
        </div>
      )}
    </>
  );
}

function describeEntry(round: ReportedRound, entry: RoundEntry, seat: number) {
  const { outcome, points } = entry;
  const place = outcome?.place ?? 0;
  return (
    <span class={styles.lines}>
      {outcome && addsToStandings(round) && <b>{formatNumber(points)}</b>}
      <small>
        {!outcome
          ? t('Gone before the end')
          : outcome.idle?.includes(seat)
            ? t('Took no part')
            : outcome.team === null
              ? formatOrdinal(place)
              : t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} with the {team}', {
                  place,
                  team: teamName(outcome.team),
                })}
      </small>
      <small>{reportingOf(round).describe(entry)}</small>
    </span>
  );
}

export function Game({ report: { rounds, standings }, rows }: TablesProps) {
  const teams = standings.filter(({ team }) => team !== null);
  const hasPlaces = rows.some(({ place }) => place);
  if (rounds.length === 0) return null;
  return (
    <>
      {teams.length > 0 && (
        <Table
          title={t('Team standings')}
          headings={[t('Team'), t('Place'), t('Game points')]}
          rows={teams.map(({ team, place, points }) => [
            teamName(team!),
            formatOrdinal(place),
            formatNumber(points),
          ])}
        />
      )}
      <div>
        <Table
          title={t('How the game went')}
          headings={[
            t('Name'),
            ...(hasPlaces ? [t('Place')] : []),
            t('Game points'),
            ...rounds.map(roundHeading),
          ]}
          rows={rows.map((row) => [
            who(row),
            ...(hasPlaces ? [row.place && formatOrdinal(row.place)] : []),
            row.points === undefined ? undefined : <b key="points">{formatNumber(row.points)}</b>,
            ...row.rounds.map((entry, i) => entry && describeEntry(rounds[i]!, entry, row.seat.id)),
          ])}
        />
        <p class={layout.quiet}>
          {t('Game points depend a lot on luck, so they are no mark of what a student knows.')}
        </p>
      </div>
    </>
  );
}
