// The engine against Golly, in CPU time for one generation.
import { cellsOf } from '@deerwood/shared/life/cells';
import { type Forest, liveCells } from '@deerwood/shared/life/forest';
import { step } from '@deerwood/shared/life/step';
import { stepLife } from '@deerwood/shared/life/step-life';
import { aged, generations, onIsland, runEngine, withoutSimd, youngForest } from './forests';
import { fileOf, runGolly } from './golly';
import { type Runner, race } from './race';
import type { Row } from './table';

function runner(what: string, forest: Forest, advance: typeof step, target?: number): Runner {
  return { what, run: () => runEngine(forest, advance), target };
}

function againstGolly(forest: Forest, runners: Runner[], count = generations): Row[] {
  const file = fileOf(forest);
  return race('bgolly', () => runGolly(file, count), runners);
}

function onTorus(name: string, forest: Forest, target: number, others: Runner[] = []): Row[] {
  return againstGolly(forest, [
    runner(`${name}, 30 colonies`, forest, step, target),
    runner(`${name}, 30 colonies, no SIMD`, withoutSimd(forest), step),
    ...others,
    runner(`${name}, one colour`, forest, stepLife),
    runner(`${name}, one colour, no SIMD`, withoutSimd(forest), stepLife),
  ]);
}

/** The island is so wide that nothing reaches its shore, as the equal populations confirm. */
function onPlane(name: string, island: Forest, count: number): Row[] {
  const what = `unbounded plane, ${name}, one colour`;
  return againstGolly(island, [{ what, run: () => runEngine(island, stepLife, count) }], count);
}

export function measure(): Row[] {
  const tori = [
    { side: 1024, target: 2, youngTarget: 6 },
    { side: 256, target: 12, youngTarget: 12 },
  ].flatMap(({ side, target, youngTarget }) => {
    const young = youngForest(side, side);
    const mixed = runner(`${side}² young, 30 colonies mixed`, youngForest(side, side, 'mixed'), step, target);
    return [
      ...onTorus(`${side}² young`, young, youngTarget, [mixed]),
      ...onTorus(`${side}² old`, aged(young), target),
    ];
  });
  return [
    ...tori,
    ...onPlane(
      '1024² young on a 2048² island',
      onIsland(liveCells(youngForest(1024, 1024)), 2048),
      generations,
    ),
    ...onPlane('R-pentomino on a 4096² island', onIsland(cellsOf('.OO OO. .O.'), 4096), 5000),
  ];
}
