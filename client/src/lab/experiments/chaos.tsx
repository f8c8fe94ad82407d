// The chaos experiment: two forests side by side, with their differences lit and graphed.
import { t } from '@deerwood/shared/i18n';
import {
  createTwins,
  type Difference,
  firstTwinSeed,
  stepTwins,
} from '@deerwood/shared/lab/experiments/chaos';
import { type Forest, isAlive } from '@deerwood/shared/life/forest';
import { formatRule } from '@deerwood/shared/life/rule';
import { largestSeed } from '@deerwood/shared/set-up/set-up';
import { useMemo, useState } from 'preact/hooks';
import { tonesOf } from '../../board/inks';
import type { CellColouring } from '../../board/scene';
import { downloadCsv } from '../../browser/download';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import layout from '../../ui/layout.module.css';
import { Panel } from '../../ui/panel';
import { Select } from '../../ui/select';
import { theme } from '../../ui/theme';
import { useTicking } from '../../ui/timers';
import { Graph } from '../graph/graph';
import { famousRules } from '../set-up/famous-rules';
import { oneOf, useSettings, wholeUpTo } from '../stored-work';
import styles from './experiments.module.css';
import { SmallBoard } from './small-board';

const generationsPerSecond = 12;
const mostGenerations = 10_000;
const kinds: { value: Difference['kind']; label: string }[] = [
  { value: 'deer', label: t('One deer') },
  { value: 'edges', label: t('Torus or island') },
  { value: 'rules', label: t('The rules') },
];
const ruleOptions = famousRules.map(({ label: name, value: rule }) => ({
  value: formatRule(rule),
  label: t('{name} ({rule})', { name, rule: formatRule(rule) }),
}));
const ruleOf = (written: string) => famousRules.find(({ value }) => formatRule(value) === written)!.value;

const initial = {
  kind: kinds[0]!.value,
  firstRule: ruleOptions[0]!.value,
  secondRule: ruleOptions[1]!.value,
  seed: firstTwinSeed,
  generation: 0,
};
const isRule = oneOf(ruleOptions.map(({ value }) => value));
const checks = {
  kind: oneOf(kinds.map(({ value }) => value)),
  firstRule: isRule,
  secondRule: isRule,
  seed: wholeUpTo(largestSeed),
  generation: wholeUpTo(mostGenerations),
};
const glow = { dusk: '#c2491d', daylight: '#ff9a3d' };

function differencesFrom(other: Forest): CellColouring {
  const { wildDeer, ink } = tonesOf[theme.value];
  return {
    styles: [{ deer: wildDeer }, { deer: ink, ground: glow[theme.value] }],
    styleAt: (x, y, alive) => Number(alive !== isAlive(other, x, y)),
  };
}

export function Chaos({ storageKey }: { storageKey: string }) {
  const [{ kind, firstRule, secondRule, seed, generation }, change] = useSettings(
    storageKey,
    initial,
    checks,
  );
  const [running, setRunning] = useState(false);
  // The forests follow from the settings, so they are worked out again instead of being stored.
  const twins = useMemo(
    () => createTwins({ kind, rules: [ruleOf(firstRule), ruleOf(secondRule)] }, seed),
    [kind, firstRule, secondRule, seed, generation === 0],
  );
  const { forests, differing } = twins;
  while (forests[0].generation < generation) stepTwins(twins);

  const restart = (changes: Partial<typeof initial>) => change({ ...changes, generation: 0 });
  function step(): void {
    if (generation < mostGenerations) change({ generation: generation + 1 });
    else setRunning(false);
  }
  useTicking(running, generationsPerSecond, step);

  function reset(): void {
    setRunning(false);
    restart({});
  }

  const captions = {
    deer: [t('With the deer'), t('Without it')],
    edges: [t('Torus'), t('Island')],
    rules: [firstRule, secondRule],
  }[kind];
  const save = () =>
    downloadCsv('chaos.csv', [[t('Generation'), t('Cells that differ')], ...differing.entries()]);

  return (
    <div class={styles.chaos}>
      <Panel class={layout.stack}>
        <div class={styles.twins}>
          {forests.map((forest, i) => (
            <figure key={i}>
              <figcaption>{captions[i]}</figcaption>
              <SmallBoard
                label={captions[i]!}
                scene={{ forest, colouring: differencesFrom(forests[1 - i]!) }}
              />
            </figure>
          ))}
        </div>
        <div class={layout.row}>
          <Button kind="primary" icon={running ? 'pause' : 'play'} onClick={() => setRunning(!running)}>
            {running ? t('Pause') : t('Run')}
          </Button>
          <Button icon="step" onClick={step}>
            {t('Step')}
          </Button>
          <Button icon="undo" onClick={reset}>
            {t('Start again')}
          </Button>
          <Button icon="dice" onClick={() => restart({ seed: seed + 1 })}>
            {t('Other deer')}
          </Button>
        </div>
        <p>
          <b aria-live={running ? 'off' : 'polite'}>
            {t(
              'Generation {generation, number}: {cells, plural, one {# cell differs} other {# cells differ}}.',
              { generation, cells: differing.at(-1)! },
            )}
          </b>{' '}
          <span class={layout.quiet}>
            {t('A lit cell is different in the other forest. The seed is {seed}.', { seed })}
          </span>
        </p>
      </Panel>
      <Panel class={layout.stack}>
        <Choice
          label={t('What is different?')}
          options={kinds}
          value={kind}
          onChange={(chosen) => restart({ kind: chosen })}
        />
        {kind === 'rules' && (
          <div class={styles.twins}>
            <Select
              label={t('First rule')}
              options={ruleOptions}
              value={firstRule}
              onChange={(chosen) => restart({ firstRule: chosen })}
            />
            <Select
              label={t('Second rule')}
              options={ruleOptions}
              value={secondRule}
              onChange={(chosen) => restart({ secondRule: chosen })}
            />
          </div>
        )}
        <Graph
          label={t('Cells that differ')}
          xLabel={t('Generation')}
          x={[...differing.keys()]}
          xRange={[0, Math.max(50, generation)]}
          lines={[
            {
              label: t('Cells that differ'),
              colour: 'red',
              values: [...differing],
              points: generation === 0,
            },
          ]}
        />
        <Button icon="download" onClick={save}>
          {t('Save as CSV')}
        </Button>
      </Panel>
    </div>
  );
}
