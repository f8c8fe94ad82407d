// What a check found: the verdict, the first wrong cell, the bug, and how the printout was read.
import type { Check, Verdict } from '@deerwood/shared/check/check';
import type { Crash } from '@deerwood/shared/check/crash';
import { deerIn, type Printout } from '@deerwood/shared/check/printout';
import type { Reading } from '@deerwood/shared/check/read-printout';
import {
  causeNames,
  describeEdges,
  describeReading,
  explainBug,
  explainCrash,
  explainWrongCell,
  headline,
  introduceBugs,
  tooTame,
} from '@deerwood/shared/check/wording';
import { t } from '@deerwood/shared/i18n';
import { neighboursOf } from '@deerwood/shared/life/grid';
import type { Rule } from '@deerwood/shared/life/rule';
import { Icon } from '../ui/icon';
import layout from '../ui/layout.module.css';
import { ArrayCopy } from './array-copy';
import styles from './check.module.css';
import { ForestFigure, generationCaption } from './forest-figure';
import { Thumbnails } from './thumbnails';

function Explanation({ name, children }: { name: string; children: string }) {
  return (
    <div class={styles.bug}>
      <h3>{name}</h3>
      <p>{children}</p>
    </div>
  );
}

export const CrashView = ({ crash }: { crash: Crash }) => (
  <Explanation name={causeNames.indexOutOfBounds}>{explainCrash(crash)}</Explanation>
);

interface MistakeProps {
  printout: Printout;
  verdict: Extract<Verdict, { kind: 'wrong' }>;
  rule: Rule;
}

export function Mistake({ printout, verdict: { firstWrong, edges, bugs }, rule }: MistakeProps) {
  const { generation, row, column } = firstWrong;
  const at = printout.generations.findIndex(({ number }) => number === generation);
  const [before, after] = [printout.generations[at - 1]!, printout.generations[at]!];
  const { width, height } = printout;
  const neighbours =
    before.number === generation - 1 ? neighboursOf({ width, height, edges }, column, row) : [];
  const introduction = introduceBugs(bugs);
  return (
    <>
      <div class={styles.pair}>
        <ForestFigure
          caption={generationCaption(before.number)}
          size={printout}
          cells={before.cells}
          ringed={[column, row]}
          neighbours={neighbours}
        />
        <ForestFigure
          caption={generationCaption(generation)}
          size={printout}
          cells={after.cells}
          ringed={[column, row]}
        />
      </div>
      <p>{explainWrongCell(firstWrong, rule)}</p>
      {introduction && <p>{introduction}</p>}
      {bugs.map((bug) => (
        <Explanation key={bug.cause} name={causeNames[bug.cause]}>
          {explainBug(bug, rule)}
        </Explanation>
      ))}
    </>
  );
}

export function HowItWasRead({ reading, notes }: { reading: Reading; notes: readonly string[] }) {
  return (
    <div class={layout.stack}>
      {[describeReading(reading), ...notes].map((words) => (
        <p key={words}>{words}</p>
      ))}
      <Thumbnails printout={reading} />
      <details class={styles.unprinted}>
        <summary>{t('Copy generation 0')}</summary>
        <ArrayCopy size={reading} deer={() => deerIn(reading, reading.generations[0]!.cells)} />
      </details>
    </div>
  );
}

/** The one line that is read aloud when a check is done. */
export const titleOf = ({ checked, crash }: Check): string =>
  checked && !crash
    ? headline(checked.verdict, checked.reading.generations.length)
    : t('Your program stopped with an error');

export function CheckResult({ check }: { check: Check }) {
  const { checked, crash, rule } = check;
  const isRight = checked?.verdict.kind === 'right' && !crash;
  return (
    <div class={layout.stack}>
      <div>
        <h2 class={styles.verdict} data-right={isRight}>
          <Icon name={isRight ? 'check' : 'close'} />
          {titleOf(check)}
        </h2>
        {checked && <p class={layout.quiet}>{describeEdges(checked.verdict)}</p>}
      </div>
      {crash && <CrashView crash={crash} />}
      {checked?.verdict.kind === 'wrong' && (
        <Mistake printout={checked.reading} verdict={checked.verdict} rule={rule} />
      )}
      {isRight && checked.verdict.kind === 'right' && checked.verdict.hidden.length > 0 && (
        <div>
          <p>{tooTame()}</p>
          <ul>
            {checked.verdict.hidden.map((cause) => (
              <li key={cause}>{causeNames[cause]}</li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
