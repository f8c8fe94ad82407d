// The forest fire: one fire to watch, and hundreds to graph.
import { locale, t } from '@deerwood/shared/i18n';
import {
  fireCount,
  fireRows,
  fireSide,
  firesPerChance,
  lightFire,
  percentBurnt,
  spreadFire,
  tippingPoint,
} from '@deerwood/shared/lab/experiments/fire';
import { createForest } from '@deerwood/shared/life/forest';
import { largestSeed } from '@deerwood/shared/set-up/set-up';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { formatPercent } from '../../ui/format';
import layout from '../../ui/layout.module.css';
import { Panel } from '../../ui/panel';
import { Table } from '../../ui/table';
import { useTicking } from '../../ui/timers';
import { spreadLine } from '../graph/chart';
import { Graph } from '../graph/graph';
import { oneOf, useSettings, wholeUpTo } from '../stored-work';
import styles from './experiments.module.css';
import { JobControls } from './job-controls';
import { useJob } from './jobs';
import { SmallBoard } from './small-board';

const stepsPerSecond = 20;
/** Green, burning and burnt. They differ in lightness too, for those who cannot tell green from orange. */
const treeStyles = [{ ground: '#3f8a4f' }, { ground: '#ffc233' }, { ground: '#241d1a' }];

const initial = { percent: 52, seed: 0, lit: false };
const checks = { percent: wholeUpTo(100), seed: wholeUpTo(largestSeed), lit: oneOf([true, false]) };
const tenths = new Intl.NumberFormat(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

type Settings = typeof initial;

/** Moving the slider puts the trees back, so that no outcome stands beside a chance that did not give it. */
function OneFire({ settings, change }: { settings: Settings; change: (changes: Partial<Settings>) => void }) {
  const { percent, seed, lit } = settings;
  const ground = useMemo(() => createForest({ width: fireSide, height: fireSide }), []);
  const [seedOnArrival] = useState(seed);
  const fire = useMemo(() => {
    const made = lightFire(percent, seed);
    // A fire that was lit before this screen opened has burnt out meanwhile.
    while (lit && seed === seedOnArrival && made.burning.length > 0) spreadFire(made);
    return made;
  }, [percent, seed, lit]);
  const [, setSteps] = useState(0);
  const burning = lit && fire.burning.length > 0;
  useTicking(burning, stepsPerSecond, () => {
    spreadFire(fire);
    setSteps((steps) => steps + 1);
  });
  const colouring = { styles: treeStyles, styleAt: (x: number, y: number) => fire.trees[y * fireSide + x]! };
  const outcome = burning
    ? t('Burning…')
    : t('The fire is out. It burnt {trees, plural, one {# tree} other {# trees}}: {share} of the forest.', {
        trees: fire.caught,
        share: formatPercent(percentBurnt(fire) / 100),
      });

  return (
    <Panel title={t('One fire')} class={layout.stack}>
      <p>
        {t(
          'The middle tree is struck by lightning. A burning tree gets one try at each of the four trees beside it, then it is ash.',
        )}
      </p>
      <div class={layout.row}>
        <label class={styles.slider}>
          {t('Chance that fire jumps: {percent}%', { percent })}
          <input
            type="range"
            min={0}
            max={100}
            value={percent}
            onInput={(event) => change({ percent: event.currentTarget.valueAsNumber, lit: false })}
          />
        </label>
        <Button kind="primary" icon="play" onClick={() => change({ seed: seed + 1, lit: true })}>
          {t('Light a fire')}
        </Button>
      </div>
      <div class={styles.single}>
        <SmallBoard label={t('The trees: green, burning or burnt')} scene={{ forest: ground, colouring }} />
      </div>
      <p role="status">
        <b>{lit ? outcome : t('Choose a chance, then light a fire.')}</b>
      </p>
    </Panel>
  );
}

function EveryChance({ storageKey, marker }: { storageKey: string; marker: number }) {
  const job = useJob('fireTrials', storageKey);
  const rows = fireRows(job.results);
  const tipping = job.status === 'done' ? tippingPoint(job.results) : undefined;
  const csvRows = () => [
    [t('Chance that fire jumps (%)'), t('Seed'), t('Forest burnt (%)')],
    ...job.results.map(({ percent, seed, burnt }) => [percent, seed, burnt]),
  ];
  return (
    <Panel title={t('Every chance')} class={layout.stack}>
      <p>
        {t(
          'Light {fires, plural, one {# fire} other {# fires}} at each chance. The line is the middle fire, and its band goes from the smallest to the biggest.',
          { fires: firesPerChance },
        )}
      </p>
      <JobControls
        job={job}
        label={t('Try every chance')}
        onStart={() => job.start()}
        total={fireCount}
        notes={{
          empty: t('No fires have been counted yet. Their graph will be here.'),
          waiting: t('Lighting the first fires…'),
        }}
        csv={{ name: 'fire.csv', rows: csvRows }}
      />
      {rows.length > 0 && (
        <Graph
          label={t('Forest burnt (%)')}
          xLabel={t('Chance that fire jumps (%)')}
          yLabel={t('Forest burnt (%)')}
          x={rows.map(({ percent }) => percent)}
          xRange={[0, 100]}
          yRange={[0, 104]}
          marker={marker}
          height={260}
          lines={[
            { label: t('Forest burnt (%)'), colour: 'red', ...spreadLine(rows.map(({ burnt }) => burnt)) },
          ]}
        />
      )}
      <p role="status">
        {tipping !== undefined && (
          <b>
            {t(
              'From a chance of {percent}%, most fires burn over half of the forest. Does Life have a tipping point too? Look at the density experiment.',
              { percent: tipping },
            )}
          </b>
        )}
      </p>
      {rows.length > 0 && (
        <details class={styles.numbers}>
          <summary>{t('Show the numbers')}</summary>
          <Table
            hideTitle
            title={t('Forest burnt (%)')}
            headings={[
              t('Chance that fire jumps (%)'),
              t('Smallest fire (%)'),
              t('Middle fire (%)'),
              t('Biggest fire (%)'),
            ]}
            rows={rows.map(({ percent, burnt }) => [
              String(percent),
              ...[burnt.least, burnt.median, burnt.most].map((share) => tenths.format(share)),
            ])}
          />
        </details>
      )}
    </Panel>
  );
}

export function Fire({ storageKey }: { storageKey: string }) {
  const [settings, change] = useSettings(storageKey, initial, checks);
  return (
    <div class={styles.pair}>
      <OneFire settings={settings} change={change} />
      <EveryChance storageKey={storageKey} marker={settings.percent} />
    </div>
  );
}
