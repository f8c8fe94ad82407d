import { expect, test } from 'vitest';
import { Camera } from './camera';
import { contains, discsOf, viewOf } from './view';

function phoneOver(edges) {
  const camera = new Camera(
    () => {},
    () => undefined,
  );
  camera.setGrid({ width: 96, height: 54, edges });
  camera.resize(360, 640);
  camera.setInsets({ top: 60, bottom: 120 });
  return camera;
}

test('at any zoom, and wherever it is panned to, no cell of a torus is in the frame twice', () => {
  const camera = phoneOver('torus');
  for (let move = 0; move < 40; move++) {
    camera.panBy(53.3, -71.7, { instant: true });
    const view = viewOf(camera, 2);
    const whole = 96 * view.cellSize <= 360;
    for (const centre of [
      [0, 0],
      [48, 27],
      [95, 53],
    ]) {
      const shown = discsOf(view, { centre, radius: 0 }).filter(([x, y]) =>
        contains(view.frame, [x + 0.01, y + 0.01]),
      );
      expect(shown.length).toBeLessThanOrEqual(1);
      if (whole) expect(shown).toHaveLength(1);
    }
    expect(view.frame.height).toBeCloseTo(Math.min(640, 54 * view.cellSize), 0);
    if (move >= 10) camera.zoomBy(1.06, { instant: true });
  }
});

test('a torus rolls through a frame that stands still between the panels', () => {
  const camera = phoneOver('torus');
  const before = viewOf(camera, 2);
  camera.panBy(0, 150, { instant: true });
  const after = viewOf(camera, 2);
  expect(after.frame).toEqual(before.frame);
  expect(after.frame.top + after.frame.height / 2).toBeCloseTo(290, 0);
  expect([before.visible.top, after.visible.top]).toEqual([0, -40]);
});

test('a patch on the seam shows on both sides of a torus, and on one side of an island', () => {
  const sidesOn = (edges) => discsOf(viewOf(phoneOver(edges), 1), { centre: [1, 27], radius: 5 }).length;
  expect([sidesOn('torus'), sidesOn('island')]).toEqual([2, 1]);
});
