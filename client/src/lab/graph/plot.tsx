// The axes and lines of a graph, painted by uPlot in the page's theme.
import { locale } from '@deerwood/shared/i18n';
import { useLayoutEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { classes } from '../../ui/classes';
import { theme } from '../../ui/theme';
import { type Chart, inFull, inkOf, usualHeightPx } from './chart';
import styles from './graph.module.css';

const font = '600 13px "Figtree Variable", system-ui, sans-serif';
const compact = new Intl.NumberFormat(locale, { notation: 'compact', maximumSignificantDigits: 4 });
const wholeSteps = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((power) => [1, 2, 5].map((n) => n * 10 ** power));

/** Returns x, each line, then the top and the bottom of each band. */
const dataOf = ({ x, lines }: Chart) =>
  [
    x,
    ...lines.map(({ values }) => values),
    ...lines.flatMap(({ band }) => (band ? [band.high, band.low] : [])),
  ] as uPlot.AlignedData;

function optionsOf(holder: HTMLElement, newest: () => Chart, point: (index?: number) => void): uPlot.Options {
  const { lines, xLabel, yLabel, height = usualHeightPx } = newest();
  const token = (name: string) => getComputedStyle(holder).getPropertyValue(name);
  const axis = (label: string | undefined, size: number, scale: 'x' | 'y'): uPlot.Axis => ({
    label,
    size,
    font,
    labelFont: font,
    labelSize: 18,
    space: scale === 'x' ? 50 : 22,
    stroke: token('--text-quiet'),
    grid: { stroke: token('--line'), width: 1 },
    ticks: { show: false },
    // Counts have no halves, so only a scale that ends at 1 or less is cut finer.
    incrs: (plot) => ((plot.scales[scale]!.max ?? 0) > 1 ? wholeSteps : [0.01, 0.05, 0.1, 0.2, 0.5, 1]),
    values: (_plot, ticks) => ticks.map((tick) => (tick < 10_000 ? inFull : compact).format(tick)),
  });
  const banded = lines.filter(({ band }) => band);
  const unseen: uPlot.Series = { width: 0, points: { show: false } };
  return {
    width: holder.clientWidth,
    height,
    padding: [10, 16, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
    scales: {
      x: {
        time: false,
        range: (_plot, least, most) => [...(newest().xRange ?? [least, Math.max(most, least + 1)])],
      },
      y: { range: (_plot, _least, most) => [...(newest().yRange ?? [0, (most || 2) * 1.08])] },
    },
    axes: [axis(xLabel, 24, 'x'), axis(yLabel, 46, 'y')],
    series: [
      {},
      ...lines.map(({ colour, dashed, points = false }) => ({
        stroke: inkOf(colour),
        width: 1.5,
        dash: dashed ? [7, 5] : undefined,
        points: { show: points, size: 6, fill: inkOf(colour) },
      })),
      ...banded.flatMap(() => [{ ...unseen }, { ...unseen }]),
    ],
    bands: banded.map(({ colour }, i) => ({
      series: [lines.length + 1 + 2 * i, lines.length + 2 + 2 * i],
      fill: `${inkOf(colour)}33`,
    })),
    hooks: {
      setCursor: [(plot) => point(plot.cursor.idx ?? undefined)],
      draw: [
        ({ ctx, bbox, valToPos }) => {
          const { marker } = newest();
          if (marker === undefined) return;
          ctx.fillStyle = token('--text');
          ctx.fillRect(valToPos(marker, 'x', true) - 1, bbox.top, 2, bbox.height);
        },
      ],
    },
  };
}

/** `onPoint` is told the index of the x under the pointer. Pre: it is the same function at every render. */
export function Plot({ chart, onPoint }: { chart: Chart; onPoint: (index?: number) => void }) {
  const { label, xLabel, yLabel, x, lines, height, onPick } = chart;
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);
  const newest = useRef(chart);
  newest.current = chart;
  const look = lines.map(({ colour, dashed, points, band }) => [colour, dashed, points, Boolean(band)]);

  useLayoutEffect(() => {
    const element = holder.current!;
    const made = new uPlot(
      optionsOf(element, () => newest.current, onPoint),
      dataOf(newest.current),
      element,
    );
    plot.current = made;
    made.over.addEventListener('click', ({ offsetX }) => {
      const picked = newest.current.x[made.posToIdx(offsetX)];
      if (picked !== undefined) newest.current.onPick?.(picked);
    });
    const resizes = new ResizeObserver(() =>
      made.setSize({ width: element.clientWidth, height: made.height }),
    );
    resizes.observe(element);
    return () => {
      resizes.disconnect();
      made.destroy();
    };
  }, [JSON.stringify([theme.value, look, xLabel, yLabel, height])]);
  useLayoutEffect(() => plot.current?.setData(dataOf(chart)), [x, lines, chart.marker]);

  return (
    <div ref={holder} role="img" aria-label={label} class={classes(styles.plot, onPick && styles.pickable)} />
  );
}
