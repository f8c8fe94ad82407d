// The run in numbers: this generation's sum, two graphs, and a file for a spreadsheet.
import { sheetOfTallies, type Tally, type TallyColumn } from '@deerwood/shared/lab/tallies';
import { downloadCsv } from '../../browser/csv';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { StateNote } from '../../ui/state-note';
import styles from '../bench/drawers.module.css';
import { text } from '../bench/text';
import type { BenchProps } from '../bench/use-bench';
import { figure } from '../text';
import { inkOf, type LineColour } from './chart';
import { Graph } from './graph';

const words = text.graph;
const colours = {
  deer: 'gold',
  originals: 'violet',
  born: 'green',
  lonely: 'blue',
  overcrowded: 'red',
} as const;
const graphHeightPx = 160;
const shortRun = 10;
/** From here on, the sum fits only in smaller type. */
const longFigure = 10_000;

const signed = (count: number) => (count < 0 ? `(−${figure(-count)})` : figure(count));

function Term({ name, count, colour }: { name: string; count: number; colour?: LineColour }) {
  return (
    <span class={styles.term}>
      <b style={{ color: colour && inkOf(colour) }}>{signed(count)}</b> <small>{name}</small>
    </span>
  );
}

function Sum({ deer, born, lonely, overcrowded }: Tally) {
  const { sum } = words;
  const change = born - lonely - overcrowded;
  return (
    <div class={classes(styles.sum, Math.max(deer, deer - change) >= longFigure && styles.long)}>
      <p>
        <Term name={sum.have} count={deer} /> = <Term name={sum.had} count={deer - change} /> +{' '}
        <Term name={sum.change} count={change} />
      </p>
      <p>
        <Term name={sum.change} count={change} /> ={' '}
        <Term name={sum.born} count={born} colour={colours.born} /> −{' '}
        <Term name={sum.lonely} count={lonely} colour={colours.lonely} /> −{' '}
        <Term name={sum.overcrowded} count={overcrowded} colour={colours.overcrowded} />
      </p>
    </div>
  );
}

export function GraphDrawer({ bench: { playback } }: BenchProps) {
  const { start, moment } = playback.shown.value;
  const { graph, tally } = moment;
  if (moment.reached === start.generation) return <StateNote state="empty">{words.empty}</StateNote>;
  /** The set-up itself has no births or deaths, so those lines start one row later. */
  const plot = (label: string, columns: Exclude<TallyColumn, 'generation'>[], firstRow: number) => (
    <Graph
      label={label}
      xLabel={words.columns.generation}
      x={graph.generation.subarray(firstRow)}
      xRange={[start.generation, Math.max(moment.reached, start.generation + shortRun)]}
      lines={columns.map((column) => ({
        label: words.columns[column],
        colour: colours[column],
        values: graph[column].subarray(firstRow),
        dashed: column === 'originals',
        // One value makes no line, so a short run is drawn with dots too.
        points: moment.reached - start.generation <= shortRun,
      }))}
      height={graphHeightPx}
      marker={tally.generation}
      onPick={playback.goTo}
    />
  );
  const save = async () =>
    downloadCsv('deerwood-numbers.csv', sheetOfTallies(await playback.table(), words.columns));
  return (
    <>
      {tally.generation > start.generation ? <Sum {...tally} /> : <p class={styles.sum}>{words.noSum}</p>}
      {plot(words.population, ['deer', 'originals'], 0)}
      <p class={styles.note}>{words.originals(tally.originals, graph.originals[0]!)}</p>
      {plot(words.changes, ['born', 'lonely', 'overcrowded'], 1)}
      <Button icon="download" onClick={save}>
        {words.download}
      </Button>
    </>
  );
}
