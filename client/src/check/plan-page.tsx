// /check/plan: draw a forest, work out two generations by hand, have them checked, and print the sheet.

import type { WrongCell } from '@deerwood/shared/check/check';
import { makeArray } from '@deerwood/shared/check/source-code';
import { explainWrongCell } from '@deerwood/shared/check/wording';
import { t } from '@deerwood/shared/i18n';
import { conway } from '@deerwood/shared/life/rule';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { CellGrid, type CellLook } from '../ui/cell-grid';
import { Choice, optionsOf } from '../ui/choice';
import { ConfirmButton } from '../ui/confirm';
import { edgesOptions } from '../ui/edges-options';
import layout from '../ui/layout.module.css';
import { Panel } from '../ui/panel';
import { ArrayCopy, language } from './array-copy';
import shared from './check.module.css';
import { CheckLayout } from './check-layout';
import { ForestFigure, generationCaption } from './forest-figure';
import {
  blankDrawings,
  deerOf,
  gridOf,
  mistakesIn,
  type Plan,
  planSides,
  printoutOf,
  storedPlan,
  toggled,
} from './plan';
import styles from './plan.module.css';

interface PadProps {
  plan: Plan;
  generation: number;
  mistakes: readonly WrongCell[];
}

function Pad({ plan, generation, mistakes }: PadProps) {
  const { generations } = printoutOf(plan);
  function lookAt(x: number, y: number): CellLook {
    const [marked, before] = [generation, generation - 1].map(
      (at) => generations[at]?.cells[y * plan.side + x],
    );
    const deer = marked ? 'solid' : before ? 'faint' : undefined;
    const count = mistakes.find(
      (cell) => cell.generation === generation && cell.column === x && cell.row === y,
    )?.neighbours;
    if (count !== undefined) {
      const about = marked
        ? t('deer, wrong: it had {count, plural, one {# neighbour} other {# neighbours}}', { count })
        : t('empty, wrong: it had {count, plural, one {# neighbour} other {# neighbours}}', { count });
      return { deer, flag: '✗', count, about };
    }
    if (before) return { deer, about: marked ? t('deer, had a deer') : t('empty, had a deer') };
    return { deer, about: marked ? t('deer') : t('empty') };
  }
  const numbers = () => Array.from({ length: plan.side }, (_, i) => <span key={i}>{i}</span>);
  return (
    <Panel title={generationCaption(generation)}>
      <p class={styles.hint}>
        {generation === 0
          ? t('Tap cells to draw your own forest.')
          : t('Faint deer show the generation before.')}
      </p>
      <div class={styles.pad}>
        <div aria-hidden class={styles.columnNumbers}>
          {numbers()}
        </div>
        <div aria-hidden class={styles.rowNumbers}>
          {numbers()}
        </div>
        <CellGrid
          label={generationCaption(generation)}
          grid={gridOf(plan)}
          countsFrom={0}
          lookAt={lookAt}
          onToggle={(cell) => storedPlan.update((latest) => toggled(latest, generation, cell))}
        />
      </div>
    </Panel>
  );
}

function verdictOn(plan: Plan, [first, ...others]: readonly WrongCell[]): string {
  if (deerOf(plan, 0).length === 0) return t('Draw some deer in generation 0 first.');
  if (!first) return t('Both generations are right. Your program should print just these.');
  return t(
    'Generation {generation} has {count, plural, one {# wrong cell} other {# wrong cells}}. {explanation}',
    {
      generation: first.generation,
      count: others.length + 1,
      explanation: explainWrongCell(first, conway),
    },
  );
}

/** Shown only on paper. */
function Sheet({ plan, isRight }: { plan: Plan; isRight: boolean }) {
  const printout = printoutOf(plan);
  return (
    <article class={styles.sheet}>
      <p class={styles.blanks}>
        <span>{t('Name')}</span>
        <span>{t('Date')}</span>
      </p>
      <p>
        {t(
          '{edges, select, torus {The forest is a torus: each edge joins the opposite one.} other {The forest is an island: nothing lives beyond its edges.}} A deer survives with 2 or 3 neighbours, and one is born with exactly 3.',
          { edges: plan.edges },
        )}
      </p>
      <div class={styles.figures}>
        {printout.generations.map(({ number, cells }) => (
          <ForestFigure key={number} caption={generationCaption(number)} size={printout} cells={cells} />
        ))}
      </div>
      {isRight && <p>{t('✓ Checked by Deerwood: both generations are right.')}</p>}
      <h2>{t('The forest as an array')}</h2>
      <pre translate={false}>{makeArray(language.value, printout, deerOf(plan, 0))}</pre>
      <h2>{t('What my program printed')}</h2>
      <div class={styles.space} />
    </article>
  );
}

export function PlanPage() {
  const plan = storedPlan.value;
  // A verdict holds until the plan changes.
  const [checked, setChecked] = useState<Plan | undefined>(undefined);
  const mistakes = checked === plan ? mistakesIn(plan) : [];
  const isRight = checked === plan && mistakes.length === 0 && deerOf(plan, 0).length > 0;
  const change = (changes: Partial<Plan>) => storedPlan.update((latest) => ({ ...latest, ...changes }));
  return (
    <CheckLayout part="plan">
      <div class={styles.screen}>
        <div class={styles.settings}>
          <Choice
            label={t('Rows and columns')}
            options={optionsOf(planSides, String)}
            value={plan.side}
            onChange={(side) => change({ side })}
          />
          <Choice
            label={t('Edges')}
            options={edgesOptions}
            value={plan.edges}
            onChange={(edges) => change({ edges })}
          />
          <ConfirmButton
            kind="bare"
            label={t('Start again')}
            warning={t('All three drawings will be gone for good.')}
            onConfirm={() => change({ drawings: blankDrawings })}
          />
        </div>
        <div class={styles.pads}>
          {plan.drawings.map((_, generation) => (
            <Pad key={generation} plan={plan} generation={generation} mistakes={mistakes} />
          ))}
        </div>
        <div class={layout.row}>
          <Button kind="primary" icon="check" onClick={() => setChecked(plan)}>
            {t('Check my working')}
          </Button>
          <Button onClick={() => print()}>{t('Print the sheet')}</Button>
          <p role="status" class={shared.mark} data-right={isRight}>
            {checked === plan && verdictOn(plan, mistakes)}
          </p>
        </div>
        <Panel title={t('Put generation 0 in your program')}>
          <ArrayCopy shown size={gridOf(plan)} deer={() => deerOf(plan, 0)} />
        </Panel>
      </div>
      <Sheet plan={plan} isRight={isRight} />
    </CheckLayout>
  );
}
