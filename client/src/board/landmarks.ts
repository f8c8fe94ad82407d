// What lies over the forest and can be placed on without: meadows, names, and the badges beside the names.
import type { Bounds } from '@deerwood/shared/life/cells';
import type { Point } from './camera';
import { createCollage } from './collage';
import { createDecals } from './decals';
import { createLabelPainter } from './label-painter';
import { createMeadowPainter } from './meadow-painter';
import type { Landmarks } from './near-painter';
import type { PaintState } from './paint-state';
import { createRankBadgePainter } from './rank-badges';
import type { View } from './view';

/** Returns a stretched picture's view as it would look unstretched. In that, a meadow keeps its size during a zoom. */
function unstretched(state: PaintState, picture: View): PaintState {
  const share = picture.density / state.density;
  const shrunk = ({ left, top, width, height }: Bounds) => ({
    left: left * share,
    top: top * share,
    width: width * share,
    height: height * share,
  });
  return {
    ...state,
    ...picture,
    density: state.density,
    cellSize: state.cellSize * share,
    frame: shrunk(picture.frame),
    clearArea: shrunk(picture.clearArea),
    xOf: (column) => picture.xOf(column) * share,
    yOf: (row) => picture.yOf(row) * share,
  };
}

export function createLandmarks(
  pointer: () => Point | undefined,
  redraw: () => void,
  signal: AbortSignal,
): Landmarks {
  const addMeadows = createMeadowPainter();
  const addLabels = createLabelPainter(pointer, redraw, signal);
  const addRankBadges = createRankBadgePainter();
  const coatOf = createDecals();
  let keys: ReadonlySet<string> = new Set();

  return (state, picture) => {
    const stretch = picture ? state.density / picture.density : 1;
    const groundState = picture && stretch !== 1 ? unstretched(state, picture) : state;
    const ground = createCollage(groundState, picture && keys);
    // Meadows are stretched with the forest, but words stay as they are.
    const words = stretch === 1 ? ground : createCollage(state);
    const animated = [addMeadows(ground, groundState), addLabels(words, state), addRankBadges(words, state)];
    keys = ground.keys;
    return {
      coat: picture && coatOf(ground.decals, picture),
      overlay(context) {
        ground.paintLoose(context, stretch);
        if (words !== ground) words.paintLoose(context);
        return animated.includes(true);
      },
    };
  };
}
