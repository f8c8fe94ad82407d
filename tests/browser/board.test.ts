// What the board spares a slow device, counted and never timed.
import { expect } from 'vitest';
import { browserTest, inMotion, screens, visit } from '../support/browser';
import { pageWithScript } from '../support/bundled-page';

/** In the page, `scene` is on show on `own.board`. */
async function showForest(side, screen = inMotion()) {
  const page = await visit({ port: 0 }, 'about:blank', screen);
  const html = '<meta name="viewport" content="width=device-width">';
  await pageWithScript(page, html, new URL('../support/board-page.ts', import.meta.url));
  await page.evaluate(`window.scene = sceneOf(${side}); window.own = openBoard(scene); 0`);
  await comeToRest(page);
  return page;
}

/** Resolves once the board has neither painted nor asked for a frame in half a second. */
async function comeToRest(page) {
  let last = '';
  const isStill = async () => {
    const earlier = last;
    last = await page.evaluate('clock.nowMs += 1000; JSON.stringify(counts)');
    return last === earlier;
  };
  await expect.poll(isStill, { interval: 500, timeout: 30_000 }).toBe(true);
}

browserTest('nothing is painted while nothing changes, after a generation, a drag and a pinch', async () => {
  const page = await showForest(60);
  const paints = await page.evaluate(() => {
    step(scene.forest);
    own.board.show(scene);
    own.board.camera.zoomBy(1.5, { instant: true });
    own.board.camera.panBy(30, 30, { instant: true });
    return counts.paints;
  });
  await comeToRest(page);
  expect(await page.evaluate('counts.paints')).toBeGreaterThan(paints);
});

browserTest(
  'a zoom stretches the picture, shows each generation meanwhile, and is sharp once it rests',
  async () => {
    const page = await showForest(60, screens.chromebook);
    const [stretched, stepped] = await page.evaluate(() => {
      const pictureAfter = (change) => {
        change();
        own.board.flush();
        return own.canvas.toDataURL();
      };
      pictureAfter(() => own.board.camera.zoomBy(1.7, { instant: true }));
      window.unstretched = openBoard(scene);
      unstretched.board.camera.zoomBy(1.7);
      return [
        pictureAfter(() => {}),
        pictureAfter(() => {
          // So many generations are a jump, after which no land glows.
          for (let i = 0; i < 20; i++) step(scene.forest);
          own.board.show(scene);
        }),
      ];
    });
    expect(stepped === stretched).toBe(false);

    await page.evaluate('unstretched.board.show(scene)');
    await comeToRest(page);
    const [rested, fresh] = await page.evaluate('[own.canvas.toDataURL(), unstretched.canvas.toDataURL()]');
    expect([rested === stepped, rested === fresh]).toEqual([false, true]);
  },
);

browserTest('a device that cannot keep up zooms in plain colours, and pans and rests in full', async () => {
  const page = await showForest(60);
  await page.evaluate(() => {
    own.board.setOverlays([
      () => {
        clock.nowMs += 40;
      },
    ]);
    window.coloursAfter = (move, times) => {
      for (let i = 0; i < times; i++) {
        move(own.board.camera);
        own.board.flush();
      }
      return new Set(new Int32Array(own.canvas.getContext('2d').getImageData(400, 0, 150, 150).data.buffer))
        .size;
    };
    window.zoom = (camera) => camera.zoomBy(1.01, { instant: true });
    window.pan = (camera) => camera.panBy(1, 0, { instant: true });
  });
  // Ground and deer, of the wild and of one colony.
  const mostPlainColours = 4;
  expect(await page.evaluate('coloursAfter(zoom, 2)')).toBeGreaterThan(mostPlainColours);
  expect(await page.evaluate('coloursAfter(zoom, 50)')).toBeLessThanOrEqual(mostPlainColours);
  expect(await page.evaluate('coloursAfter(pan, 5)')).toBeGreaterThan(mostPlainColours);
  expect(await page.evaluate('coloursAfter(zoom, 1)')).toBeLessThanOrEqual(mostPlainColours);
  await comeToRest(page);
  expect(await page.evaluate('coloursAfter(zoom, 0)')).toBeGreaterThan(mostPlainColours);
});

browserTest('meadows of two sizes are each drawn once, and afresh after the slightest zoom', async () => {
  const page = await showForest(60);
  const drawn = await page.evaluate(() => {
    scene.meadows = [1, 8].map((radius) => ({ centre: [5 * radius, 30], radius, holder: 1 }));
    const sheets = new Set();
    const { setTransform } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.setTransform = function (...matrix) {
      if (this.canvas !== own.canvas) sheets.add(this);
      setTransform.apply(this, matrix);
    };
    // They bloom, get their badges, stay as they are, and are zoomed.
    return [1, 1, 1, 1.0001].map((factor) => {
      sheets.clear();
      own.board.camera.zoomBy(factor);
      own.board.camera.advance(Infinity);
      clock.nowMs += 2000;
      own.board.show(scene);
      own.board.flush();
      return sheets.size > 0;
    });
  });
  expect(drawn).toEqual([true, true, false, true]);
});

browserTest('zooming all the way in and out of the largest forest makes no new canvas', async () => {
  const page = await showForest(2048);
  const made = await page.evaluate(() => {
    function zoomInAndOut(factor) {
      const before = counts.canvases;
      for (let i = 0; i < 60; i++) {
        own.board.camera.zoomBy(i < 30 ? factor : 1 / factor, { instant: true });
        own.board.flush();
      }
      return counts.canvases - before;
    }
    return [zoomInAndOut(1.2), zoomInAndOut(1.17)];
  });
  // The first close view makes the one on which woods and deer are drawn.
  expect(made).toEqual([1, 0]);
});

browserTest(
  'a phone that cannot keep up paints fewer pixels, but every generation, and hears a tap',
  async () => {
    const page = await showForest(60, inMotion({ ...screens.phone, deviceScaleFactor: 3 }));
    const paintFor = (ms) =>
      page.evaluate((paintMs) => {
        const shown = [];
        own.board.setOverlays([
          (_, { forest }) => {
            clock.nowMs += paintMs;
            shown.push(forest.generation);
          },
        ]);
        for (let i = 0; i < 90; i++) {
          step(scene.forest);
          own.board.show(scene);
          own.board.flush();
        }
        return { density: own.canvas.width / innerWidth, generations: new Set(shown).size };
      }, ms);

    await page.touchscreen.tap(100, 403);
    expect(await paintFor(40)).toEqual({ density: 1, generations: 90 });
    await page.touchscreen.tap(100, 403);
    expect(await page.evaluate('own.taps')).toEqual([
      [16, 35],
      [16, 35],
    ]);
    expect(await paintFor(1)).toEqual({ density: 3, generations: 90 });
  },
);
