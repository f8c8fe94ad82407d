// The chaos experiment: two forests side by side, with their differences lit and graphed.
import {
  createTwins,
  type Difference,
  firstTwinSeed,
  stepTwins,
} from '@deerwood/shared/lab/experiments/chaos';
import { type Forest, isAlive } from '@deerwood/shared/life/forest';
import { formatRule } from '@deerwood/shared/life/rule';
import { namedRules } from '@deerwood/shared/patterns/parse-rule';
import { useMemo, useState } from 'preact/hooks';
import { tonesOf } from '../../board/inks';
import type { CellColouring } from '../../board/scene';
import { downloadCsv } from '../../browser/csv';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import layout from '../../ui/layout.module.css';
import { Panel } from '../../ui/panel';
import { Select } from '../../ui/select';
import { theme } from '../../ui/theme';
import { useTicking } from '../../ui/timers';
import { Graph } from '../graph/graph';
import styles from './experiments.module.css';
import { SmallBoard } from './small-board';
import { text as allText } from './text';

const text = allText.chaos;
const generationsPerSecond = 12;
const mostGenerations = 10_000;
const kinds = (['deer', 'edges', 'rules'] as const).map((value) => ({ value, label: text.kinds[value] }));
const ruleOptions = namedRules.map(({ name, rule }) => ({
  value: rule,
  label: `${name} (${formatRule(rule)})`,
}));
const glow = { dusk: '#c2491d', daylight: '#ff9a3d' };

function differencesFrom(other: Forest): CellColouring {
  const { wildDeer, ink } = tonesOf[theme.value];
  return {
    styles: [{ deer: wildDeer }, { deer: ink, ground: glow[theme.value] }],
    styleAt: (x, y, alive) => Number(alive !== isAlive(other, x, y)),
  };
}

export function Chaos() {
  const [kind, setKind] = useState<Difference['kind']>('deer');
  const [firstRule, setFirstRule] = useState(namedRules[0]!.rule);
  const [secondRule, setSecondRule] = useState(namedRules[1]!.rule);
  const [seed, setSeed] = useState(firstTwinSeed);
  const [attempt, setAttempt] = useState(0);
  const [running, setRunning] = useState(false);
  const [, setSteps] = useState(0);
  const twins = useMemo(
    () => createTwins({ kind, rules: [firstRule, secondRule] }, seed),
    [kind, firstRule, secondRule, seed, attempt],
  );
  const { forests, differing } = twins;
  const { generation } = forests[0];

  function step(): void {
    if (generation < mostGenerations) stepTwins(twins);
    else setRunning(false);
    setSteps((steps) => steps + 1);
  }
  useTicking(running, generationsPerSecond, step);

  function reset(): void {
    setRunning(false);
    setAttempt(attempt + 1);
  }

  const captions = {
    deer: text.withDeer,
    edges: forests.map(({ edges }) => allText.edges[edges]),
    rules: forests.map(({ rule }) => formatRule(rule)),
  }[kind];
  const save = () => downloadCsv('chaos.csv', [[allText.generation, text.differing], ...differing.entries()]);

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
            {running ? allText.pause : allText.run}
          </Button>
          <Button icon="step" onClick={step}>
            {allText.step}
          </Button>
          <Button icon="undo" onClick={reset}>
            {allText.reset}
          </Button>
          <Button icon="dice" onClick={() => setSeed(seed + 1)}>
            {text.another}
          </Button>
        </div>
        <p>
          <b aria-live={running ? 'off' : 'polite'}>{text.reading(generation, differing.at(-1)!)}</b>{' '}
          <span class={layout.quiet}>
            {text.lit} {text.seed(seed)}.
          </span>
        </p>
      </Panel>
      <Panel class={layout.stack}>
        <Choice label={text.difference} options={kinds} value={kind} onChange={setKind} />
        {kind === 'rules' && (
          <div class={styles.twins}>
            <Select label={text.ruleOf[0]!} options={ruleOptions} value={firstRule} onChange={setFirstRule} />
            <Select
              label={text.ruleOf[1]!}
              options={ruleOptions}
              value={secondRule}
              onChange={setSecondRule}
            />
          </div>
        )}
        <Graph
          label={text.differing}
          xLabel={allText.generation}
          x={[...differing.keys()]}
          xRange={[0, Math.max(50, generation)]}
          lines={[{ label: text.differing, colour: 'red', values: [...differing], points: generation === 0 }]}
        />
        <Button icon="download" onClick={save}>
          {allText.csv}
        </Button>
      </Panel>
    </div>
  );
}
