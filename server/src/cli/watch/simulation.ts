// One forest being watched: its speed, the part in view, and what has happened to it so far.
import { type Settled, type SettlingWatch, watchSettling } from '@deerwood/shared/analysis/settling';
import type { Cell } from '@deerwood/shared/life/cells';
import { forEachDeer, population } from '@deerwood/shared/life/forest';
import { stepLife } from '@deerwood/shared/life/step-life';
import { middleOf } from '@deerwood/shared/patterns/plant';
import { hasReachedEdge, type StartingForest } from '../forest/input';

/** Generations a second. */
const speeds = [1, 2, 4, 8, 15, 30, 60];

export interface Simulation extends StartingForest {
  name: string;
  paused: boolean;
  speed: number;
  /** The cell in the middle of the screen. */
  centre: Cell;
  /** Whether the view goes after deer that leave it. Looking around by hand ends that. */
  follows: boolean;
  steps: number;
  deer: { first: number; most: number; now: number };
  watchSettling: SettlingWatch;
  settled?: Settled;
  reachedEdgeAt?: number;
}

export function startSimulation(name: string, setUp: StartingForest): Simulation {
  const now = population(setUp.forest);
  const watch = watchSettling();
  return {
    ...setUp,
    name,
    paused: false,
    speed: 8,
    centre: middleOf(setUp.forest),
    follows: true,
    steps: 0,
    deer: { first: now, most: now, now },
    watchSettling: watch,
    settled: watch(setUp.forest),
  };
}

/** Pauses once nothing can change any more. */
export function stepSimulation(simulation: Simulation): void {
  const { forest, deer } = simulation;
  stepLife(forest);
  simulation.steps++;
  deer.now = population(forest);
  deer.most = Math.max(deer.most, deer.now);
  simulation.settled = simulation.watchSettling(forest);
  if (simulation.settled?.period === 1) simulation.paused = true;
  if (hasReachedEdge(simulation)) simulation.reachedEdgeAt ??= forest.generation;
}

export function changeSpeed(simulation: Simulation, notches: 1 | -1): void {
  simulation.speed = speeds[speeds.indexOf(simulation.speed) + notches] ?? simulation.speed;
}

export function lookAround(simulation: Simulation, dx: number, dy: number): void {
  const { forest, centre } = simulation;
  const within = (value: number, side: number) => Math.max(0, Math.min(side - 1, value));
  simulation.centre = [within(centre[0] + dx, forest.width), within(centre[1] + dy, forest.height)];
  simulation.follows = false;
}

/** If no deer is within a view of this size, centres it on the nearest. */
export function followDeer(simulation: Simulation, width: number, height: number): void {
  if (!simulation.follows) return;
  const [centreX, centreY] = simulation.centre;
  let [nearest, least] = [simulation.centre, Infinity];
  forEachDeer(simulation.forest, (x, y) => {
    const distance = Math.max(Math.abs(x - centreX) / width, Math.abs(y - centreY) / height);
    if (distance < least) [nearest, least] = [[x, y], distance];
  });
  if (least >= 0.5) simulation.centre = nearest;
}
