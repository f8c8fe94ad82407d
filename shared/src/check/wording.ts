// A check in words, for the page and the command line alike. It explains a mistake, and never writes the code.
import { locale, t } from '../i18n';
import { countsIn, formatRule, isConway, type Rule } from '../life/rule';
import { blank } from '../patterns/marks';
import { quoted } from '../patterns/refusal';
import type { Bug, Cause } from './bugs';
import type { Verdict, WrongCell } from './check';
import type { Crash } from './crash';
import type { Reading } from './read-printout';

export const causeNames: Record<Cause | 'indexOutOfBounds', string> = {
  updatesInPlace: t('Updating the grid in place'),
  countsItself: t('Counting the cell itself'),
  skipsBorder: t('Never updating the border'),
  missesNeighbour: t('Missing one neighbour'),
  wrapsOneAxis: t('Wrapping in one direction only'),
  wrapsOneSide: t('Wrapping on one side only'),
  swapsRowsAndColumns: t('Swapping rows and columns'),
  ignoresEdgeNeighbours: t('Not counting deer on the border'),
  wrongNeighbourhood: t('Missing several neighbours'),
  sharesRows: t('Using one list for every row'),
  neverAdvances: t('Not moving on to the new grid'),
  wrongEdges: t('The other kind of edge'),
  wrongRule: t('Wrong numbers in the rule'),
  indexOutOfBounds: t('Looking outside the grid'),
};

const listOf = (parts: string[], type: Intl.ListFormatType) =>
  new Intl.ListFormat(locale, { type }).format(parts);
const countsOf = (mask: number) => listOf(countsIn(mask).map(String), 'disjunction');
const directions = [
  'aboveLeft',
  'above',
  'aboveRight',
  'left',
  '',
  'right',
  'belowLeft',
  'below',
  'belowRight',
];

/** Two sentences: what the program does, and what to think about. */
// biome-ignore format: a table reads best with each message on one line
export function explainBug({ cause, program, missed = [0, 0], edges }: Bug, assigned: Rule): string {
  switch (cause) {
    case 'updatesInPlace':
      return program.inPlace?.from
        ? t('Your first step is right, but after it the old grid and the new grid are the same array, so cells change while their neighbours are still being counted. Giving an array a second name does not copy it.')
        : t('Your program changes cells while it is still counting, so later cells see neighbours from the new generation. Every count must come from the old grid, so the answers need somewhere else to go.');
    case 'countsItself':
      return t('Your program counts all nine cells of the square, so every deer seems to have one neighbour too many. A cell is not its own neighbour.');
    case 'skipsBorder':
      return t('Your program never works out some of the cells along the edge of the grid. They follow the rules too, so look at where your loops start and stop.');
    case 'missesNeighbour':
      return t('Your program never counts the neighbour {direction, select, aboveLeft {above and to the left} above {straight above} aboveRight {above and to the right} left {on the left} right {on the right} belowLeft {below and to the left} below {straight below} other {below and to the right}}. List the eight places that it looks at, and check that each is there just once.', { direction: directions[3 * missed[1] + missed[0] + 4]! });
    case 'wrapsOneAxis':
      return program.wraps.includes('top')
        ? t('Your forest joins its top to its bottom, but not its left to its right. A torus joins both pairs of edges, and an island joins neither.')
        : t('Your forest joins its left to its right, but not its top to its bottom. A torus joins both pairs of edges, and an island joins neither.');
    case 'wrapsOneSide':
      return program.wraps.join() === 'top,left'
        ? t('Cells at the top and left see across to the far side, but cells at the bottom and right do not see back. In Python an index of -1 is no error: it means the last one.')
        : t('Cells on one edge see across to the far side, but the cells there do not see back. Check what your program does one step past each of the four edges.');
    case 'swapsRowsAndColumns':
      return t('Somewhere your program has the column where the row should be, so part of its work is mirrored across the diagonal. Check that the two indexes come in the same order everywhere.');
    case 'ignoresEdgeNeighbours':
      return t('Your program does not count the deer in a first or last row or column as neighbours. Its test for being inside the grid is out by one: the first index is 0, and the last is one less than the length.');
    case 'wrongNeighbourhood':
      return t('Your program looks at only {count, number} of the cells around each cell. There are eight neighbours: four at the sides, and four at the corners.', { count: program.neighbours.length });
    case 'sharesRows':
      return t('Every row of your new grid is the very same list, so writing in one row writes in all of them. Multiplying a list of lists repeats one row, and does not make new ones.');
    case 'neverAdvances':
      return t('Your program prints the same grid again when the forest should have changed. Check that the new grid becomes the one that is printed, and the one that the next step starts from.');
    case 'wrongEdges':
      return edges === 'island'
        ? t('Your program is right for a torus, where each edge joins the opposite one. It was meant to be an island, where nothing lives beyond the edges.')
        : t('Your program is right for an island, where nothing lives beyond the edges. It was meant to be a torus, where each edge joins the opposite one.');
    case 'wrongRule':
      return t('In your program {birthKind, select, none {no deer is ever born} other {a deer is born with {birth} neighbours}}, and {survivalKind, select, none {no deer survives} other {a deer survives with {survival}}}. The rule is {rule}: born with {rightBirth}, and survives with {rightSurvival}.', {
        birthKind: program.rule.birth ? 'some' : 'none',
        birth: countsOf(program.rule.birth),
        survivalKind: program.rule.survival ? 'some' : 'none',
        survival: countsOf(program.rule.survival),
        rule: formatRule(assigned),
        rightBirth: countsOf(assigned.birth) || t('none'),
        rightSurvival: countsOf(assigned.survival) || t('none'),
      });
  }
}

/** Comes before the bugs, unless there is just one. */
export const introduceBugs = (bugs: readonly Bug[]): string | undefined =>
  bugs.length === 0
    ? t(
        'None of the usual mistakes gives exactly this printout. There may be two at once. Follow the wrong cell through your program by hand.',
      )
    : bugs.length > 1
      ? t('This forest is too tame to show which mistake it is. Each of these gives exactly your printout.')
      : undefined;

export const explainCrash = ({ language, end }: Crash): string =>
  language === 'python'
    ? t(
        'Your program stopped because it asked for a cell outside the grid, most likely a neighbour past the last row or column. Decide what lies beyond the edges, nothing (an island) or the far side (a torus), and take care: in Python an index of -1 is no error, and means the last one.',
      )
    : t(
        'Your program stopped because it asked for a cell {end, select, start {before the first row or column} finish {past the last row or column} other {outside the grid}}: a cell on the edge has neighbours that are not in the array. Decide what lies beyond the edges, nothing (an island) or the far side (a torus), and deal with that before you look.',
        { end: end ?? 'unknown' },
      );

export const headline = (verdict: Verdict, generations: number): string =>
  verdict.kind === 'right'
    ? t('{generations, plural, =2 {Both generations are right} other {All # generations are right}}', {
        generations,
      })
    : t('The first mistake is in generation {generation}', { generation: verdict.firstWrong.generation });

export function explainWrongCell(
  { generation, row, column, neighbours, fate }: WrongCell,
  rule: Rule,
): string {
  const values = { before: generation - 1, row, column, neighbours, fate };
  return isConway(rule)
    ? t(
        'In generation {before}, the cell in row {row}, column {column} has {neighbours, plural, one {# neighbour} other {# neighbours}}. {fate, select, born {An empty cell with exactly 3 gets a new deer, so a deer should be born there.} survives {A deer with 2 or 3 survives, so it should still be there.} lonely {A deer with fewer than 2 dies of loneliness, so it should be gone.} overcrowded {A deer with more than 3 dies of overcrowding, so it should be gone.} other {An empty cell needs exactly 3 for a birth, so it should stay empty.}}',
        values,
      )
    : t(
        'In generation {before}, the cell in row {row}, column {column} has {neighbours, plural, one {# neighbour} other {# neighbours}}. Under the rule {rule}, {fate, select, born {a deer should be born there} survives {its deer should survive} empty {it should stay empty} other {its deer should die}}.',
        { ...values, rule: formatRule(rule) },
      );
}

export const describeEdges = ({ kind, edges }: Verdict): string =>
  kind === 'right'
    ? t(
        '{edges, select, torus {The forest is a torus: each edge joins the opposite one.} island {The forest is an island: nothing lives beyond its edges.} other {The forest could be a torus or an island, since both give these generations.}}',
        { edges },
      )
    : t(
        '{edges, select, torus {It was checked as a torus, where each edge joins the opposite one.} other {It was checked as an island, where nothing lives beyond the edges.}}',
        { edges },
      );

export const tooTame = (): string =>
  t(
    'But this printout is too tame to show every bug. A program with one of these could have printed just the same:',
  );

export function describeReading({ generations, width, height, marks }: Reading): string {
  const size = { count: generations.length, height, width };
  if (!marks?.live)
    return t(
      'Read {count} grids of {height} rows and {width} columns. Rows, columns and generations count from 0.',
      size,
    );
  return t(
    'Read {count} grids of {height} rows and {width} columns, with {live} for a deer and {dead} for an empty cell. Rows, columns and generations count from 0.',
    {
      ...size,
      live: quoted(marks.live),
      dead: marks.dead === blank ? t('a space') : quoted(marks.dead),
    },
  );
}
