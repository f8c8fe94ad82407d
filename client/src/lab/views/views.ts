// The ways of seeing a forest: its deer, their ages, what happens next, and the numbers behind it.
import { oldestAge } from '@deerwood/shared/lab/timeline';
import { deerMapOf, lastFateAt, replaceContents } from '@deerwood/shared/life/deer-map';
import { countNeighbours, createForest, type Forest, isAlive } from '@deerwood/shared/life/forest';
import { stepLife } from '@deerwood/shared/life/step-life';
import { cellText } from '../../board/overlays';
import type { Overlay } from '../../board/paint-state';
import type { CellColouring, CellStyle } from '../../board/scene';
import type { Theme } from '../../ui/theme';

export const viewNames = ['deer', 'age', 'next', 'bits', 'neighbours'] as const;
type ViewName = (typeof viewNames)[number];

/** Each step is twice as long as the last: 0, 1, 2 to 3, 4 to 7, and so on. */
export const ageColours: Record<Theme, string[]> = {
  dusk: ['#fff7b0', '#ffd23f', '#ff9f45', '#ff6f7d', '#e07bf0', '#9d96ff', '#55b8ff'],
  daylight: ['#c98a00', '#d96400', '#d2351f', '#b8175c', '#8a1fa0', '#4a34b0', '#0b3f78'],
};
const ageSteps = Uint8Array.from({ length: oldestAge + 1 }, (_, age) => 32 - Math.clz32(age));

export const fateStyles = {
  dusk: {
    empty: {},
    survives: { deer: '#f4eedb' },
    born: { ground: '#2c8a48' },
    lonely: { deer: '#dff1ff', ground: '#1f62a8' },
    overcrowded: { deer: '#ffe6df', ground: '#c2452c' },
  },
  daylight: {
    empty: {},
    survives: { deer: '#26301f' },
    born: { ground: '#6fd086' },
    lonely: { deer: '#0b3566', ground: '#9ccdff' },
    overcrowded: { deer: '#64150a', ground: '#ff8f78' },
  },
} satisfies Record<Theme, Record<string, CellStyle>>;
const fatePlaces = { empty: 0, survives: 1, born: 2, lonely: 3, overcrowded: 4 };

const paper = {
  dusk: {
    empty: '#13241b',
    filled: '#f4bb4f',
    faint: '#7d9484',
    quiet: '#66766a',
    lit: ['#ffd970', '#6e4f0c'],
  },
  daylight: {
    empty: '#fdfbf1',
    filled: '#f2b53f',
    faint: '#6d7868',
    quiet: '#9aa58e',
    lit: ['#8f2f00', '#ffcf5e'],
  },
};
const onFilled = '#231902';

interface ViewStyle {
  colouring?: CellColouring;
  overlay?: Overlay;
}

/** The next generation is worked out in a spare forest, which is kept for as long as the forest is. */
const spares = new WeakMap<Forest, Forest>();

function stepAhead(forest: Forest): Forest {
  const ahead = spares.get(forest) ?? createForest(forest);
  spares.set(forest, ahead);
  replaceContents(ahead, { generation: 0, deer: deerMapOf(forest) });
  stepLife(ahead);
  return ahead;
}

/** Without `ages`, every deer is new. */
export function styleOf(view: ViewName, forest: Forest, theme: Theme, ages?: Uint8Array): ViewStyle {
  switch (view) {
    case 'deer':
      return {};
    case 'age':
      return {
        colouring: {
          styles: ageColours[theme].map((deer) => ({ deer })),
          styleAt: (x, y, alive) => (alive && ages ? ageSteps[ages[y * forest.width + x]!]! : 0),
        },
      };
    case 'next': {
      const ahead = stepAhead(forest);
      return {
        colouring: {
          styles: Object.values(fateStyles[theme]),
          styleAt: (x, y) => fatePlaces[lastFateAt(ahead, x, y)],
        },
        overlay: cellText((x, y) => (lastFateAt(ahead, x, y) === 'born' ? '+' : undefined)),
      };
    }
    case 'bits':
    case 'neighbours': {
      const { empty, filled, faint } = paper[theme];
      const numberAt = (x: number, y: number) =>
        view === 'bits' ? Number(isAlive(forest, x, y)) : countNeighbours(forest, x, y);
      return {
        colouring: {
          styles: [{ ground: empty }, { ground: filled }],
          styleAt: (_x, _y, alive) => Number(alive),
        },
        overlay: cellText(
          (x, y) => String(numberAt(x, y)),
          (x, y) => (isAlive(forest, x, y) ? onFilled : numberAt(x, y) === 0 ? faint : undefined),
        ),
      };
    }
  }
}

/** These deer stand on gold, and all the others fade. Pre: each is given as `y * width + x`. */
export function lightUp(cells: Int32Array, forest: Forest, theme: Theme): ViewStyle {
  const lit = new Uint8Array(forest.land.length);
  for (const cell of cells) lit[cell] = 1;
  const {
    quiet,
    lit: [deer, ground],
  } = paper[theme];
  const styles = [{ deer: quiet }, { deer, ground }];
  return { colouring: { styles, styleAt: (x, y) => lit[y * forest.width + x]! } };
}
