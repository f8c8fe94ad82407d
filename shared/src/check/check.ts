// Checks what a program printed: is each generation right, which cell is the first wrong one, and why?
import { t } from '../i18n';
import { type Edges, neighboursOf } from '../life/grid';
import { conway, type Fate, fateOf, type Rule } from '../life/rule';
import { decodeText } from '../patterns/input-text';
import { blank } from '../patterns/marks';
import { fail, ok, type Result } from '../result';
import { type Bug, bugsThatFit, type Cause, hiddenBugs } from './bugs';
import { type Crash, findCrash } from './crash';
import { printoutLimits } from './limits';
import { advance, type Printout, stepsOf } from './printout';
import { type Reading, readPrintout, tooBig, type Unreadable } from './read-printout';

/** What the program was meant to do. Without edges, a torus and an island are both right. */
export interface Assigned {
  rule?: Rule;
  edges?: Edges;
}

/** All three count from 0. */
export interface WrongCell {
  generation: number;
  row: number;
  column: number;
  /** In the generation before, as it was printed; or as it should have been, if it was not printed. */
  neighbours: number;
  fate: Fate;
}

export type Verdict =
  | {
      kind: 'right';
      /** `either` if no deer comes near enough to an edge to tell. */
      edges: Edges | 'either';
      /** The mistakes that this forest is too tame to show. */
      hidden: Cause[];
    }
  | {
      kind: 'wrong';
      edges: Edges;
      firstWrong: WrongCell;
      /** One is the cause. More than one fit a forest that is too tame to tell them apart. */
      bugs: Bug[];
    };

export interface Check {
  rule: Rule;
  /** Missing if the program crashed before its second generation. */
  checked?: { reading: Reading; verdict: Verdict };
  crash?: Crash;
  notes: string[];
}

/** Give a file's bytes where you have them, since PowerShell saves a program's output as UTF-16. */
export function checkOutput(output: Uint8Array | string, assigned: Assigned = {}): Result<Check, Unreadable> {
  const text = output.length > printoutLimits.bytes ? tooBig() : decodeText(output);
  if (!text.ok) {
    const isBinary = 'code' in text.error && text.error.code === 'other-format';
    return isBinary
      ? fail({ cause: t('This is not plain text. Copy what your program printed, and give that.') })
      : text;
  }
  const { rule = conway } = assigned;
  const crash = findCrash(text.value);
  const readings = readPrintout(text.value);
  const checked = readings.ok ? judgeLikeliest(readings.value.all, assigned) : undefined;
  if (checked || crash)
    return ok({ rule, checked, crash, notes: checked && readings.ok ? readings.value.notes : [] });
  return readings.ok
    ? fail({
        cause: t(
          'It is not clear where each generation starts. Print at least two, with an empty line or a title between them.',
        ),
      })
    : readings;
}

/** A reading under which the program is right is believed first, and then one that a known bug explains. */
function judgeLikeliest(readings: () => Iterable<Reading>, assigned: Assigned): Check['checked'] {
  const { rule = conway } = assigned;
  // The empty lower half of a forest looks like a generation in which all have died.
  const livesOn = ({ generations }: Printout) => generations[1]!.cells.includes(1);
  let passed: { reading: Reading; edges: Set<Edges> } | undefined;
  for (const reading of readings()) {
    if (reading.doubtful && !livesOn(reading)) continue;
    for (const edges of edgesOf(assigned).filter((each) => !firstWrongCell(reading, rule, each))) {
      passed ??= { reading, edges: new Set() };
      passed.edges.add(edges);
    }
    if (passed && (reading.marks?.dead !== blank || passed.edges.size > 1)) break;
  }
  if (passed) {
    // A torus with an empty margin can look just like an island that is a little smaller.
    const verdict = judge(passed.reading, assigned);
    const isEither = verdict.kind === 'right' && passed.edges.size > 1;
    return { reading: passed.reading, verdict: isEither ? { ...verdict, edges: 'either' } : verdict };
  }

  let best: { reading: Reading; verdict: Verdict; doubt: number } | undefined;
  for (const reading of readings()) {
    const verdict = judge(reading, assigned);
    if (verdict.kind === 'right') continue;
    const named = verdict.bugs.length > 0;
    // Two halves of one forest can fit a bug by chance, but three or more grids cannot.
    if (reading.doubtful && !(named && reading.generations.length > 2 && livesOn(reading))) continue;
    const doubt = named ? 0 : countWrongCells(reading, rule, verdict.edges);
    if (!best || doubt < best.doubt) best = { reading, verdict, doubt };
    if (named) break;
  }
  return best && { reading: best.reading, verdict: best.verdict };
}

const edgesOf = ({ edges }: Assigned): Edges[] => (edges ? [edges] : ['island', 'torus']);

/** Pre: the printout has at least two generations. */
export function judge(printout: Printout, assigned: Assigned = {}): Verdict {
  const { rule = conway } = assigned;
  const allowed = edgesOf(assigned);
  const wrongCells = new Map(allowed.map((edges) => [edges, firstWrongCell(printout, rule, edges)]));
  const [right, alsoRight] = allowed.filter((edges) => !wrongCells.get(edges));
  if (right)
    return { kind: 'right', edges: alsoRight ? 'either' : right, hidden: hiddenBugs(printout, rule, right) };

  const { generation } = wrongCells.get(allowed[0]!)!;
  const wrongStep = stepsOf(printout).findIndex(({ after }) => after.number === generation);
  const bugs = bugsThatFit(printout, rule, allowed, wrongStep);
  // A program that wraps in part is halfway between the two kinds of edge.
  const telling = bugs.find(({ cause }) => cause !== 'wrapsOneAxis' && cause !== 'wrapsOneSide');
  const nearest = () =>
    allowed
      .map((edges) => ({ edges, wrong: countWrongCells(printout, rule, edges) }))
      .sort((a, b) => a.wrong - b.wrong)[0]!;
  const { edges } = telling ?? nearest();
  return { kind: 'wrong', edges, firstWrong: wrongCells.get(edges)!, bugs };
}

type Step = ReturnType<typeof stepsOf>[number];

/** Returns the cells of the step's second generation that do not follow from its first, in reading order. */
export function wrongCellsIn(
  printout: Printout,
  { before, after }: Step,
  rule: Rule,
  edges: Edges,
): WrongCell[] {
  const { width, height } = printout;
  const skipped = after.number - before.number - 1;
  const parents = skipped > 0 ? advance(printout, edges, rule, before.cells, skipped) : before.cells;
  const expected = advance(printout, edges, rule, parents);
  const wrong: WrongCell[] = [];
  expected.forEach((cell, i) => {
    if (cell === after.cells[i]) return;
    const [row, column] = [Math.floor(i / width), i % width];
    const neighbours = neighboursOf({ width, height, edges }, column, row).filter(
      ([x, y]) => parents[y * width + x],
    ).length;
    wrong.push({
      generation: after.number,
      row,
      column,
      neighbours,
      fate: fateOf(rule, parents[i] === 1, neighbours),
    });
  });
  return wrong;
}

function firstWrongCell(printout: Printout, rule: Rule, edges: Edges): WrongCell | undefined {
  for (const step of stepsOf(printout)) {
    const [first] = wrongCellsIn(printout, step, rule, edges);
    if (first) return first;
  }
  return undefined;
}

/** Enough to tell a near reading from a far one. */
const stepsCompared = 20;

const countWrongCells = (printout: Printout, rule: Rule, edges: Edges): number =>
  stepsOf(printout)
    .slice(0, stepsCompared)
    .reduce((sum, step) => sum + wrongCellsIn(printout, step, rule, edges).length, 0);

/** What scripts and tables are told. */
export function summaryOf({ checked, crash }: Check) {
  const wrong = checked?.verdict.kind === 'wrong' ? checked.verdict : undefined;
  const fitting = crash ? ['indexOutOfBounds' as const] : (wrong?.bugs.map(({ cause }) => cause) ?? []);
  return {
    ok: !wrong && !crash,
    generations: checked?.reading.generations.length ?? 0,
    edges: checked?.verdict.edges ?? null,
    firstWrong: wrong
      ? {
          generation: wrong.firstWrong.generation,
          row: wrong.firstWrong.row,
          column: wrong.firstWrong.column,
        }
      : null,
    cause: fitting.length === 1 ? fitting[0]! : null,
    couldBe: fitting.length > 1 ? fitting : [],
    untested: checked?.verdict.kind === 'right' ? checked.verdict.hidden : [],
  };
}
