// The run in numbers: two graphs of any part of it, this generation's sum, and a file for a spreadsheet.
import { t } from '@deerwood/shared/i18n';
import {
  type GenerationStats,
  type GraphData,
  type Measure,
  rowsOf,
  statsColumns,
  statsLimits,
} from '@deerwood/shared/lab/run-stats';
import type { SetUp } from '@deerwood/shared/set-up/set-up';
import { useEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../board/camera';
import { downloadCsv } from '../../browser/download';
import { Button, IconButton } from '../../ui/button';
import { classes } from '../../ui/classes';
import { formatNumber } from '../../ui/format';
import { notify } from '../../ui/notices';
import { StateNote } from '../../ui/state-note';
import drawer from '../bench/drawers.module.css';
import type { BenchProps } from '../bench/use-bench';
import type { Playback } from '../playback/playback';
import { inkOf, type LineColour } from './chart';
import { Graph } from './graph';
import styles from './graph-drawer.module.css';

const headings = {
  generation: t('Generation'),
  deer: t('Deer'),
  born: t('Born'),
  lonely: t('Died of loneliness'),
  overcrowded: t('Died of overcrowding'),
  originals: t('Original deer'),
};
const colours = {
  deer: 'gold',
  originals: 'violet',
  born: 'green',
  lonely: 'blue',
  overcrowded: 'red',
} as const;
const graphHeightPx = 160;
const shortestSpan = 10;
/** One value makes no line, so a span as short as this is drawn with dots too. */
const dottedSpan = 20;
const zoomStep = 4;
/** From here on, the sum fits only in smaller type. */
const longNumber = 10_000;

type Range = [from: number, to: number];

const signed = (count: number) => (count < 0 ? `(−${formatNumber(-count)})` : formatNumber(count));

function Term({ name, count, colour }: { name: string; count: number; colour?: LineColour }) {
  return (
    <span class={styles.term}>
      <b style={{ color: colour && inkOf(colour) }}>{signed(count)}</b> <small>{name}</small>
    </span>
  );
}

function Sum({ deer, born, lonely, overcrowded }: GenerationStats) {
  const change = born - lonely - overcrowded;
  return (
    <div class={classes(styles.sum, Math.max(deer, deer - change) >= longNumber && styles.long)}>
      <p>
        <Term name={t('HAVE')} count={deer} /> = <Term name={t('HAD')} count={deer - change} /> +{' '}
        <Term name={t('CHANGE')} count={change} />
      </p>
      <p>
        <Term name={t('CHANGE')} count={change} /> ={' '}
        <Term name={t('born')} count={born} colour={colours.born} /> −{' '}
        <Term name={t('lonely')} count={lonely} colour={colours.lonely} /> −{' '}
        <Term name={t('overcrowded')} count={overcrowded} colour={colours.overcrowded} />
      </p>
    </div>
  );
}

/** The part of the run that is graphed. When the generation on show moves out of it, it follows. */
function useZoom([first, last]: Range, generation: number) {
  const [zoom, setZoom] = useState<{ from: number; span: number } | undefined>(undefined);
  const span = Math.min(zoom?.span ?? Infinity, last - first);
  const from = clamp(zoom?.from ?? first, first, last - span);
  const to = from + span;
  const holdsGeneration = generation >= from && generation <= to;
  useEffect(() => {
    if (!holdsGeneration) setZoom({ from: generation - (span >> 1), span });
  }, [generation]);

  return {
    range: [from, to] as Range,
    panTo: (start: number) => setZoom({ from: start, span }),
    zoomBy(factor: number): void {
      const next = Math.max(shortestSpan, Math.round(span / factor));
      const middle = holdsGeneration ? generation : from + (span >> 1);
      setZoom(next < last - first ? { from: middle - (next >> 1), span: next } : undefined);
    },
  };
}

function ZoomControls({ whole: [first, last], zoom }: { whole: Range; zoom: ReturnType<typeof useZoom> }) {
  const [from, to] = zoom.range;
  const showsAll = to - from === last - first;
  const words = t('Generations {from, number} to {to, number}', { from, to });
  return (
    <div class={styles.zoom}>
      <label>
        <small aria-hidden="true">{words}</small>
        <input
          type="range"
          aria-label={t('Part of the run to show')}
          aria-valuetext={words}
          disabled={showsAll}
          min={first}
          max={last - (to - from)}
          value={from}
          onInput={(event) => zoom.panTo(event.currentTarget.valueAsNumber)}
        />
      </label>
      <IconButton
        icon="plus"
        label={t('Show fewer generations')}
        aria-disabled={to - from <= shortestSpan}
        onClick={() => zoom.zoomBy(zoomStep)}
      />
      <IconButton
        icon="minus"
        label={t('Show more generations')}
        aria-disabled={showsAll}
        onClick={() => zoom.zoomBy(1 / zoomStep)}
      />
    </div>
  );
}

/** Fetches the points of a range, one call at a time. Until they come it returns the last range's, of the same run. */
function useGraphData(playback: Playback, start: SetUp, range: Range, reached: number) {
  const wanted = [range[0], Math.min(range[1], reached)] as const;
  const [answer, setAnswer] = useState<{ start: SetUp; asked: string; range: Range; data?: GraphData }>();
  const busy = useRef(false);
  useEffect(() => {
    const asked = wanted.join();
    if (busy.current || (answer?.start === start && answer.asked === asked)) return;
    busy.current = true;
    void playback.graph(...wanted).then((data) => {
      busy.current = false;
      setAnswer({ start, asked, range, data });
    });
  });
  return answer?.start === start && answer.data ? { data: answer.data, range: answer.range } : undefined;
}

async function saveNumbers(playback: Playback): Promise<void> {
  const table = await playback.table();
  if (!table) return;
  downloadCsv('deerwood-numbers.csv', [statsColumns.map((column) => headings[column]), ...rowsOf(table)]);
  if (table.generation.length <= statsLimits.exactGenerations + 1) return;
  notify(
    t(
      'This run is very long. After generation {generation, number}, each row adds up the births and deaths of several generations.',
      {
        generation: table.generation[statsLimits.exactGenerations]!,
      },
    ),
  );
}

function RunNumbers({ playback }: { playback: Playback }) {
  const { start, snapshot } = playback.shown.value;
  const { stats, reached, generation } = snapshot;
  const whole: Range = [start.generation, Math.max(reached, start.generation + shortestSpan)];
  const zoom = useZoom(whole, generation);
  const { data, range = zoom.range } = useGraphData(playback, start, zoom.range, reached) ?? {};

  // Without it, a peak in the first generation would hide in the axis.
  const margin = (range[1] - range[0]) * 0.03;

  function graph(label: string, measures: Measure[]) {
    // The set-up itself has no births or deaths, so those lines leave its point out.
    const skipped = Number(data?.first[0] === start.generation && measures.includes('born'));
    const points = (values: number[] = []) => values.slice(skipped);
    return (
      <Graph
        label={label}
        xLabel={headings.generation}
        x={points(data?.first)}
        xEnd={points(data?.last)}
        xRange={[range[0] - margin, range[1] + margin]}
        lines={measures.map((measure) => ({
          label: headings[measure],
          colour: colours[measure],
          values: points(data?.high[measure]),
          band: { low: points(data?.low[measure]), high: points(data?.high[measure]) },
          dashed: measure === 'originals',
          points: range[1] - range[0] <= dottedSpan,
        }))}
        height={graphHeightPx}
        marker={generation}
        onPick={playback.goTo}
      />
    );
  }

  return (
    <>
      <ZoomControls whole={whole} zoom={zoom} />
      {graph(t('Graph of the deer, and of the original deer, in each generation'), ['deer', 'originals'])}
      {graph(t('Graph of births, and of deaths by cause, in each generation'), [
        'born',
        'lonely',
        'overcrowded',
      ])}
      {generation > start.generation ? (
        <Sum {...stats} />
      ) : (
        <p class={styles.sum}>{t('Take a step to see the sum: HAVE\u00a0=\u00a0HAD\u00a0+\u00a0CHANGE.')}</p>
      )}
      <p class={drawer.note}>
        {t(
          '{left, plural, one {# of the {first, number} original deer has} other {# of the {first, number} original deer have}} never died.',
          {
            left: stats.originals,
            first: playback.shown.value.deerAtStart,
          },
        )}
      </p>
      <Button icon="download" onClick={() => saveNumbers(playback)}>
        {t('Save the numbers (CSV)')}
      </Button>
    </>
  );
}

export function GraphDrawer({ bench: { playback, editor } }: BenchProps) {
  const { start, snapshot } = playback.shown.value;
  if (editor.inScratch.value)
    return (
      <StateNote state="empty">
        {t('Nothing moves in the scratch space, so there is nothing to graph.')}
      </StateNote>
    );
  if (snapshot.reached === start.generation)
    return (
      <StateNote state="empty">
        {t('Press Run or Step, and the deer of every generation are counted here.')}
      </StateNote>
    );
  return <RunNumbers playback={playback} />;
}
