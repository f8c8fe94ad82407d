// The words of the tray, the ghost and a player's own stamps.

import type { Cell } from '@deerwood/shared/life/cells';
import type { PlacementRefusal } from '@deerwood/shared/rounds/live/placement';

export const text = {
  supply: 'deer ready',
  stamps: 'Stamps',
  stampWords: {
    'r-pentomino': ['R-pentomino', 'spreads'],
    glider: ['Glider', 'travels'],
    'pi-heptomino': ['Pi', 'bursts'],
    'lightweight-spaceship': ['Spaceship', 'races'],
    acorn: ['Acorn', 'grows'],
    block: ['Block', 'stays'],
  },
  ownStamp: 'yours',
  draw: ['Draw', 'your own'],
  paste: ['Paste', 'a pattern'],
  turn: 'Turn (R)',
  flip: 'Flip (F)',
  pingHint: 'Now pick the place.',
  drawHint: 'Draw deer in the forest. No rival sees them until you release them.',
  release: (count: number) => `Release ${count} deer`,
  clear: 'Clear',
  keep: 'Save as stamp',
  forget: 'Delete this stamp',
  ghost: {
    mouse: (count: number) => `${count} deer · R to turn`,
    touch: 'Tap again to place',
    keyboard: 'Enter to place · R to turn',
    draft: (count: number) => `${count} deer`,
  },
  ghostRefusals: {
    notNow: 'Not now',
    notPlaying: 'Not now',
    offForest: 'Over the edge',
    outOfReach: 'Too far from your land',
    tooSpreadOut: 'Too spread out',
    occupied: 'Deer are there already',
    shortOfSupply: 'Not enough deer yet',
  } satisfies Record<PlacementRefusal, string>,
  cursor: {
    nobodys: 'nobody’s land',
    yours: 'your land',
    theirs: (name: string) => `land of ${name}`,
    cell: ([x, y]: Cell, deer: boolean, whose: string, refusal?: string) =>
      `${deer ? 'A deer' : 'Empty'}, ${whose}. ${refusal ? `${refusal}. ` : ''}Column ${x + 1}, row ${y + 1}.`,
  },
  own: {
    title: 'A stamp of your own',
    pattern: 'Paste a pattern from the LifeWiki, Golly or a spreadsheet',
    name: 'Name of the stamp',
    usualName: 'My stamp',
    save: 'Keep this stamp',
    empty: 'There are no deer in that pattern.',
    tooMany: (deer: number, most: number) =>
      `That pattern has ${deer} deer, and you can never place more than ${most} at once.`,
    tooWide: (side: number) => `A stamp must fit in ${side} × ${side} cells.`,
    otherRule: (rule: string) =>
      `This pattern was made for the rule ${rule}, so it may behave differently here.`,
    full: (most: number) => `You can keep ${most} stamps. Delete one first.`,
    count: (deer: number) => `${deer} deer`,
  },
};
