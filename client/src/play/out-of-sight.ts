// What a player should know of that is not on their screen: an attack on their land, and meadows to go for.
import type { Bounds, Cell } from '@deerwood/shared/life/cells';
import type { Forest } from '@deerwood/shared/life/forest';
import { offsetBetween, wrap } from '@deerwood/shared/life/grid';
import type { Scene } from '../board/scene';

export interface Sighting {
  kind: 'attack' | 'meadow' | 'nextMeadow';
  cell: Cell;
}

const lookEveryGenerations = 16;
/** More than a glider takes in that time. */
const leastAttackCells = 14;
const attackRadius = 10;
const mostMeadows = 2;

const isIn = (sight: Bounds, { width, height }: Forest, [x, y]: Cell, margin = 0): boolean =>
  wrap(x - sight.left + margin, width) < sight.width + 2 * margin &&
  wrap(y - sight.top + margin, height) < sight.height + 2 * margin;

const distance = (forest: Forest, a: Cell, b: Cell): number => Math.hypot(...offsetBetween(forest, a, b));

/** The place where most was lost, if that is enough to be an attack. */
function worstOf(forest: Forest, lost: readonly Cell[]): Cell | undefined {
  const samples = lost.filter((_, i) => i % Math.ceil(lost.length / 24) === 0);
  const counts = samples.map(
    (spot) => lost.filter((cell) => distance(forest, spot, cell) <= attackRadius).length,
  );
  const most = Math.max(...counts);
  return most >= leastAttackCells ? samples[counts.indexOf(most)] : undefined;
}

/** Returns a function that is shown each scene, with the cells that are in sight. */
export function createLookout(colony: number): (scene: Scene, sight: Bounds) => Sighting[] {
  let earlier: { generation: number; land: Uint8Array } | undefined;
  let attack: Cell | undefined;

  function lookForAttack(forest: Forest, sight: Bounds): void {
    if (earlier && forest.generation < earlier.generation + lookEveryGenerations) return;
    const before = earlier?.land ?? forest.land;
    const lost: Cell[] = [];
    for (let at = before.indexOf(colony); at >= 0; at = before.indexOf(colony, at + 1)) {
      const cell: Cell = [at % forest.width, Math.floor(at / forest.width)];
      if (forest.land[at] !== colony && !isIn(sight, forest, cell)) lost.push(cell);
    }
    attack = worstOf(forest, lost);
    earlier = { generation: forest.generation, land: forest.land.slice() };
  }

  return ({ forest, meadows = [], nextMeadows }, sight) => {
    lookForAttack(forest, sight);
    const middle: Cell = [sight.left + sight.width / 2, sight.top + sight.height / 2];
    // Once the next are announced, the open ones have little left to pay.
    const announced = nextMeadows?.announced ?? [];
    const kind = announced.length > 0 ? 'nextMeadow' : 'meadow';
    const wanted = announced.length > 0 ? announced : meadows.filter(({ holder }) => holder !== colony);
    const nearest = [...wanted]
      .sort((a, b) => distance(forest, middle, a.centre) - distance(forest, middle, b.centre))
      .slice(0, mostMeadows)
      .filter(({ centre, radius }) => !isIn(sight, forest, centre, radius >> 1))
      .map(({ centre }): Sighting => ({ kind, cell: centre }));
    return attack && !isIn(sight, forest, attack) ? [{ kind: 'attack', cell: attack }, ...nearest] : nearest;
  };
}
