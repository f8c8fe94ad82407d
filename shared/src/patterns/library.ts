// Well-known patterns of Life (B3/S23).
import { t } from '../i18n';
import { type Cell, cellsOf } from '../life/cells';

type Behaviour =
  | { group: 'still-life' }
  | { group: 'oscillator'; period: number }
  /** After `period` generations it has moved by `shift`, as it is drawn here. */
  | { group: 'spaceship'; period: number; shift: Cell }
  /** On an endless plane, the first generation at which all that is left repeats, and the deer there are then. */
  | { group: 'methuselah'; lifespan: number; finalPopulation: number }
  /** One glider leaves every `period` generations. */
  | { group: 'gun'; period: number };

export type PatternGroup = Behaviour['group'];

export const groupNames: Record<PatternGroup, string> = {
  'still-life': t('Still lifes'),
  oscillator: t('Oscillators'),
  spaceship: t('Spaceships'),
  methuselah: t('Methuselahs'),
  gun: t('Guns'),
};

const still: Behaviour = { group: 'still-life' };
const repeats = (period: number): Behaviour => ({ group: 'oscillator', period });
const travels = (period: number, ...shift: Cell): Behaviour => ({ group: 'spaceship', period, shift });
const fires = (period: number): Behaviour => ({ group: 'gun', period });
const lasts = (lifespan: number, finalPopulation: number): Behaviour => ({
  group: 'methuselah',
  lifespan,
  finalPopulation,
});

// biome-ignore format: a table reads best with the name, the picture and the sentence on a line each
const entries = {
  block: [t('Block'), still, 'OO OO',
    t('Four deer in a huddle: each has three neighbours, so nobody ever leaves.')],
  beehive: [t('Beehive'), still, '.OO. O..O .OO.',
    t('A ring of six deer that you will find in almost every old forest.')],
  loaf: [t('Loaf'), still, '.OO. O..O .O.O ..O.',
    t('Seven deer that stand for ever in the shape of a slice of bread.')],
  boat: [t('Boat'), still, 'OO. O.O .O.',
    t('The only way for exactly five deer to stand still.')],
  ship: [t('Ship'), still, 'OO. O.O .OO',
    t('A boat with one more deer, and in spite of its name it never goes anywhere.')],
  tub: [t('Tub'), still, '.O. O.O .O.',
    t('Four deer around a hole that is too crowded for a birth.')],
  pond: [t('Pond'), still, '.OO. O..O O..O .OO.',
    t('Eight deer stand in a circle as if they had come to drink.')],
  'long-boat': [t('Long boat'), still, 'OO.. O.O. .O.O ..O.',
    t('A stretched boat: can you make an even longer one?')],
  barge: [t('Barge'), still, '.O.. O.O. .O.O ..O.',
    t('A tub that has been pulled out along its diagonal.')],
  snake: [t('Snake'), still, 'OO.O O.OO',
    t('It has only six deer, yet it hardly ever turns up by chance.')],
  eater: [t('Eater'), still, 'OO.. O.O. ..O. ..OO',
    t('Aim a glider at it just right, and it swallows the glider and mends itself.')],

  blinker: [t('Blinker'), repeats(2), 'OOO',
    t('Three deer in a row flip between lying down and standing up.')],
  toad: [t('Toad'), repeats(2), '.OOO OOO.',
    t('It puffs out and shrinks back, like a toad breathing.')],
  beacon: [t('Beacon'), repeats(2), 'OO.. OO.. ..OO ..OO',
    t('Two blocks touch at a corner, and the two deer in the middle flash on and off.')],
  clock: [t('Clock'), repeats(2), '..O. O.O. .O.O .O..',
    t('Six deer that seem to tick to and fro around their middle.')],
  pulsar: [t('Pulsar'), repeats(3),
    `..OOO...OOO . O....O.O....O O....O.O....O O....O.O....O ..OOO...OOO .
     ..OOO...OOO O....O.O....O O....O.O....O O....O.O....O . ..OOO...OOO`,
    t('A big star that beats once every three generations.')],
  'figure-eight': [t('Figure eight'), repeats(8), 'OOO OOO OOO ...OOO ...OOO ...OOO',
    t('It looks like an 8, and it takes eight generations to come back.')],
  pentadecathlon: [t('Pentadecathlon'), repeats(15), '..O....O.. OO.OOOO.OO ..O....O..',
    t('It grows from a plain row of ten deer, and does a dance of fifteen steps.')],
  'queen-bee-shuttle': [t('Queen bee shuttle'), repeats(30),
    `.........O .......O.O ......O.O OO...O..O...........OO OO....O.O...........OO .......O.O .........O`,
    t('A bee flies to and fro, and two blocks clear away the beehives that she leaves.')],

  glider: [t('Glider'), travels(4, 1, 1), '.O. ..O OOO',
    t('Five deer wriggle one cell along the diagonal every four generations.')],
  'lightweight-spaceship': [t('Lightweight spaceship'), travels(4, 2, 0), 'O..O. ....O O...O .OOOO',
    t('It flies straight, and crosses the forest in half the time that a glider takes.')],
  'middleweight-spaceship': [t('Middleweight spaceship'), travels(4, 2, 0), '..O O...O .....O O....O .OOOOO',
    t('One cell longer than the lightweight spaceship, and just as fast.')],
  'heavyweight-spaceship': [t('Heavyweight spaceship'), travels(4, 2, 0), '..OO O....O ......O O.....O .OOOOOO',
    t('The biggest of its family: make it any longer and it falls apart.')],
  loafer: [t('Loafer'), travels(7, -1, 0),
    '.OO..O.OO O..O..OO .O.O ..O ........O ......OOO .....O ......O .......OO',
    t('It is in no hurry, and pushes a loaf along by one cell every seven generations.')],
  copperhead: [t('Copperhead'), travels(10, 0, -1),
    '.OO..OO ...OO ...OO O.O..O.O O......O . O......O .OO..OO ..OOOO . ...OO ...OO',
    t('People had played Life for over forty years before anyone found this slow crawler.')],

  'r-pentomino': [t('R-pentomino'), lasts(1103, 116), '.OO OO. .O.',
    t('Just five deer, but they run wild for more than a thousand generations.')],
  'pi-heptomino': [t('Pi-heptomino'), lasts(173, 55), 'OOO O.O O.O',
    t('A little arch that bursts open, always the same on its left and its right.')],
  'b-heptomino': [t('B-heptomino'), lasts(148, 28), 'O.OO OOO. .O..',
    t('It charges forwards, drops blocks behind it and lets two gliders go.')],
  herschel: [t('Herschel'), lasts(128, 24), 'O.. OOO O.O ..O',
    t('People who build machines in Life steer this shape along tracks, like a train.')],
  thunderbird: [t('Thunderbird'), lasts(243, 46), 'OOO . .O .O .O',
    t('Two short lines that spread their wings into a mirror picture.')],
  diehard: [t('Diehard'), lasts(130, 0), '......O. OO...... .O...OOO',
    t('It struggles on for 130 generations, and then every last deer is gone.')],
  acorn: [t('Acorn'), lasts(5206, 633), '.O..... ...O... OO..OOO',
    t('Seven deer that grow into a whole wood, over more than five thousand generations.')],

  'gosper-glider-gun': [t('Gosper glider gun'), fires(30),
    `........................O
     ......................O.O
     ............OO......OO............OO
     ...........O...O....OO............OO
     OO........O.....O...OO
     OO........O...O.OO....O.O
     ..........O.....O.......O
     ...........O...O
     ............OO`,
    t('It makes a glider every 30 generations, which proved that a pattern can grow for ever.')],
  'simkin-glider-gun': [t('Simkin glider gun'), fires(120),
    `OO.....OO OO.....OO . ....OO ....OO . . . .
     ......................OO.OO
     .....................O.....O
     .....................O......O..OO
     .....................OOO...O...OO
     ..........................O . . .
     ....................OO
     ....................O
     .....................OOO
     .......................O`,
    t('Two Herschels chase each other round a track, and a glider escapes every 120 generations.')],
} satisfies Record<string, [name: string, behaviour: Behaviour, picture: string, description: string]>;

export type PatternId = keyof typeof entries;

export type LibraryPattern = Behaviour & {
  id: PatternId;
  name: string;
  /** The least x and y are 0. */
  cells: readonly Cell[];
  description: string;
};

export function libraryPattern(id: PatternId): LibraryPattern {
  const [name, behaviour, picture, description] = entries[id];
  return { id, name, ...behaviour, cells: cellsOf(picture), description };
}

/** Every pattern, group by group. */
export const library: readonly LibraryPattern[] = (Object.keys(entries) as PatternId[]).map(libraryPattern);
