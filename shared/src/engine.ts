// What other programs import as `deerwood/engine`. Every name here is a promise to them, so add sparingly.
export type { Cell } from './life/cells';
export {
  copyForest,
  createForest,
  type Forest,
  type ForestOptions,
  isAlive,
  landAt,
  liveCells,
  placeCells,
  population,
  removeDeer,
} from './life/forest';
export type { Edges, Grid } from './life/grid';
export { type Account, accountOf, type Ledger, wild } from './life/ledger';
export { conway, formatRule, type Rule } from './life/rule';
export { step } from './life/step';
export { makePlaintext, makeRle, makeSheet } from './patterns/make-files';
export { parsePattern } from './patterns/parse-pattern';
export { parseRule } from './patterns/parse-rule';
export { cellsIn, type Pattern, patternOfCells, patternOfForest } from './patterns/pattern';
export { plant } from './patterns/plant';
export { describeRefusal, type PatternRefusal as Refusal } from './patterns/refusal';
export type { Result } from './result';
