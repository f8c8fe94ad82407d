// A question that is answered with a program's printout. The pasted text stays here, and only its grids are saved.
import type { Question } from '@deerwood/shared/activities/activity';
import { parsePrintoutAnswer } from '@deerwood/shared/check/answer';
import { judge } from '@deerwood/shared/check/check';
import { findCrash } from '@deerwood/shared/check/crash';
import { answerFrom } from '@deerwood/shared/check/read-answer';
import { headline } from '@deerwood/shared/check/wording';
import { t } from '@deerwood/shared/i18n';
import { conway } from '@deerwood/shared/life/rule';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import { ArrayCopy } from './array-copy';
import styles from './check.module.css';
import { CrashView, Mistake } from './check-result';
import { NumberedDiagram } from './forest-figure';
import { PrintoutBox } from './printout-box';
import { Thumbnails } from './thumbnails';

interface PrintoutQuestionProps {
  question: Extract<Question, { kind: 'printout' }>;
  answer: string;
  onChange: (answer: string) => void;
  /** Missing while the key is withheld. */
  onCheck?: () => void;
  /** From a press of Check until the answer changes. */
  isChecked: boolean;
}

export function PrintoutQuestion({ question, answer, onChange, onCheck, isChecked }: PrintoutQuestionProps) {
  const { grid, cells } = question.from;
  const [pasted, setPasted] = useState<{ text: string; problem?: string }>({ text: '' });
  function paste(text: string): void {
    const read = text.trim() ? answerFrom(text, question) : undefined;
    setPasted({ text, problem: read?.ok === false ? read.error : undefined });
    if (read?.ok) onChange(read.value);
  }
  const crash = pasted.problem ? findCrash(pasted.text) : undefined;
  const printout = parsePrintoutAnswer(question, answer);
  const verdict = isChecked && printout ? judge(printout, { edges: grid.edges }) : undefined;
  return (
    <div class={layout.stack}>
      <NumberedDiagram {...question.from} />
      <ArrayCopy shown size={grid} deer={() => cells} />
      <PrintoutBox text={pasted.text} rows={5} onChange={paste} />
      {crash ? <CrashView crash={crash} /> : pasted.problem && <p role="alert">{pasted.problem}</p>}
      {printout && (
        <>
          <p class={layout.quiet}>
            {t('These grids are your answer. Nothing else that you pasted is kept.')}
          </p>
          <Thumbnails printout={printout} />
        </>
      )}
      <div class={layout.row}>
        {onCheck && (
          <Button icon="check" disabled={!printout} onClick={onCheck}>
            {t('Check')}
          </Button>
        )}
        <p role="status" class={styles.mark} data-right={verdict?.kind === 'right'}>
          {verdict && headline(verdict, question.generations + 1)}
        </p>
      </div>
      {verdict?.kind === 'wrong' && <Mistake printout={printout!} verdict={verdict} rule={conway} />}
    </div>
  );
}
