// Reads a rule such as B3/S23, with the grid that may follow it (B3/S23:T64,48), and names those we cannot run.
import { type Grid, largestSide, smallestSide } from '../life/grid';
import { conway, createRule, type Rule } from '../life/rule';
import { ok, type Result } from '../result';
import { type PatternRefusal, refuse } from './refusal';

/** As files write them, in every language. */
export const namedRules = [
  { name: 'Life', rule: conway },
  { name: 'HighLife', rule: createRule([3, 6], [2, 3]) },
  { name: 'Seeds', rule: createRule([2], []) },
  { name: 'Day & Night', rule: createRule([3, 6, 7, 8], [3, 4, 6, 7, 8]) },
  { name: 'Maze', rule: createRule([3], [1, 2, 3, 4, 5]) },
  { name: 'Life without Death', rule: createRule([3], [0, 1, 2, 3, 4, 5, 6, 7, 8]) },
  { name: 'Replicator', rule: createRule([1, 3, 5, 7], [1, 3, 5, 7]) },
] as const;

const notations = [
  /^b(?<birth>\d*)(?:[/_,]?s|\/)(?<survival>\d*)$/,
  /^s(?<survival>\d*)(?:[/_,]?b|\/)(?<birth>\d*)$/,
  // Without letters, survival comes first.
  /^(?<survival>\d*)\/b?(?<birth>\d*)$/,
];

const otherFamilies = [
  [/^map/, 'map'],
  [/^w\d+$/, 'wolfram'],
  [/^r\d+,c\d|^\d+(,\d+){4}$/, 'largerThanLife'],
  [/^[^/]*\/[^/]*\/[cg]?\d+[hv]?$|^g\d+b/, 'generations'],
  [/^[bs\d/]+h$/, 'hexagonal'],
  [/^[bs\d/]+v$/, 'vonNeumann'],
  [/^[bs/]*\d[bs\d/_]*[-aceijknqrtwyz][-bs\d/_aceijknqrtwyz]*$/, 'nonTotalistic'],
] as const;

/** No rule that we can run comes near this, and the start of any other is enough to name its family. */
const longestRule = 200;

/** LifeHistory and B36/S23Super are their rules with marks on some cells, which change nothing. */
const markedSuffix = /(?:history|super)\s*$/i;
export const hasMarkedCells = (rule: string): boolean => markedSuffix.test(rule.split(':', 1)[0]!.slice(-20));

export interface RuleAndGrid {
  rule: Rule;
  grid?: Grid;
}

/** `line` is where the text stood in its file, for the refusal. */
export function parseRule(text: string, line?: number): Result<RuleAndGrid, PatternRefusal> {
  const written = text.trim();
  if (written.length > longestRule) return unreadable(written, line);
  const colon = written.includes(':') ? written.indexOf(':') : written.length;
  const rule = parseCounts(written.slice(0, colon).replace(markedSuffix, '') || written, line);
  if (!rule.ok) return rule;
  if (colon === written.length) return ok({ rule: rule.value });
  const grid = parseGrid(written.slice(colon), line);
  return grid.ok ? ok({ rule: rule.value, grid: grid.value }) : grid;
}

function unreadable(written: string, line?: number): Result<never, PatternRefusal> {
  const start = compacted(written.slice(0, longestRule));
  const family = otherFamilies.find(([form]) => form.test(start))?.[1];
  return family ? refuse('unsupported-rule', line, written, family) : refuse('bad-rule', line, written);
}

const compacted = (text: string) => text.replace(/\s/g, '').toLowerCase();
const plainName = (name: string) => name.toLowerCase().replace(/and|[\s&'’]/g, '');

function parseCounts(written: string, line?: number): Result<Rule, PatternRefusal> {
  const name = plainName(written).replace(/^(conways?)?(gameof)?life$|^conway$/, 'life');
  const named = namedRules.find((preset) => plainName(preset.name) === name);
  if (named) return ok(named.rule);

  const compact = compacted(written);
  const lists = notations.map((form) => form.exec(compact)?.groups).find(Boolean);
  if (!lists) return unreadable(written, line);
  if (compact.includes('9')) return refuse('bad-neighbour-count', line, written);
  if (lists.birth!.includes('0')) return refuse('unsupported-rule', line, written, 'b0');
  return ok(createRule([...lists.birth!].map(Number), [...lists.survival!].map(Number)));
}

function parseGrid(written: string, line?: number): Result<Grid | undefined, PatternRefusal> {
  const compact = written.replace(/\s/g, '').toUpperCase();
  const shape = compact[1];
  if (shape === 'K' || shape === 'C' || shape === 'S')
    return refuse('unsupported-grid', line, written, shape);
  if (shape === 'T' && /\d[+-]\d/.test(compact)) return refuse('unsupported-grid', line, written, 'shifted');
  const sides = /^:[TP](\d{1,12})(?:,(\d{1,12}))?$/.exec(compact);
  if (!sides) return refuse('bad-grid', line, written);
  const [width, height] = [Number(sides[1]), Number(sides[2] ?? sides[1])];
  if (width === 0 && height === 0) return ok(undefined);
  if (width === 0 || height === 0) return refuse('unsupported-grid', line, written, 'endless');
  if (Math.min(width, height) < smallestSide || Math.max(width, height) > largestSide) {
    return refuse('grid-size', line, { width, height });
  }
  return ok({ width, height, edges: shape === 'T' ? 'torus' : 'island' });
}
