// Listens to pointers, wheel and keys on a board's canvas: moves the camera, and reports the rest in cells.
import type { Cell } from '@deerwood/shared/life/cells';
import { cellAt, offsetBetween } from '@deerwood/shared/life/grid';
import { type Camera, clamp, type Point } from './camera';
import {
  type Contact,
  createGestures,
  createWheelReader,
  type DragPhase,
  type PointerKind,
} from './gestures';
import { contains, frameOf } from './view';

export interface Tap {
  cell: Cell;
  pointer: PointerKind;
  /** 0 is the main button, and 2 the secondary. */
  button: number;
}

export interface Drag {
  phase: DragPhase;
  /** A move is reported for every cell along the way, however fast the pointer goes. */
  cell: Cell;
  from: Cell;
  /** From `from` to `cell`, not wrapped. */
  offset: Cell;
  pointer: PointerKind;
}

/** Every cell reported is inside the forest. */
export interface InputOptions {
  /** What a drag does. When it draws, the main button gives drags and no taps. */
  drag?: 'pan' | 'draw';
  /** The cell under the mouse or the keyboard's cursor, whenever that changes. */
  onHover?: (cell: Cell | undefined, pointer: PointerKind) => void;
  onTap?: (tap: Tap) => void;
  onDrag?: (drag: Drag) => void;
}

const arrows: Record<string, Cell> = {
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
/** By place on the keyboard, so that they keep their shape in any layout. */
const panKeys: Record<string, Cell> = { KeyW: [0, 1], KeyA: [1, 0], KeyS: [0, -1], KeyD: [-1, 0] };
const zoomKeys: Record<string, number> = { '+': 1.4, '=': 1.4, '-': 1 / 1.4, _: 1 / 1.4 };
const bigStepCells = 8;
const panStepPx = 90;

/** `options` is read afresh at each event. `changed` is called when the pointer or the cursor has moved. */
export function listenForInput(
  canvas: HTMLCanvasElement,
  camera: Camera,
  options: InputOptions,
  changed: () => void,
  signal: AbortSignal,
) {
  let mouse: Contact | undefined;
  let cursor: Cell | undefined;
  let hovered: Cell | undefined;
  let stroke: { from: Cell; last: Cell } | undefined;

  const positionAt = (point: Point) => camera.positionAt(point).map(Math.floor) as [number, number];
  /** Undefined at sea, and in the margin around a torus that is zoomed out. */
  const cellUnder = (point: Point) =>
    contains(frameOf(camera), point) ? cellAt(camera.grid, ...positionAt(point)) : undefined;
  const ashore = ([x, y]: Cell): Cell =>
    camera.grid.edges === 'torus'
      ? [x, y]
      : [clamp(x, 0, camera.grid.width - 1), clamp(y, 0, camera.grid.height - 1)];
  const inForest = (position: Cell) => cellAt(camera.grid, ...ashore(position))!;

  function hover(cell: Cell | undefined, pointer: PointerKind): void {
    if (String(cell) === String(hovered)) return;
    hovered = cell;
    options.onHover?.(cell, pointer);
    changed();
  }

  function drag(phase: DragPhase, position: Cell, pointer: PointerKind): void {
    if (phase === 'start') stroke = cellAt(camera.grid, ...position) && { from: position, last: position };
    if (!stroke) return;
    const { from, last } = stroke;
    const to = ashore(position);
    const steps = phase === 'move' ? Math.max(Math.abs(to[0] - last[0]), Math.abs(to[1] - last[1])) : 1;
    stroke.last = to;
    for (let i = 1; i <= steps; i++) {
      const [x, y] = last.map((start, axis) => Math.round(start + ((to[axis]! - start) * i) / steps)) as [
        number,
        number,
      ];
      options.onDrag?.({
        phase,
        cell: inForest([x, y]),
        from: inForest(from),
        offset: [x - from[0], y - from[1]],
        pointer,
      });
    }
  }

  const gestures = createGestures({
    draws: () => options.drag === 'draw',
    hover(contact) {
      [mouse, cursor] = [contact, undefined];
      refreshHover();
    },
    tap({ point, pointer, button }) {
      const cell = cellUnder(point);
      if (cell) options.onTap?.({ cell, pointer, button });
    },
    stroke(phase, { point, pointer }) {
      if (phase === 'start' && !cellUnder(point)) stroke = undefined;
      else drag(phase, positionAt(point), pointer);
    },
    pan(dx, dy) {
      mouse = undefined;
      camera.panBy(dx, dy, { instant: true });
    },
    zoom: (factor, about) => camera.zoomBy(factor, { about, instant: true }),
  });

  /** The forest can move under a mouse that lies still. */
  function refreshHover(): void {
    if (mouse) hover(cellUnder(mouse.point), mouse.pointer);
  }

  /** Returns the cursor, or if it is out of sight, the cell in the middle of the view. */
  function cursorInSight(): Cell {
    const middle = positionAt(camera.middle);
    const start = cursor ?? hovered ?? middle;
    const [dx, dy] = offsetBetween(camera.grid, middle, start).map(
      (cells) => Math.abs(cells) * camera.pose.zoom,
    );
    return dx! < camera.width && dy! < camera.height ? start : middle;
  }

  function moveCursor(to: Cell): Cell {
    [mouse, cursor] = [undefined, inForest(to)];
    camera.reveal(cursor);
    hover(cursor, 'keyboard');
    return cursor;
  }

  /** Returns whether the key means anything to the board. */
  function pressKey({ key, code, shiftKey, repeat }: KeyboardEvent): boolean {
    const [arrow, pan, zoom] = [arrows[key], panKeys[code], zoomKeys[key]];
    if (arrow) {
      const [x, y] = cursorInSight();
      const cells = shiftKey ? bigStepCells : 1;
      moveCursor([x + arrow[0] * cells, y + arrow[1] * cells]);
    } else if (pan) camera.panBy(pan[0] * panStepPx, pan[1] * panStepPx);
    else if (zoom) camera.zoomBy(zoom);
    else if (key !== 'Enter' && key !== ' ') return false;
    else if (!repeat) {
      const cell = moveCursor(cursorInSight());
      if (options.drag !== 'draw') options.onTap?.({ cell, pointer: 'keyboard', button: 0 });
      else for (const phase of ['start', 'end'] as const) drag(phase, cell, 'keyboard');
    }
    return true;
  }

  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ) => canvas.addEventListener(name, listener, { signal, passive: false });
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const contactOf = (event: PointerEvent): Contact => ({
    id: event.pointerId,
    point: pointOf(event),
    pointer: event.pointerType === 'touch' || event.pointerType === 'pen' ? event.pointerType : 'mouse',
    button: event.button,
  });
  const readWheel = createWheelReader();
  const pressed = new Set<number>();

  on('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    [mouse, cursor] = [undefined, undefined];
    pressed.add(event.pointerId);
    camera.hold('finger', true);
    gestures.press(contactOf(event));
  });
  on('pointermove', (event) => gestures.move(contactOf(event)));
  on('pointerup', (event) => gestures.release(event.pointerId));
  on('lostpointercapture', (event) => {
    gestures.cancel(event.pointerId);
    pressed.delete(event.pointerId);
    camera.hold('finger', pressed.size > 0);
  });
  on('pointerleave', (event) => {
    mouse = undefined;
    if (!cursor && event.pointerType !== 'touch') hover(undefined, contactOf(event).pointer);
  });
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    const wheel = readWheel(event);
    if (wheel.kind === 'pan') camera.panBy(wheel.dx, wheel.dy, { instant: true });
    else camera.zoomBy(wheel.factor, { about: pointOf(event), instant: wheel.kind === 'pinch' });
  });
  on('keydown', (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && pressKey(event)) event.preventDefault();
  });
  on('focus', changed);
  on('blur', changed);

  return {
    refreshHover,
    pointer: () => mouse?.point,
    cursor: () => (document.activeElement === canvas ? cursor : undefined),
  };
}
