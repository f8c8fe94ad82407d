// Where a player's view begins: on their home, on their frontier, or for a latecomer somewhere quiet.

import type { Cell } from '@deerwood/shared/life/cells';
import { type Forest, isAlive, landAt } from '@deerwood/shared/life/forest';
import { wild } from '@deerwood/shared/life/ledger';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import type { Colony } from '@deerwood/shared/rounds/round-base';
import type { Camera } from '../board/camera';
import { woodsFor } from '../board/woods';

const districtSide = 18;
/** A deer nearby is far more trouble than a cell of someone's land. */
const deerWeight = 10;
/** About how much of the window's height the panels take. */
const panelsPx = 190;

/** The middle of the district with fewest deer and least claimed land. */
function quietSpot(forest: Forest): Cell {
  let best = { cell: [0, 0] as Cell, noise: Infinity };
  for (let top = 0; top + districtSide <= forest.height; top += districtSide / 2) {
    for (let left = 0; left + districtSide <= forest.width; left += districtSide / 2) {
      let noise = 0;
      for (let y = top; y < top + districtSide; y++) {
        for (let x = left; x < left + districtSide; x++) {
          noise += isAlive(forest, x, y) ? deerWeight : Number(landAt(forest, x, y) !== wild);
        }
      }
      if (noise < best.noise) best = { cell: [left + districtSide / 2, top + districtSide / 2], noise };
    }
  }
  return best.cell;
}

/** Close enough for deer to be deer, and far enough to see the edge of a home's reach. */
const zoomFor = (width: number, height: number) => Math.max(12, Math.min(24, Math.min(width, height) / 32));

export const playingZoom = ({ clearArea }: Camera): number => zoomFor(clearArea.width, clearArea.height);

/** Draws the woods of a player's first view ahead of time. Call it while the page is waiting for the server anyway. */
export function prepareWoods(): void {
  woodsFor(zoomFor(innerWidth, innerHeight - panelsPx) * devicePixelRatio);
}

export function openView(camera: Camera, { forest }: ForestRound, colony: Colony): void {
  const look = { zoom: playingZoom(camera), instant: true };
  if (forest.generation === 0 && colony.home) camera.lookAt(colony.home, look);
  else if (!camera.follow(colony.id, look)) camera.lookAt(quietSpot(forest), look);
  camera.following = colony.id;
}
