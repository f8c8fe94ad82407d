// The browser's half of the painting benchmark: the board, and a plain loop of fillRect, on the same round.
import { createBoard } from '@deerwood/client/board/board';
import { palette } from '@deerwood/shared/game/palette';
import { isAlive, landAt } from '@deerwood/shared/life/forest';
import { createPaintedRound } from './painted-round';

const { forest, colonies, advance } = createPaintedRound({ width: 256, height: 144, seed: 1 }, 30);
const scene = { forest, colonies, you: 1 };
advance(720);

const [canvas, plainCanvas] = document.querySelectorAll('canvas');
const board = createBoard(canvas);
const plain = plainCanvas.getContext('2d');
const deerColours = ['#b5b2a2', ...colonies.map(({ colour }) => palette[colour].dusk)];
const landColours = ['#13241b', ...colonies.map(({ colour }) => palette[colour].daylight)];

function paintPlainly() {
  const side = plainCanvas.width / forest.width;
  for (let y = 0; y < forest.height; y++) {
    for (let x = 0; x < forest.width; x++) {
      plain.fillStyle = (isAlive(forest, x, y) ? deerColours : landColours)[landAt(forest, x, y)];
      plain.fillRect(x * side, y * side, side, side);
    }
  }
}

/** A canvas only records calls until its pixels are needed. Reading one makes it do the work. */
function time(target, paint) {
  const start = performance.now();
  paint();
  target.getContext('2d').getImageData(0, 0, 1, 1);
  return performance.now() - start;
}

function showAndPaint() {
  board.show(scene);
  board.flush();
}

function aim(zoom) {
  board.show(scene);
  if (zoom) board.camera.follow(1, { zoom, instant: true });
  else board.camera.fit({ instant: true });
  board.flush();
}

function move(motion) {
  if (motion === 'pan') board.camera.panBy(7, 3, { instant: true });
  if (motion === 'zoom') board.camera.zoomBy(1.001, { instant: true });
}

const nextFrame = () => new Promise(requestAnimationFrame);

/** For each generation, the milliseconds taken by the board and by the plain loop. */
async function timeGenerations({ zoom, motion, generations }) {
  aim(zoom);
  const times = [];
  for (let i = 0; i < generations; i++) {
    await nextFrame();
    advance();
    move(motion);
    times.push([time(canvas, showAndPaint), time(plainCanvas, paintPlainly)]);
  }
  return times;
}

/** Frames a second, all the browser's work included, with the forest running at 8 generations a second. */
async function countFrames({ zoom, motion, seconds }) {
  aim(zoom);
  const start = performance.now();
  let [frames, generations] = [0, 0];
  for (; performance.now() - start < seconds * 1000; frames++) {
    await nextFrame();
    for (; generations < (performance.now() - start) / 125; generations++) advance();
    move(motion);
    showAndPaint();
  }
  return frames / ((performance.now() - start) / 1000);
}

Object.assign(window, { timeGenerations, countFrames });
