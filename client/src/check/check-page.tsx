// /check: a student pastes what their program printed. It is checked in the page, and neither sent nor stored.

import { type Assigned, type Check, checkOutput } from '@deerwood/shared/check/check';
import { arrayOf } from '@deerwood/shared/check/printout';
import { rightProgram, runStep } from '@deerwood/shared/check/program';
import { testForest, testSize, testSteps } from '@deerwood/shared/check/test-forest';
import { t } from '@deerwood/shared/i18n';
import type { Edges } from '@deerwood/shared/life/grid';
import { conway } from '@deerwood/shared/life/rule';
import { parseRule } from '@deerwood/shared/patterns/parse-rule';
import { describeRefusal } from '@deerwood/shared/patterns/refusal';
import { signal } from '@preact/signals';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { edgesOptions } from '../ui/edges-options';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { Panel } from '../ui/panel';
import { StateNote } from '../ui/state-note';
import { ArrayCopy } from './array-copy';
import styles from './check.module.css';
import { CheckLayout } from './check-layout';
import { CheckResult, HowItWasRead, titleOf } from './check-result';
import { ForestFigure, generationCaption } from './forest-figure';
import { PrintoutBox } from './printout-box';

/** They outlive a visit to the plan or the lesson. */
const pasted = signal('');
const ruleText = signal('B3/S23');
const edges = signal<Edges | undefined>(undefined);

const edgeOptions: { value: Edges | undefined; label: string }[] = [
  { value: undefined, label: t('Either') },
  ...edgesOptions,
];

/** What a program prints if it updates its grid in place. */
function examplePrintout(): string {
  const program = { ...rightProgram(conway, 'island'), inPlace: { from: 0, by: 'rows' } } as const;
  const grids = [arrayOf(testSize, testForest(1))];
  while (grids.length < 3) grids.push(runStep(program, testSize, grids.at(-1)!, grids.length - 1));
  const draw = (cells: Uint8Array) =>
    cells.reduce((text, cell, i) => text + (cell ? 'D' : '.') + ((i + 1) % testSize.width ? ' ' : '\n'), '');
  return grids.map((cells, i) => `${generationCaption(i)}\n${draw(cells)}`).join('\n');
}

function TestForestOffer() {
  const [seed, setSeed] = useState(0);
  const deer = useMemo(() => testForest(seed), [seed]);
  return (
    <Panel title={t('A forest that shows the usual bugs')} class={styles.unprinted}>
      <div class={styles.offer}>
        <ForestFigure caption={generationCaption(0)} size={testSize} cells={arrayOf(testSize, deer)} />
        <div class={layout.stack}>
          <p>
            {t(
              'Start your program from this forest. Print it and the {steps} generations after it, and paste them here.',
              { steps: testSteps },
            )}
          </p>
          <ArrayCopy size={testSize} deer={() => deer} />
          <div>
            <Button kind="bare" icon="dice" onClick={() => setSeed(seed + 1)}>
              {t('Another forest')}
            </Button>
          </div>
        </div>
      </div>
    </Panel>
  );
}

function isTooTame({ checked }: Check): boolean {
  const verdict = checked?.verdict;
  return verdict?.kind === 'right' ? verdict.hidden.length > 0 : (verdict?.bugs.length ?? 0) > 1;
}

export function CheckPage() {
  const rule = parseRule(ruleText.value);
  const assigned: Assigned = rule.ok
    ? { rule: rule.value.rule, edges: edges.value ?? rule.value.grid?.edges }
    : {};
  const result = useMemo(
    () => (pasted.value.trim() && rule.ok ? checkOutput(pasted.value, assigned) : undefined),
    [pasted.value, ruleText.value, edges.value],
  );
  const check = result?.ok ? result.value : undefined;
  const results = useRef<HTMLDivElement>(null);
  // On a phone the result lies under the box.
  useEffect(() => {
    if (check) results.current!.querySelector('h2')!.scrollIntoView({ block: 'nearest' });
  }, [Boolean(check)]);

  return (
    <CheckLayout part="printout">
      <div class={styles.columns}>
        <Panel class={styles.unprinted}>
          <div class={layout.stack}>
            <PrintoutBox text={pasted.value} rows={13} onChange={(text) => (pasted.value = text)} />
            <div class={layout.row}>
              {pasted.value ? (
                <Button key="fill" icon="trash" onClick={() => (pasted.value = '')}>
                  {t('Clear')}
                </Button>
              ) : (
                <Button key="fill" icon="eye" onClick={() => (pasted.value = examplePrintout())}>
                  {t('Try an example')}
                </Button>
              )}
              <small class={layout.quiet}>{t('What you paste stays on this device.')}</small>
            </div>
            <details>
              <summary>{t('What was your program meant to do?')}</summary>
              <div class={layout.stack}>
                <Choice
                  label={t('Edges')}
                  options={edgeOptions}
                  value={edges.value}
                  onChange={(value) => (edges.value = value)}
                />
                <Field
                  label={t('Rule')}
                  value={ruleText.value}
                  error={rule.ok ? undefined : rule.error.cause}
                  autocomplete="off"
                  onChange={(text) => (ruleText.value = text)}
                />
              </div>
            </details>
          </div>
        </Panel>
        <div ref={results} class={layout.stack}>
          <p role="status" class="visually-hidden">
            {check && titleOf(check)}
          </p>
          <Panel>
            {check ? (
              <CheckResult check={check} />
            ) : result && !result.ok ? (
              <StateNote state="failed">{describeRefusal(result.error)}</StateNote>
            ) : (
              <StateNote state="empty">
                {t(
                  'Run your program, and copy two or more generations from its output. Any marks will do, and titles and questions can stay in. If it stopped with an error, paste that too.',
                )}
              </StateNote>
            )}
          </Panel>
          {(!check || isTooTame(check)) && <TestForestOffer />}
          {check?.checked && (
            <Panel title={t('How it was read')}>
              <HowItWasRead reading={check.checked.reading} notes={check.notes} />
            </Panel>
          )}
        </div>
      </div>
    </CheckLayout>
  );
}
