// A class by questions: who is right, wrong or has not begun, and each question's commonest mistake.
import type { Question } from '@deerwood/shared/activities/activity';
import { commonestMistake, isAnswered, type Mark, type Marks } from '@deerwood/shared/activities/marking';
import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import styles from './class.module.css';
import { ShownAnswer } from './grids';
import { describeMark, MarkSign } from './marks';

export interface GridRow {
  key: string | number;
  name: ComponentChildren;
  marks: Marks;
  /** Their version. */
  questions: readonly Question[];
}

const tried = (count: number) => ({ count, first: null, firstRight: false });
const legend: [Mark, string][] = [
  [{ status: 'right' }, t('right')],
  [{ status: 'right', tries: tried(3) }, t('right after 3 tries')],
  [{ status: 'wrong' }, t('not right yet')],
  [{ status: 'unreadable' }, t('could not be read')],
  [{ status: 'written' }, t('for you to read')],
  [{ status: 'blank' }, t('untouched')],
];

/** Students with different forests cannot make the same mistake, so each version is counted apart. */
function mistakeAt(rows: readonly GridRow[], index: number) {
  const versions = [...new Set(rows.map(({ questions }) => questions[index]!))];
  return versions
    .flatMap((question) => {
      const alike = rows.filter(({ questions }) => questions[index] === question);
      const mistake = commonestMistake(alike.flatMap(({ marks }) => marks[question.id] ?? []));
      return mistake ? { ...mistake, question, index } : [];
    })
    .sort((a, b) => b.count - a.count)[0];
}

interface MarkGridProps {
  /** At least one. */
  rows: readonly GridRow[];
  current?: number;
  onOpen: (index: number) => void;
}

export function MarkGrid({ rows, current, onOpen }: MarkGridProps) {
  const { questions } = rows[0]!;
  const mistakes = questions
    .flatMap((_, index) => mistakeAt(rows, index) ?? [])
    .sort((a, b) => b.count - a.count);
  const finished = rows.filter(({ marks }) => Object.values(marks).every(isAnswered)).length;
  return (
    <>
      <p class={styles.summary}>
        {t('{finished, plural, one {# of {all} has} other {# of {all} have}} answered everything.', {
          finished,
          all: rows.length,
        })}
      </p>
      {mistakes.length > 0 && (
        <ul class={styles.mistakes} aria-label={t('Commonest mistakes')}>
          {mistakes.slice(0, 3).map(({ question, index, answer, count }) => (
            <li key={question.id}>
              {t(
                'Question {number}: {count, plural, one {# student} other {# students}} first gave this answer:',
                {
                  number: index + 1,
                  count,
                },
              )}
              <ShownAnswer question={question} answer={answer} />
            </li>
          ))}
        </ul>
      )}
      <div class={styles.grid}>
        <table aria-label={t('Answers by student and question')}>
          <thead>
            <tr>
              <th scope="col">{t('Student')}</th>
              {questions.map(({ id, prompt }, index) => (
                <th key={id} scope="col">
                  <button
                    type="button"
                    title={prompt}
                    aria-label={t('Read the answers to question {number}', { number: index + 1 })}
                    aria-current={index === current}
                    onClick={() => onOpen(index)}
                  >
                    {index + 1}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ key, name, marks }) => (
              <tr key={key}>
                <th scope="row">{name}</th>
                {questions.map(({ id }, i) => {
                  const mark = marks[id] ?? { status: 'blank' };
                  return (
                    <td key={id}>
                      <MarkSign
                        mark={mark}
                        named={t('Question {number}: {mark}', { number: i + 1, mark: describeMark(mark) })}
                      />
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class={styles.legend}>
        {legend.map(([mark, words]) => (
          <span key={words}>
            <MarkSign mark={mark} /> {words}
          </span>
        ))}
      </p>
    </>
  );
}
