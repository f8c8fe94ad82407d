// Puzzles with many right answers. The student draws a design, and the engine runs it and judges it.
import { takeCensus } from '../analysis/census';
import { t } from '../i18n';
import { type Ending, mostGenerations, runToEnd } from '../lab/experiments/trials';
import { forestAt, island, type Start } from '../lessons/start';
import { type Cell, moved } from '../life/cells';
import { type Forest, liveCells } from '../life/forest';
import { type Edges, type Grid, wrap } from '../life/grid';
import { libraryPattern } from '../patterns/library';

/** The middle of the forest, shown large enough to tap. A design counts its cells from here, and may reach beyond. */
export const designGrid: Grid = island(9);
/** Small enough to watch. */
const usualSide = 33;

/** In generations. */
const [calmBy, vanishAfter, longLife] = [100, 10, 500];
const blinker = 'xp2_7';

export interface Judgement {
  solved: boolean;
  words: string;
}

interface Run extends Ending {
  /** The design at generation 0. */
  first: Forest;
}

export interface Challenge {
  title: string;
  task: string;
  hint: string;
  deer: [least: number, most: number];
  edges: Edges;
  /** The design is run in the middle of a square forest. */
  side?: number;
  /** Deer that are there already. The student may not draw on or near them. */
  given?: readonly Cell[];
  judge(run: Run): Judgement;
}

const solved = (words: string): Judgement => ({ solved: true, words });
const notYet = (words: string): Judgement => ({ solved: false, words });

const definitions = {
  'six-stand-still': {
    title: t('Six stand still'),
    task: t('Place exactly six deer so that nothing ever changes.'),
    hint: t('Every deer needs 2 or 3 neighbours, and no empty cell may have exactly 3. Try a ring.'),
    deer: [6, 6],
    edges: 'island',
    judge: ({ settled, survivors, started }) => {
      if (settled?.kind === 'still' && settled.generation === 0)
        return solved(t('Nobody dies and nobody is born.'));
      if (survivors === started) return notYet(t('Your deer all live, but a new one is born beside them.'));
      return notYet(
        t('Sooner or later, {dying, plural, one {# of your deer} other {# of your deer}} will die.', {
          dying: started - survivors,
        }),
      );
    },
  },
  'not-a-blinker': {
    title: t('Not a blinker'),
    task: t('Make a shape that changes and then comes back, over and over. Three in a row is too easy!'),
    hint: t('What happens to two squares that touch at one corner?'),
    deer: [1, 20],
    edges: 'island',
    judge: ({ settled, first }) => {
      if (settled?.kind !== 'repeating' || settled.generation > 0)
        return notYet(t('It has to change, and then come back to just how you drew it.'));
      const other = takeCensus(first).find(
        ({ kind, apgcode }) => kind === 'oscillator' && apgcode !== blinker,
      );
      if (!other) return notYet(t('It repeats, but only blinkers are doing the changing.'));
      return solved(
        t('{name}: it comes back {period, plural, one {every generation} other {every # generations}}.', {
          name: other.name,
          period: other.period!,
        }),
      );
    },
  },
  'fly-north-west': {
    title: t('Fly home'),
    task: t('Make a shape that travels towards the top left corner.'),
    hint: t('Look at the glider in “Stop the glider”. It flies the opposite way.'),
    deer: [1, 20],
    edges: 'torus',
    judge: ({ first }) => {
      const later = liveCells(forestAt({ grid: first, cells: liveCells(first) }, 4));
      const shifted = liveCells(first).map(([x, y]) => [wrap(x - 1, first.width), wrap(y - 1, first.height)]);
      if (later.sort().join(' ') === shifted.sort().join(' '))
        return solved(t('Every 4 generations it moves one cell up and one cell left.'));
      const flies = takeCensus(first).every(({ kind }) => kind === 'spaceship');
      return notYet(
        flies
          ? t('It flies, but the wrong way. Turn it round.')
          : t('It does not keep its shape and travel.'),
      );
    },
  },
  'stop-the-glider': {
    title: t('Stop the glider'),
    task: t(
      'A glider is coming. Put up to seven deer in its way, so that nothing is flying and all is calm by generation {calmBy}.',
      { calmBy },
    ),
    hint: t('Your deer must live until it arrives. Try a square of four, and move it about.'),
    deer: [1, 7],
    edges: 'torus',
    given: libraryPattern('glider').cells,
    judge: ({ settled, population }) => {
      // A glider that is still flying repeats only once it has been all the way round the torus.
      if (!settled || settled.period >= usualSide) return notYet(t('Something is still flying.'));
      const { generation } = settled;
      if (generation > calmBy)
        return notYet(
          t('What a crash! It is not calm until generation {generation, number}.', { generation }),
        );
      return solved(
        t(
          'All is calm at generation {generation, number}, with {population, plural, one {# deer} other {# deer}} left.',
          { generation, population },
        ),
      );
    },
  },
  'vanishing-act': {
    title: t('Vanishing act'),
    task: t(
      'Use up to ten deer. They must last for at least {vanishAfter, plural, one {# generation} other {# generations}}, and then die out completely.',
      { vanishAfter },
    ),
    hint: t('Straight lines do surprising things. Try them in different lengths.'),
    deer: [1, 10],
    edges: 'island',
    judge: ({ settled, population }) => {
      if (settled?.kind !== 'extinct')
        return notYet(
          t('It never dies out: {population, plural, one {# deer is} other {# deer are}} left.', {
            population,
          }),
        );
      const { generation } = settled;
      return {
        solved: generation >= vanishAfter,
        words: t('The last deer is gone at generation {generation, number}.', { generation }),
      };
    },
  },
  'long-life': {
    title: t('The longest life'),
    task: t(
      'Place exactly five deer. How long can you keep the forest changing? Reach {longLife, plural, one {# generation} other {# generations}} to win.',
      { longLife },
    ),
    hint: t('Keep all five touching, in a lopsided shape that fits a 3 × 3 square.'),
    deer: [5, 5],
    side: 96,
    edges: 'island',
    judge: ({ settled }) => {
      const generation = settled?.generation ?? mostGenerations;
      return {
        solved: generation >= longLife,
        words: t('The forest keeps changing until generation {generation, number}.', { generation }),
      };
    },
  },
} satisfies Record<string, Challenge>;

export type ChallengeId = keyof typeof definitions;
export const challenges: Record<ChallengeId, Challenge> = definitions;
export const challengeIds = Object.keys(challenges) as ChallengeId[];

/** Two cells between them keep a design from spoiling the given deer before they have moved. */
export const isClosed = ({ given = [] }: Challenge, [x, y]: Cell): boolean =>
  given.some((cell) => Math.abs(cell[0] - x) <= 2 && Math.abs(cell[1] - y) <= 2);

const marginOf = (side: number, inner: number) => (side - inner) >> 1;

export function startOf({ edges, side = usualSide, given = [] }: Challenge, design: readonly Cell[]): Start {
  const margin = marginOf(side, designGrid.width);
  return { grid: { width: side, height: side, edges }, cells: moved([...given, ...design], margin, margin) };
}

/** The inverse of `startOf`: returns the student's deer in a forest, wherever in it they were drawn. */
export function designIn({ given = [] }: Challenge, forest: Forest): Cell[] {
  const [left, top] = [marginOf(forest.width, designGrid.width), marginOf(forest.height, designGrid.height)];
  return moved(liveCells(forest), -left, -top).filter(
    ([x, y]) => !given.some((cell) => cell[0] === x && cell[1] === y),
  );
}

/** Returns why the design cannot be run, if it cannot. */
export function faultOf(challenge: Challenge, design: readonly Cell[]): string | undefined {
  const {
    deer: [least, most],
    side = usualSide,
  } = challenge;
  const count = design.length;
  if (count < least || count > most) {
    return least === most
      ? t('You have placed {count, plural, one {# deer} other {# deer}}. You need exactly {least}.', {
          count,
          least,
        })
      : t('You have placed {count, plural, one {# deer} other {# deer}}. You need from {least} to {most}.', {
          count,
          least,
          most,
        });
  }
  if (design.some((cell) => isClosed(challenge, cell)))
    return t('Some of your deer are too close to the glider. Leave two cells clear around it.');
  const margin = marginOf(side, designGrid.width);
  const fits = design.flat().every((at) => at >= -margin && at < side - margin);
  return fits
    ? undefined
    : t('Your deer must fit in a forest of {side} × {side}. Move them nearer to the middle.', { side });
}

export function judge(challenge: Challenge, design: readonly Cell[]): Judgement {
  const fault = faultOf(challenge, design);
  if (fault) return notYet(fault);
  const start = startOf(challenge, design);
  return challenge.judge({ first: forestAt(start), ...runToEnd(forestAt(start)) });
}
