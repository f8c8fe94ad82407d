// What a board is asked to show.
import type { Look } from '@deerwood/shared/game/looks';
import type { Forest } from '@deerwood/shared/life/forest';
import type { Patch } from '@deerwood/shared/rounds/live/meadows';

export interface ShownColony extends Look {
  id: number;
  /** Empty for a colony that should have no label. */
  name: string;
  /** Shown beside the name. */
  place?: number;
}

/** Both are written `#rrggbb`. Without `deer` the cell's deer is not drawn; without `ground` it is woods. */
export interface CellStyle {
  deer?: string;
  ground?: string;
}

/** Replaces the colonies' colours, borders and names, to show ages or fates instead. */
export interface CellColouring {
  /** At most 256. */
  styles: readonly CellStyle[];
  /** Returns a place in `styles`. It is asked about every visible cell, so it must be quick. */
  styleAt(x: number, y: number, alive: boolean): number;
}

export interface ShownMeadow extends Patch {
  /** A colony, or 0 for nobody. Without it, whoever has most land there now. */
  holder?: number;
}

export interface Scene {
  forest: Forest;
  colonies?: readonly ShownColony[];
  /** The viewer's own colony. */
  you?: number;
  /** The colony that wears the crown. */
  leader?: number;
  /** No colony has a label, not even the viewer's. */
  unlabelled?: boolean;
  /** Every name is shown, and large, for a room to read. */
  forAudience?: boolean;
  colouring?: CellColouring;
  /** One that changes hands from one scene to the next is shown being captured. */
  meadows?: readonly ShownMeadow[];
  /** Where the meadows will bloom next. */
  nextMeadows?: { announced: readonly Patch[]; secondsLeft: number };
}
