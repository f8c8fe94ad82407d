import { claimLand, createForest, landAt } from '@deerwood/shared/life/forest';
import { cellAt } from '@deerwood/shared/life/grid';
import { seededRandom } from '@deerwood/shared/life/random';
import { expect, test } from 'vitest';
import { Camera } from './camera';
import { layOutLabels, overlap, piecesToLabel } from './label-layout';
import { viewOf } from './view';

function forestOf(ownerAt) {
  const forest = createForest({ width: 240, height: 135 });
  for (let y = 0; y < 135; y++) for (let x = 0; x < 240; x++) claimLand(forest, x, y, ownerAt(x, y));
  return forest;
}

function viewOver(forest, width, height, aim = (_camera) => {}) {
  const camera = new Camera(
    () => {},
    () => undefined,
  );
  camera.setGrid(forest);
  camera.resize(width, height);
  aim(camera);
  return viewOf(camera, 1);
}

const requestsFor = (count) =>
  Array.from({ length: count }, (_, i) => ({ colony: i + 1, width: 120, height: 26, essential: i === 0 }));
const thirtyPlots = (x, y) => 1 + Math.floor(x / 40) + 6 * Math.floor(y / 27);

test.each([
  [1280, 720],
  [1920, 1080],
  [360, 740],
])('at %i × %i labels lie on their own land, apart and in sight', (width, height) => {
  const forest = forestOf(thirtyPlots);
  const view = viewOver(forest, width, height);
  const random = seededRandom(1);
  let labels = [];
  for (let turn = 0; turn < 12; turn++) {
    labels = layOutLabels(forest, view, requestsFor(30), labels);
    expect(labels[0]).toMatchObject({ colony: 1, named: true });
    expect(labels.length).toBeGreaterThanOrEqual(width > 1000 ? 30 : 20);
    for (const { colony, anchor, box } of labels) {
      if (turn === 0) expect(landAt(forest, ...cellAt(forest, ...anchor))).toBe(colony);
      expect(labels.filter((other) => overlap(box, other.box))).toHaveLength(1);
      expect(
        Math.min(box.left, box.top, width - box.left - box.width, height - box.top - box.height),
      ).toBeGreaterThanOrEqual(0);
    }
    for (let i = 0; i < 40; i++) {
      const [left, top] = [Math.floor(random() * 228), Math.floor(random() * 123)];
      const colony = landAt(forest, left, top);
      for (let cell = 0; cell < 144; cell++)
        claimLand(forest, left + (cell % 12), top + Math.floor(cell / 12), colony);
    }
  }
});

test('a label stays put while its border shifts, and moves when its ground is lost', () => {
  const upTo = (border) => forestOf((x) => (x < border ? 1 : 2));
  const view = viewOver(upTo(120), 1200, 675);
  const first = layOutLabels(upTo(120), view, requestsFor(2), []);
  expect(layOutLabels(upTo(105), view, requestsFor(2), first)).toEqual(first);
  expect(layOutLabels(upTo(40), view, requestsFor(2), first)[0].anchor[0]).toBeLessThan(40);
});

test('a label stands above a home, leaving it clear for the first deer', () => {
  const forest = forestOf((x, y) => Number(Math.abs(x - 50) <= 3 && Math.abs(y - 50) <= 3));
  const view = viewOver(forest, 800, 600, (camera) => camera.lookAt([50, 50], { zoom: 20, instant: true }));
  const [{ box }] = layOutLabels(forest, view, requestsFor(1), []);
  expect(box.top + box.height).toBeLessThan(view.yOf(47));
  expect(box.left + box.width / 2).toBeCloseTo(400);
});

test('labels keep out from under panels', () => {
  const forest = forestOf(thirtyPlots);
  const view = viewOver(forest, 1280, 720, (camera) => {
    camera.setInsets({ right: 300 });
    camera.zoomBy(3, { instant: true });
  });
  const labels = layOutLabels(forest, view, requestsFor(30), []);
  expect(labels.length).toBeGreaterThan(3);
  for (const { box } of labels) expect(box.left + box.width).toBeLessThanOrEqual(980);
});

test('a sliver of land gets an emblem without a name', () => {
  const forest = forestOf((x, y) => (x < 12 && y < 12 ? 2 : 1));
  const labels = layOutLabels(forest, viewOver(forest, 1200, 675), requestsFor(2), []);
  expect(labels.map(({ named }) => named)).toEqual([true, false]);
});

test('the name goes on the largest piece of land, and an emblem on another large one', () => {
  const forest = forestOf((x, y) => Number(x < 90 || (x > 150 && y < 60) || (x > 230 && y > 130)));
  const labels = layOutLabels(forest, viewOver(forest, 1200, 675), requestsFor(1), []);
  expect(labels.map(({ named, anchor }) => [named, anchor[0] < 90])).toEqual([
    [true, true],
    [false, false],
  ]);
});

test('a label moves out from under a panel', () => {
  const forest = forestOf((x) => (x < 120 ? 1 : 2));
  const view = viewOver(forest, 1200, 675);
  const first = layOutLabels(forest, view, requestsFor(2), []);
  const panel = first[1].box;
  const moved = layOutLabels(forest, { ...view, covers: [panel] }, requestsFor(2), first);
  expect(moved.map(({ colony, box }) => [colony, overlap(box, panel)])).toEqual([
    [1, false],
    [2, false],
  ]);
});

test('land that a moving camera has left behind gets no label, though its pieces are still in use', () => {
  const forest = forestOf(thirtyPlots);
  const pieces = piecesToLabel(forest, viewOver(forest, 1200, 675));
  const close = viewOver(forest, 1200, 675, (camera) => camera.lookAt([20, 13], { zoom: 40, instant: true }));
  expect(layOutLabels(forest, close, requestsFor(30), [], [], pieces).map(({ colony }) => colony)).toEqual([
    1,
  ]);
});
