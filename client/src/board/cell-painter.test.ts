import { copyForest, createForest, landAt, placeDeer } from '@deerwood/shared/life/forest';
import { cellAt, offsetBetween } from '@deerwood/shared/life/grid';
import { below, seededRandom } from '@deerwood/shared/life/random';
import { step } from '@deerwood/shared/life/step';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Camera } from './camera';
import { createCellPainter } from './cell-painter';
import { Rasterizer } from './cell-rasterizer';
import { createDecals } from './decals';
import { fullGrown } from './deer-atlas';
import { mixInks } from './inks';
import { directions, shownBorders, surveyLand } from './land-survey';
import { blend, pixelOf } from './pixels';
import { cellsInReach } from './reach-overlay';
import { createSlidingBitmap } from './sliding-bitmap';
import { viewOf } from './view';

const colonies = [1, 2, 3].map((id) => ({ id, colour: id, texture: id, emblem: id, name: '' }));

function busyForest(edges) {
  const forest = createForest({ width: 37, height: 21, edges });
  const random = seededRandom(5);
  for (let i = 0; i < 300; i++) placeDeer(forest, below(random, 37), below(random, 21), below(random, 4));
  return forest;
}

/** A camera on the forest's corner. */
function cameraOver(forest) {
  const camera = new Camera(
    () => {},
    () => undefined,
  );
  camera.setGrid(forest);
  camera.resize(200, 120);
  camera.lookAt([0, 0], { zoom: 11.3, instant: true });
  return camera;
}

/** A painter with square deer. */
function painterOf(scene) {
  const picture = createSlidingBitmap(200, 120);
  const paint = createCellPainter(picture, createSlidingBitmap(200, 120), {
    scale: 11.3,
    density: 1,
    inks: mixInks(scene, 'dusk'),
    woods: { pixelsPerCell: 4, side: 16, shades: Uint8Array.from({ length: 256 }, (_, i) => i) },
    atlas: { side: 11, masks: Uint8Array.from({ length: 484 }, (_, i) => 63 + 64 * Math.floor(i / 121)) },
    lineInk: pixelOf('#ffffff'),
    veilInk: pixelOf('#000000'),
    veilAmount: 128,
    outside: pixelOf('#0000ff'),
  });
  return { picture, paint };
}

describe.each(['torus', 'island'])('%s', (edges) => {
  test.each(['eased', 'at once'])(
    'painting only the changes, %s, while running and panning, is as good as painting afresh',
    (pace) => {
      const scene = { forest: busyForest(edges), colonies, you: 1 };
      const kept = painterOf(scene);
      const camera = cameraOver(scene.forest);
      const random = seededRandom(2);
      let survey = surveyLand(scene.forest);
      for (let paintNumber = 0; paintNumber < 200; paintNumber++) {
        const stage = pace === 'eased' ? 1 + below(random, fullGrown) : fullGrown;
        if (paintNumber % 4 === 0 || pace === 'at once') step(scene.forest);
        survey = surveyLand(scene.forest, survey);
        const stride = [0, 9, 60, 900][below(random, 4)];
        camera.panBy((random() - 0.5) * stride, (random() - 0.5) * stride, { instant: true });
        const fresh = painterOf(scene);
        const inReach = paintNumber % 50 < 25 ? cellsInReach(scene.forest, 1, 1) : undefined;
        for (const { paint } of [kept, fresh]) paint(scene, viewOf(camera, 1), { survey, stage, inReach });
        expect(kept.picture.pixels.findIndex((pixel, i) => pixel !== fresh.picture.pixels[i])).toBe(-1);
      }
    },
  );

  test('borders lie wherever land differs, as the forest runs', () => {
    const forest = busyForest(edges);
    let survey = surveyLand(forest);
    for (let i = 0; i < 20; i++) {
      step(forest);
      survey = surveyLand(forest, survey);
    }
    const expected = forest.land.map((owner, at) =>
      directions.reduce((bits, { dx, dy }, side) => {
        const near = cellAt(forest, (at % 37) + dx, Math.floor(at / 37) + dy);
        return near && landAt(forest, ...near) !== owner ? bits | (1 << side) : bits;
      }, 0),
    );
    expect(survey.borders).toEqual(expected);
  });

  test.each([0, 4, 30])('a reach of %i is a square around each cell of land', (distance) => {
    const forest = createForest({ width: 37, height: 21, edges });
    const owned = [
      [1, 19],
      [20, 8],
      [22, 9],
      [11, 8],
      [1, 8],
      [36, 2],
      [0, 3],
    ];
    for (const cell of owned) placeDeer(forest, ...cell, 1);
    const expected = forest.land.map((_, at) =>
      Number(
        owned.some((cell) =>
          offsetBetween(forest, cell, [at % 37, Math.floor(at / 37)]).every((d) => Math.abs(d) <= distance),
        ),
      ),
    );
    expect(cellsInReach(forest, 1, distance)).toEqual(expected);
  });
});

test('decals that come, move and go look as if they were laid over each frame', () => {
  const scene = { forest: busyForest('torus'), colonies };
  const [kept, camera, coatOf] = [painterOf(scene), cameraOver(scene.forest), createDecals()];
  const random = seededRandom(3);
  function newDecal({ origin }) {
    const [width, height] = [1 + below(random, 70), 1 + below(random, 40)];
    const pixels = Int32Array.from({ length: width * height }, () => random() * 2 ** 32);
    const [x, y] = [below(random, 260) - 60 - origin[0], below(random, 160) - 40 - origin[1]];
    return { key: `${random()}`, bitmap: { width, height, pixels }, x, y };
  }
  const pinned = Array.from({ length: 8 }, () => newDecal(viewOf(camera, 1)));
  let survey = surveyLand(scene.forest);
  for (let paintNumber = 0; paintNumber < 200; paintNumber++) {
    if (random() < 0.5) step(scene.forest);
    survey = surveyLand(scene.forest, survey);
    const stride = [0, 0, 0, 9, 9, 60][below(random, 6)];
    camera.panBy((random() - 0.5) * stride, (random() - 0.5) * stride, { instant: true });
    const view = viewOf(camera, 1);
    if (random() < 0.4) pinned[below(random, pinned.length)] = newDecal(view);
    const decals = pinned.map((each) => ({
      ...each,
      left: each.x + view.origin[0],
      top: each.y + view.origin[1],
    }));
    const moment = { survey, stage: fullGrown };
    kept.paint(scene, view, moment, coatOf(decals, view));

    const fresh = painterOf(scene);
    fresh.paint(scene, view, moment);
    const { pixels } = fresh.picture;
    for (const { bitmap, left, top } of decals) {
      bitmap.pixels.forEach((pixel, i) => {
        const [x, y] = [left + (i % bitmap.width), top + Math.floor(i / bitmap.width)];
        if (pixel >>> 24 > 0 && x >= 0 && x < 200 && y >= 0 && y < 120)
          pixels[y * 200 + x] = blend(pixels[y * 200 + x], pixel, (pixel >>> 24) + 1);
      });
    }
    expect(kept.picture.pixels.findIndex((pixel, i) => pixel !== pixels[i])).toBe(-1);
  }
});

test('a corner of a border shows unless a side covers it', () => {
  // In reading order: three neighbours above, one to each side, and three below.
  const [northWest, north, southEast] = [1, 2, 128];
  expect(shownBorders[northWest | southEast]).toBe(northWest | southEast);
  expect(shownBorders[northWest | north | southEast]).toBe(north | southEast);
  expect(shownBorders[255]).toBe(0b01011010);
});

test('land glows when it is taken, but not after a jump in time', () => {
  const forest = busyForest('torus');
  const start = copyForest(forest);
  const survey = surveyLand(forest);
  expect(survey.glow.some(Boolean)).toBe(false);
  step(forest);
  expect([...surveyLand(forest, survey).glow].map(Boolean)).toEqual(
    [...forest.land].map((owner, at) => owner !== start.land[at]),
  );
  expect(surveyLand(start, survey).glow.some(Boolean)).toBe(false);
});

test("a colouring replaces the colonies' colours", () => {
  const forest = createForest({ width: 37, height: 21 });
  placeDeer(forest, 0, 0, 1);
  const styles = [{ ground: '#000080' }, { deer: '#ff0000' }];
  const scene = { forest, colonies, colouring: { styles, styleAt: (_x, _y, alive) => Number(alive) } };
  const { picture, paint } = painterOf(scene);
  const { pixels } = picture;
  paint(scene, viewOf(cameraOver(forest), 1), { survey: surveyLand(forest), stage: fullGrown });
  expect([pixels[60 * 200 + 100], pixels[60 * 200 + 111]]).toEqual(['#ff0000', '#000080'].map(pixelOf));
});

test('ground that is out of reach is veiled, and a line runs around the rest', () => {
  const scene = { forest: createForest({ width: 37, height: 21 }), colonies };
  placeDeer(scene.forest, 0, 0, 1);
  const [plain, veiled] = [undefined, cellsInReach(scene.forest, 1, 1)].map((inReach) => {
    const { picture, paint } = painterOf(scene);
    paint(scene, viewOf(cameraOver(scene.forest), 1), {
      survey: surveyLand(scene.forest),
      stage: 4,
      inReach,
    });
    return picture.pixels;
  });
  const lightening = (x) => Math.sign((veiled[60 * 200 + x] & 0xff00) - (plain[60 * 200 + x] & 0xff00));
  // Cell 2 begins at pixel 117.
  expect([111, 117, 122].map(lightening)).toEqual([0, 1, -1]);
});

test('a deer that is out of reach is veiled with its ground', () => {
  const scene = { forest: createForest({ width: 37, height: 21 }), colonies };
  placeDeer(scene.forest, 0, 0, 2);
  const { picture, paint } = painterOf(scene);
  const moment = { survey: surveyLand(scene.forest), stage: fullGrown, inReach: new Uint8Array(37 * 21) };
  paint(scene, viewOf(cameraOver(scene.forest), 1), moment);
  expect(picture.pixels[60 * 200 + 100]).toBe(blend(mixInks(scene, 'dusk')[2].deer, pixelOf('#000000'), 128));
});

test('the line around a reach runs over a deer', () => {
  const scene = { forest: createForest({ width: 37, height: 21 }), colonies };
  placeDeer(scene.forest, 0, 0, 1);
  placeDeer(scene.forest, 2, 0, 2);
  const { picture, paint } = painterOf(scene);
  const inReach = cellsInReach(scene.forest, 1, 1);
  paint(scene, viewOf(cameraOver(scene.forest), 1), { survey: surveyLand(scene.forest), stage: 4, inReach });
  const [line, deer] = picture.pixels.subarray(60 * 200 + 117);
  expect(line).toBe(blend(deer, pixelOf('#ffffff'), 128));
});

test('a blinker is painted both ways once, and after that only swapped', () => {
  const scene = { forest: createForest({ width: 37, height: 21 }), colonies };
  for (const x of [1, 2, 3]) placeDeer(scene.forest, x, 2);
  const [{ paint }, view] = [painterOf(scene), viewOf(cameraOver(scene.forest), 1)];
  const paintCell = vi.spyOn(Rasterizer.prototype, 'paintCell');
  onTestFinished(() => paintCell.mockRestore());
  let survey = surveyLand(scene.forest);
  const cellsPainted = Array.from({ length: 5 }, () => {
    paintCell.mockClear();
    survey = surveyLand(scene.forest, survey);
    paint(scene, view, { survey, stage: fullGrown });
    step(scene.forest);
    return paintCell.mock.calls.length;
  });
  expect(cellsPainted.slice(1)).toEqual([4, 0, 0, 0]);
});
