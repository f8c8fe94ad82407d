// The browser's half of the painting benchmark: the board, and a plain loop of fillRect, on the same round.
import { createBoard } from '@deerwood/client/board/board';
import { reach } from '@deerwood/client/board/reach-overlay';
import { layOutHomes } from '@deerwood/shared/game/homes';
import { palette } from '@deerwood/shared/game/palette';
import { isAlive, landAt } from '@deerwood/shared/life/forest';
import { wrap } from '@deerwood/shared/life/grid';
import { holderOf } from '@deerwood/shared/rounds/live/meadows';
import { createPaintedRound } from './painted-round';

const { forest, colonies, advance } = createPaintedRound({ width: 256, height: 144, seed: 1 }, 30);
advance(720);
const meadows = layOutHomes(forest, colonies.length)
  .map(([x, y]) => ({ centre: [wrap(x + 20, forest.width), y], radius: 5 }))
  .map((patch) => ({ ...patch, holder: holderOf(forest, patch) }));
const scenes = {
  player: { forest, colonies, meadows, you: 1, leader: 2 },
  audience: {
    forest,
    colonies: colonies.map((colony) => ({ ...colony, place: colony.id })),
    meadows,
    leader: 1,
    forAudience: true,
  },
};

const [canvas, plainCanvas] = document.querySelectorAll('canvas');
const board = createBoard(canvas);
const plain = plainCanvas.getContext('2d');
const deerColours = ['#b5b2a2', ...colonies.map(({ colour }) => palette[colour].dusk)];
const landColours = ['#13241b', ...colonies.map(({ colour }) => palette[colour].daylight)];
let scene = scenes.player;
let frame = 0;
const seen = { plain: false };
board.onPaint((state) => {
  seen.plain ||= state.plain;
});

/** Paints so many columns and rows, on a canvas that they fill from side to side. */
function paintPlainly(columns, rows) {
  const side = plainCanvas.width / columns;
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      plain.fillStyle = (isAlive(forest, x, y) ? deerColours : landColours)[landAt(forest, x, y)];
      plain.fillRect(x * side, y * side, side, side);
    }
  }
}

function showAndPaint() {
  board.show(scene);
  board.flush();
}

const painters = {
  board: () => [canvas, showAndPaint],
  plain: () => [plainCanvas, () => paintPlainly(forest.width, forest.height)],
  plainInSight() {
    const { width, height, pose } = board.camera;
    return [plainCanvas, () => paintPlainly(Math.ceil(width / pose.zoom), Math.ceil(height / pose.zoom))];
  },
};

const motions = {
  still() {},
  pan: () => board.camera.panBy(7, 3, { instant: true }),
  /** A following camera drifts at about this pace. */
  drift: () => board.camera.panBy(2, 1, { instant: true }),
  /** In to twice the size over 24 frames, and out again. */
  zoom: () => board.camera.zoomBy(2 ** ((frame % 48 < 24 ? 1 : -1) / 24), { instant: true }),
};

/** The callback is booked before the board books its own, so the board paints only when it is being timed. */
function eachFrame(goesOn) {
  return new Promise((resolve) => {
    requestAnimationFrame(function next() {
      const request = requestAnimationFrame(next);
      if (goesOn()) return;
      cancelAnimationFrame(request);
      resolve();
    });
  });
}

async function aim({ zoom, audience }) {
  scene = audience ? scenes.audience : scenes.player;
  frame = 0;
  board.show(scene);
  board.setOverlays([zoom && reach(1, 8)]);
  if (zoom) board.camera.follow(1, { zoom, instant: true });
  else board.camera.fit({ instant: true });
  await new Promise((resolve) => setTimeout(resolve, 500));
}

/** Paints a new generation in each frame, between two stamps in the browser's trace. */
function paintGenerations({ painter, motion, generations }) {
  const [target, paint] = painters[painter]();
  return eachFrame(() => {
    advance();
    if (painter === 'board') motions[motion]();
    console.timeStamp('start');
    paint();
    // A canvas only records calls until its pixels are needed. Reading one makes it do the work.
    target.getContext('2d').getImageData(0, 0, 1, 1);
    console.timeStamp(painter);
    if (painter === 'board') frame++;
    return --generations > 0;
  });
}

/** Frames a second, all the browser's work included, with the forest running at 8 generations a second. */
async function countFrames({ motion, seconds }) {
  const start = performance.now();
  let [frames, generations] = [0, 0];
  await eachFrame(() => {
    for (; generations < (performance.now() - start) / 125; generations++) advance();
    motions[motion]();
    showAndPaint();
    frame++;
    frames++;
    return performance.now() - start < seconds * 1000;
  });
  return frames / ((performance.now() - start) / 1000);
}

Object.assign(window, { seen, aim, paintGenerations, countFrames });
