// A board by itself in a page, with counts of what it does.
import { createBoard } from '@deerwood/client/board/board';
import { createForest, placeDeer, scatterDeer } from '@deerwood/shared/life/forest';
import { seededRandom } from '@deerwood/shared/life/random';
import { step } from '@deerwood/shared/life/step';

const counts = { paints: 0, frames: 0, canvases: 0 };
const { createElement } = Document.prototype;
Document.prototype.createElement = function (name) {
  if (name === 'canvas') counts.canvases++;
  return createElement.call(this, name);
};
const requestFrame = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) => {
  counts.frames++;
  return requestFrame(callback);
};

/** The board's clock moves only when a test says so, and so does not see how busy the machine is. */
const clock = { nowMs: 0 };
performance.now = () => clock.nowMs;

function openBoard(scene) {
  const canvas = document.body.appendChild(createElement.call(document, 'canvas'));
  canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
  const taps = [];
  const board = createBoard(canvas, { onTap: ({ cell }) => taps.push(cell) });
  board.onPaint(() => counts.paints++);
  board.show(scene);
  return { board, canvas, taps };
}

function sceneOf(side) {
  const forest = createForest({ width: side, height: side });
  for (let i = 0; i < 400; i++) placeDeer(forest, (i * 7) % 23, i % 29, 1);
  scatterDeer(forest, 0.2, seededRandom(1));
  const colonies = [{ id: 1, colour: 1, texture: 1, emblem: 1, name: '' }];
  return { forest, colonies, meadows: [{ centre: [30, 30], radius: 5, holder: 1 }] };
}

Object.assign(window, { counts, clock, openBoard, sceneOf, step });
