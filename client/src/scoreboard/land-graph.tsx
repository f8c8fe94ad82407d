// Each colony's share of the land over a round, as lines.

import { t } from '@deerwood/shared/i18n';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import { classes } from '../ui/classes';
import { Emblem } from '../ui/emblem';
import { formatPercent, formatWholePercent } from '../ui/format';
import { colonyColour } from '../ui/theme';
import styles from './land-graph.module.css';
import type { NamedRank } from './player-names';

/** More lines than this cannot be told apart. */
const mostLines = 6;

const emblemGapEm = 1.15;

/** `heights` are percentages, from the top down. Returns a CSS `top` that keeps one emblem clear of the others. */
function spreadOut(heights: number[], index: number): string {
  const belowEach = heights.slice(0, index + 1).map((down, i) => `${down}% + ${(index - i) * emblemGapEm}em`);
  return `min(max(${belowEach.join()}), 100% - ${(heights.length - 1 - index) * emblemGapEm}em)`;
}

export function LandGraph({
  round,
  ranks,
  class: extra,
}: {
  round: ForestRound;
  ranks: NamedRank[];
  class?: string;
}) {
  const { history, forest, colonies } = round;
  const area = forest.land.length;
  const end = round.phase === 'results' ? Math.max(1, forest.generation) : round.length;
  const lines = ranks
    .filter(({ yours }, i) => yours || i < mostLines)
    .map((rank) => {
      const column = colonies.findIndex(({ id }) => id === rank.colony.id);
      const samples = history.flatMap(({ generation, land }) =>
        column < land.length ? [[generation, land[column]!] as const] : [],
      );
      return { rank, points: [...samples, [forest.generation, rank.land] as const] };
    });
  const most = Math.max(1, ...lines.flatMap(({ points }) => points.map(([, land]) => land)));
  const top = Math.ceil((most / area) * 50) / 50;
  const place = ([generation, land]: readonly [number, number]) => [
    (100 * generation) / end,
    100 - (100 * land) / area / top,
  ];
  const tips = [...lines].sort((a, b) => b.rank.land - a.rank.land);
  const tipHeights = tips.map(({ points }) => place(points.at(-1)!)[1]!);
  const largest = tips[0]?.rank;

  return (
    <div
      class={classes(styles.graph, extra)}
      dir="ltr"
      role="img"
      aria-label={
        largest
          ? t('Land over time. {name} has most, with {share}.', {
              name: largest.name,
              share: formatPercent(largest.land / area),
            })
          : t('Land over time')
      }
    >
      <div class={styles.shares}>
        {[top, top / 2, 0].map((share) => (
          <span key={share}>{formatWholePercent(share)}</span>
        ))}
      </div>
      <div class={styles.plot}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d="M0 0H100M0 50H100M0 100H100" class={styles.rules} />
          {[...lines].reverse().map(({ rank, points }) => (
            <polyline
              key={rank.colony.id}
              points={points.map(place).join(' ')}
              stroke={colonyColour(rank.colony.colour)}
              stroke-width={rank.yours ? '0.28em' : '0.13em'}
            />
          ))}
        </svg>
        {tips.map(({ rank: { colony }, points }, i) => {
          const [left] = place(points.at(-1)!);
          return (
            <span
              key={colony.id}
              class={styles.tip}
              style={{ left: `${left}%`, top: spreadOut(tipHeights, i) }}
            >
              <Emblem look={colony} />
            </span>
          );
        })}
      </div>
      <div class={styles.generations}>
        <span>0</span>
        <span>{t('generation {generation}', { generation: end })}</span>
      </div>
    </div>
  );
}
