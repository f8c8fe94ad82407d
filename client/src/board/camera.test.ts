import { claimLand, createForest, placeDeer } from '@deerwood/shared/life/forest';
import { expect, test } from 'vitest';
import { Camera, closestZoom } from './camera';
import { locateFrontier } from './frontier';
import { viewOf } from './view';

function cameraOver(edges = 'torus') {
  const forest = createForest({ width: 100, height: 50, edges });
  const camera = new Camera(
    () => {},
    (colony) => locateFrontier(forest, colony),
  );
  camera.setGrid(forest);
  camera.resize(1000, 600);
  return { camera, forest };
}
const near = (...values) => values.map((value) => expect.closeTo(value, 6));
const instant = true;

test('it starts on the whole forest, and stays so as the board changes size', () => {
  const { camera } = cameraOver();
  expect(camera.pose).toEqual({ x: 50, y: 25, zoom: 10 });
  camera.resize(2000, 600);
  expect(camera.pose.zoom).toBe(12);
});

test('it centres and fits in the area that panels leave clear', () => {
  const { camera } = cameraOver();
  camera.setInsets({ right: 500, top: 100 });
  expect(camera.positionAt([250, 350])).toEqual([50, 25]);
  expect(camera.pose.zoom).toBe(5);
});

test('a look asked for before the board has a size is kept', () => {
  const camera = new Camera(
    () => {},
    () => undefined,
  );
  camera.setGrid({ width: 100, height: 50, edges: 'island' });
  camera.lookAt([10, 20], { zoom: 24, instant });
  camera.resize(1000, 600);
  expect(camera.pose).toEqual({ x: 10.5, y: 20.5, zoom: 24 });
});

test('what is zoomed about stays under the pointer through the whole glide', () => {
  const { camera } = cameraOver();
  const under = camera.positionAt([120, 480]);
  camera.zoomBy(3, { about: [120, 480] });
  let frames = 0;
  for (; camera.advance(16); frames++) expect(camera.positionAt([120, 480])).toEqual(near(...under));
  expect(frames).toBeGreaterThan(5);
  expect(camera.pose.zoom).toBe(30);
});

test('zoom stops at the whole forest and at the closest view', () => {
  const { camera } = cameraOver();
  camera.zoomBy(1000, { instant });
  expect(camera.pose.zoom).toBe(closestZoom);
  camera.zoomBy(0.0001, { instant });
  expect(camera.pose.zoom).toBe(10);
});

test('on a torus it takes the short way across the seam', () => {
  const { camera } = cameraOver();
  camera.lookAt([95, 25], { instant });
  camera.lookAt([2, 25], { instant });
  expect(camera.pose.x).toBe(102.5);
});

test('an island cannot be panned out of sight', () => {
  const { camera } = cameraOver('island');
  camera.panBy(1e6, -1e6, { instant });
  expect(camera.pose).toMatchObject({ x: 0, y: 50 });
});

test('revealing a cell moves the view only when the cell is near its edge', () => {
  const { camera } = cameraOver();
  camera.lookAt([50, 25], { zoom: 50, instant });
  camera.reveal([55, 25]);
  camera.advance(Infinity);
  expect(camera.pose.x).toBe(50.5);
  camera.reveal([60, 25]);
  camera.advance(Infinity);
  expect(camera.pose.x).toBeCloseTo(53.5);
});

test('a herd is found across the seam, and deer outweigh empty land', () => {
  const { camera, forest } = cameraOver();
  expect(camera.follow(1)).toBe(false);
  for (let x = 40; x < 48; x++) claimLand(forest, x, 30, 1);
  for (const x of [98, 99, 0, 1, 2]) placeDeer(forest, x, 7, 1);
  expect(locateFrontier(forest, 1)).toEqual([0, 7]);
});

test('following survives a zoom and ends with a pan', () => {
  const { camera } = cameraOver();
  camera.follow(1);
  camera.zoomBy(2);
  expect(camera.following).toBe(1);
  camera.panBy(5, 0);
  expect(camera.following).toBeUndefined();
});

function followingCamera() {
  const { camera, forest } = cameraOver();
  for (const x of [10, 11, 12]) placeDeer(forest, x, 20, 1);
  camera.follow(1, { zoom: 20, instant });
  for (let x = 36; x < 45; x++) placeDeer(forest, x, 20, 1);
  return camera;
}

test('a following camera drifts to where the frontier has gone', () => {
  const camera = followingCamera();
  camera.keepUp();
  camera.advance(Infinity);
  expect(camera.pose.x).toBe(40.5);
});

test.each(['finger', 'ghost'])('it never moves under a %s, and stops at once for one', (by) => {
  const camera = followingCamera();
  camera.hold(by, true);
  camera.keepUp();
  expect(camera.advance(100)).toBe(false);
  camera.hold(by, false);
  camera.keepUp();
  expect(camera.advance(100)).toBe(true);
  const { x } = camera.pose;
  camera.hold(by, true);
  camera.advance(Infinity);
  expect([camera.pose.x, camera.following]).toEqual([x, 1]);
});

test('a view puts the edges of cells on device pixels', () => {
  const { camera } = cameraOver();
  camera.lookAt([3, 3], { zoom: 13.37, instant });
  const view = viewOf(camera, 1.25);
  for (let x = -40; x < 40; x++) expect(view.xOf(x) * 1.25).toBeCloseTo(Math.round(view.xOf(x) * 1.25), 9);
});

test('a panel that grows does not move the forest under a finger', () => {
  const camera = new Camera(
    () => {},
    () => undefined,
  );
  camera.setGrid({ width: 96, height: 54, edges: 'torus' });
  camera.resize(375, 667);
  camera.lookAt([20, 20], { zoom: 16, instant: true });
  const underFinger = camera.positionAt([100, 300]);
  camera.setInsets({ top: 32, bottom: 160 });
  expect(camera.positionAt([100, 300])).toEqual(underFinger);
});

test.each([12.25, 49, 12.6, 15.4])('a glide that only pans keeps a zoom of %f to the last bit', (zoom) => {
  const { camera } = cameraOver();
  camera.lookAt([0, 0], { zoom, instant });
  camera.panBy(200, 0);
  expect(camera.advance(16)).toBe(true);
  expect(camera.pose.zoom).toBe(zoom);
});
