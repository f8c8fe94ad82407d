import { createForest } from '@deerwood/shared/life/forest';
import { expect, test } from 'vitest';
import { Camera } from './camera';
import { createCollage } from './collage';
import { viewOf } from './view';

const sprite = { id: 1, sheet: {}, width: 20, height: 20, bitmap: {} };

/** The whole forest is in sight, from x = 100 to x = 300. */
function stateOf({ edges = 'torus', moving = false, shift = 0 } = {}) {
  const forest = createForest({ width: 20, height: 20, edges });
  const camera = new Camera(
    () => {},
    () => undefined,
  );
  camera.setGrid(forest);
  camera.resize(400, 400);
  const view = viewOf(camera, 1, 10);
  return { ...view, origin: [view.origin[0] + shift, view.origin[1]], forest, moving };
}

function stickAt(collage, ...lefts) {
  for (const left of lefts) collage.stick(sprite, left, 200);
  return collage.decals.map(({ left }) => left);
}

test('without a picture nothing is a decal', () => {
  expect(stickAt(createCollage(stateOf()), 150)).toEqual([]);
});

test('what is fading stays loose, and so does whatever lies on something loose', () => {
  const collage = createCollage(stateOf(), new Set());
  collage.stick(sprite, 110, 200, 0.5);
  collage.draw(250, 210, 10, () => {});
  expect(stickAt(collage, 125, 140, 180, 255)).toEqual([180]);
});

test('what hangs over an island’s shore stays loose', () => {
  expect(stickAt(createCollage(stateOf({ edges: 'island' }), new Set()), 99, 150, 281)).toEqual([150]);
});

test('under a moving camera only what has kept its place in the forest is a decal', () => {
  const before = createCollage(stateOf(), new Set());
  stickAt(before, 110, 200);
  expect(stickAt(createCollage(stateOf({ moving: true, shift: 7 }), before.keys), 110, 207)).toEqual([207]);
});
