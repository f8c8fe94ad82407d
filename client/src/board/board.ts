// The board: a forest on a canvas, with a camera and input. It paints once an animation frame at most, and only on a change.

import { prefersStillness } from '../ui/media';
import { theme } from '../ui/theme';
import { Camera } from './camera';
import { fullGrown } from './deer-atlas';
import { createDetail } from './detail';
import { createForestPainter, trimToFrame } from './forest-painter';
import { locateFrontier } from './frontier';
import { createGrowth } from './growth';
import { tonesOf } from './inks';
import { type InputOptions, listenForInput } from './input';
import type { Landmarks } from './near-painter';
import { cursor } from './overlays';
import type { Overlay, PaintState, Reach } from './paint-state';
import type { Scene } from './scene';
import { viewOf } from './view';

export interface BoardOptions extends InputOptions {
  /** Shows the whole forest and takes no input, as a projector does. Read only at the start. */
  fit?: boolean;
}

export interface Board {
  readonly camera: Camera;
  /** Call it after every change to the forest, the colonies or the colouring. */
  show(scene: Scene): void;
  /** They are painted in order, over the forest and the names. A reach lies beneath the names. */
  setOverlays(overlays: readonly (Overlay | Reach | false | undefined)[]): void;
  /** Paints a passing overlay, such as a ripple, until it stops asking for frames. */
  play(overlay: Overlay): void;
  /** Paints what is due now, without waiting for the next state, as before saving a picture. */
  flush(): void;
  /** Tells of the last paint and of each new one. Returns a function that stops the telling. */
  onPaint(listener: (state: PaintState) => void): () => void;
  destroy(): void;
}

const followEveryMs = 2000;
/** A drag or a pinch that has not moved for this long has come to rest. */
const restAfterMs = 150;

/** Styles must set the canvas's size on the page. `options` may be changed later, and is read as needed. */
export function createBoard(canvas: HTMLCanvasElement, options: BoardOptions = {}): Board {
  const context = canvas.getContext('2d')!;
  const life = new AbortController();
  const paintForest = createForestPainter(context);
  const growth = createGrowth();
  const detail = createDetail();
  const listeners = new Set<(state: PaintState) => void>();

  let scene: Scene | undefined;
  let lastPainted: PaintState | undefined;
  let landmarks: Landmarks | undefined;
  let overlays: Overlay[] = [];
  let reach: Reach | undefined;
  let passing: Overlay[] = [];
  let revision = 0;
  let screenDensity = 1;
  /** Set while the camera is moving. */
  let restTimer: ReturnType<typeof setTimeout> | undefined;
  let zoomedAtMs = -Infinity;
  let followedAtMs = 0;
  let paintedStage = fullGrown;
  let stale = false;
  let request = 0;

  const camera: Camera = new Camera(redraw, (colony) => {
    const favoured = camera.following === colony ? camera.positionAt(camera.middle) : undefined;
    return scene && locateFrontier(scene.forest, colony, favoured);
  });
  const input = options.fit ? undefined : listenForInput(canvas, camera, options, redraw, life.signal);

  function schedule(): void {
    if (!life.signal.aborted) request ||= requestAnimationFrame(flush);
  }

  function redraw(): void {
    stale = true;
    schedule();
  }

  function flush(): void {
    const nowMs = performance.now();
    // A hover reported here may change the overlays, in time for this state.
    const sinceMs = Math.min(50, nowMs - (lastPainted?.nowMs ?? 0));
    const gliding = camera.advance(prefersStillness.peek() ? Infinity : sinceMs);
    input?.refreshHover();
    cancelAnimationFrame(request);
    request = 0;
    if (!scene || camera.width === 0 || camera.height === 0) return;

    const { eased, mostDensity } = detail.current();
    const stage = prefersStillness.peek() || !eased ? fullGrown : growth.stageAt(nowMs);
    if (stale || stage !== paintedStage) {
      stale = false;
      paintedStage = stage;
      const view = viewOf(camera, Math.min(screenDensity, mostDensity));
      if (view.signature !== lastPainted?.signature) noteMove(gliding || camera.steered);
      if (view.cellSize !== lastPainted?.cellSize) zoomedAtMs = nowMs;
      const moving = restTimer !== undefined;
      const look = {
        theme: theme.peek(),
        tones: tonesOf[theme.peek()],
        reducedMotion: prefersStillness.peek(),
        moving,
        eased,
        plain: !eased && moving && nowMs - zoomedAtMs < restAfterMs,
      };
      if (paint({ ...scene, ...view, ...look, reach, revision, nowMs }, stage) || gliding) redraw();
      // A plain paint says nothing of whether there is time for a full one.
      if (!look.plain) detail.notePaint(performance.now() - nowMs, screenDensity);
    }
    if (stage < fullGrown) schedule();
  }

  /** A jump, or the end of a glide, leaves the camera at rest at once. */
  function noteMove(goesOn: boolean): void {
    clearTimeout(restTimer);
    restTimer = goesOn ? setTimeout(rest, restAfterMs) : undefined;
  }

  function rest(): void {
    restTimer = undefined;
    redraw();
  }

  /** Returns whether anything painted is still moving. */
  function paint(state: PaintState, stage: number): boolean {
    const { density } = state;
    // Resizing wipes a canvas, so it waits until there is something to paint at once.
    const [width, height] = [Math.round(state.width * density), Math.round(state.height * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(density, 0, 0, density, 0, 0);
    const paintOver = (overlay: Overlay) => {
      context.save();
      const moving = overlay(context, state);
      context.restore();
      return moving;
    };

    const looseLandmarks = paintForest(state, stage, landmarks);
    const moving = [looseLandmarks ?? [], overlays].flat().filter(paintOver);
    passing = passing.filter(paintOver);
    const cursorCell = input?.cursor();
    if (cursorCell) paintOver(cursor(cursorCell));
    trimToFrame(context, state);
    lastPainted = state;
    for (const listener of listeners) listener(state);
    return moving.length + passing.length > 0;
  }

  /** A first placement does not wait for this. If the code does not come, the next scene asks again. */
  async function fetchLandmarks(): Promise<void> {
    const code = await import('./landmarks').catch(() => undefined);
    landmarks ??= code?.createLandmarks(() => input?.pointer(), redraw, life.signal);
    if (landmarks) redraw();
  }

  function measure(): void {
    screenDensity = devicePixelRatio;
    // Browsers snap both sides of a box to device pixels. A canvas of just that size is not blurred.
    const { left, top, right, bottom } = canvas.getBoundingClientRect();
    const snapped = (from: number, to: number, laidOut: number) =>
      Math.abs(to - from - laidOut) > 1
        ? laidOut
        : (Math.round(to * screenDensity) - Math.round(from * screenDensity)) / screenDensity;
    camera.resize(snapped(left, right, canvas.clientWidth), snapped(top, bottom, canvas.clientHeight));
  }

  function watchDensity(): void {
    measure();
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', watchDensity, { once: true, signal: life.signal });
  }

  const resizes = new ResizeObserver(measure);
  resizes.observe(canvas);
  watchDensity();
  const stopTheme = theme.subscribe(redraw);

  return {
    camera,
    flush,
    show(next) {
      const nowMs = performance.now();
      scene = next;
      revision++;
      if (!landmarks && (next.colonies?.length || next.meadows?.length)) void fetchLandmarks();
      growth.noteForest(next.forest, nowMs);
      camera.setGrid(next.forest);
      if (camera.following !== undefined && nowMs - followedAtMs > followEveryMs) {
        followedAtMs = nowMs;
        camera.keepUp();
      }
      redraw();
    },
    setOverlays(next) {
      overlays = next.filter((overlay) => typeof overlay === 'function');
      const nextReach = next.find((overlay) => typeof overlay === 'object');
      if (nextReach !== reach) revision++;
      reach = nextReach;
      redraw();
    },
    play(overlay) {
      // A hidden page paints nothing, and should not save its ripples for later.
      if (!document.hidden) passing.push(overlay);
      redraw();
    },
    onPaint(listener) {
      listeners.add(listener);
      if (lastPainted) listener(lastPainted);
      return () => listeners.delete(listener);
    },
    destroy() {
      life.abort();
      cancelAnimationFrame(request);
      clearTimeout(restTimer);
      resizes.disconnect();
      stopTheme();
    },
  };
}
