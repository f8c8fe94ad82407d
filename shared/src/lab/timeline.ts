// A run from a set-up that can be visited at any generation, forwards or backwards, in bounded memory.
//
// Life cannot be run backwards, since many forests lead to the same one. So going back means starting again
// from a checkpoint, which gives exactly the forest that was there before.
import { type Settled, watchSettling } from '../analysis/settling';
import {
  type Contents,
  countChanges,
  type DeerMap,
  deerMapOf,
  earlierMapOf,
  forEachBirth,
  keepSurvivors,
  replaceContents,
} from '../life/deer-map';
import { forEachDeer, population } from '../life/forest';
import { step } from '../life/step';
import { stepLife } from '../life/step-life';
import { forestOf, type SetUp } from '../set-up/set-up';
import { createCheckpoints } from './checkpoints';
import { createRunStats, type GenerationStats } from './run-stats';

/** Ages are counted up to here. So they need no checkpoint: a run-up of this many generations finds them. */
export const oldestAge = 32;
export const checkpointBytes = 48 * 2 ** 20;
const checkpointEvery = 16;
const mostCheckpoints = 256;
const graphPoints = 256;

/** All that there is to show of one generation. */
export interface Snapshot extends Contents {
  /** For each cell with a deer, how many generations it has survived, up to `oldestAge`. */
  ages?: Uint8Array;
  stats: GenerationStats;
  /** These two speak of the whole run so far, which may have gone further than this snapshot. */
  reached: number;
  settled?: Settled;
}

export interface Seek {
  /** Pre: not before the set-up's generation. */
  to: number;
  /** Running passes through every generation, and stops where the forest is seen to die out or stand still. */
  running?: boolean;
  ages?: boolean;
}

interface Checkpoint extends Contents {
  originals: DeerMap;
  stats: GenerationStats;
}

/** Returns the first generation at which one can tell that the forest has settled. */
export const noticedAt = ({ kind, generation, period }: Settled): number =>
  kind === 'extinct' ? generation : generation + period;

/** Returns whether running stops here, because nothing will ever change again. */
export const restsAt = (settled: Settled | undefined, generation: number): boolean =>
  settled !== undefined && settled.kind !== 'repeating' && noticedAt(settled) === generation;

export type Timeline = ReturnType<typeof createTimeline>;

export function createTimeline(setUp: SetUp, memoryBytes = checkpointBytes) {
  const forest = forestOf(setUp);
  const start = setUp.generation;
  const deer = population(forest);
  let stats: GenerationStats = {
    generation: start,
    deer,
    born: 0,
    lonely: 0,
    overcrowded: 0,
    originals: deer,
  };
  const originals = deerMapOf(forest);
  const copyLand = () => setUp.land && forest.land.slice();
  const checkpointNow = (): Checkpoint => ({
    generation: forest.generation,
    deer: deerMapOf(forest),
    land: copyLand(),
    originals: originals.slice(),
    stats,
  });
  const bytesEach = 2 * originals.byteLength + (setUp.land?.length ?? 0);
  const room = Math.min(mostCheckpoints, Math.max(3, Math.floor(memoryBytes / bytesEach)));
  const checkpoints = createCheckpoints(checkpointNow(), room);
  const history = createRunStats(stats);
  const watch = watchSettling();
  let settled = watch(forest);
  let reached = start;
  let bornAt: Int32Array | undefined;
  /** The first generation, since the last checkpoint was restored, of which everything is known. */
  let knownFrom = start;

  function restore(checkpoint: Checkpoint, runUp: number): void {
    replaceContents(forest, checkpoint);
    originals.set(checkpoint.originals);
    stats = checkpoint.stats;
    bornAt?.fill(checkpoint.generation);
    knownFrom = checkpoint.generation === start ? start : checkpoint.generation + runUp;
  }

  function advance(): void {
    (setUp.land ? step : stepLife)(forest);
    const { generation } = forest;
    const { born, lonely, overcrowded } = countChanges(forest);
    stats = {
      generation,
      deer: stats.deer + born - lonely - overcrowded,
      born,
      lonely,
      overcrowded,
      originals: stats.originals && stats.originals - keepSurvivors(originals, forest),
    };
    const births = bornAt;
    if (births) {
      forEachBirth(forest, (cell) => {
        births[cell] = generation;
      });
    }
    if (generation > reached) {
      reached = generation;
      history.add(stats);
      settled = watch(forest);
    }
    if (generation % checkpointEvery === 0 && !checkpoints.has(generation)) checkpoints.add(checkpointNow());
  }

  function agesSince(births: Int32Array): Uint8Array {
    const ages = new Uint8Array(births.length);
    forEachDeer(forest, (x, y) => {
      const cell = y * forest.width + x;
      ages[cell] = Math.min(oldestAge, forest.generation - births[cell]!);
    });
    return ages;
  }

  return {
    /**
     * Goes towards a generation for as long as `hasTime` allows, and at least one step. Ask again to go on.
     * Returns where it got to; or nothing, if it is still on the run-up from a checkpoint.
     */
    seek({ to, running, ages }: Seek, hasTime: () => boolean = () => true): Snapshot | undefined {
      const runUp = ages ? oldestAge : 1;
      const lacksAges = ages && !bornAt;
      bornAt = ages ? (bornAt ?? new Int32Array(forest.land.length)) : undefined;
      const nearest = checkpoints.atOrBefore((running ? Math.min(to, forest.generation) : to) - runUp);
      const overshot = to < Math.max(forest.generation, knownFrom);
      if (lacksAges || overshot || nearest.generation > forest.generation) restore(nearest, runUp);

      while (forest.generation < to) {
        advance();
        if (!hasTime() || (running && restsAt(settled, forest.generation))) break;
      }
      if (forest.generation < knownFrom) return undefined;
      return {
        generation: forest.generation,
        deer: deerMapOf(forest),
        earlier: earlierMapOf(forest),
        land: copyLand(),
        ages: bornAt && agesSince(bornAt),
        stats,
        reached,
        settled,
      };
    },
    graph: (from: number, to: number) => history.graph(from, to, graphPoints),
    table: history.table,
    /** What it holds in checkpoints and statistics: the only parts that grow with the forest and the run. */
    bytes: (): number => checkpoints.count() * bytesEach + history.bytes(),
  };
}
