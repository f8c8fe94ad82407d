// What a board is asked to show.
import type { Forest } from '@deerwood/shared/life/forest';

export interface ShownColony {
  id: number;
  /** A place in the palette. */
  colour: number;
  /** Empty for a colony that should have no label. */
  name: string;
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

export interface Scene {
  forest: Forest;
  colonies?: readonly ShownColony[];
  /** The viewer's own colony. */
  you?: number;
  colouring?: CellColouring;
}
