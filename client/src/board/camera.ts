// Where the board looks, how closely, and how it glides from one place to the next.
import type { Bounds, Cell } from '@deerwood/shared/life/cells';
import { type Grid, offsetBetween } from '@deerwood/shared/life/grid';

/** CSS pixels from the board's top left corner. */
export type Point = readonly [x: number, y: number];

/** How far panels reach over each side of the board, in CSS pixels. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** The position in the middle of the clear area, in cells and never wrapped, and CSS pixels per cell. */
interface Pose {
  x: number;
  y: number;
  zoom: number;
}

export interface LookOptions {
  /** CSS pixels per cell. */
  zoom?: number;
  instant?: boolean;
}

const noInsets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
export const closestZoom = 64;
/** The water left around an island that is shown whole. */
const shoreMarginPx = 14;
/** A glide covers about two thirds of the remaining way in this time. */
const glideMs = 110;
/** The same for a following camera, which should be felt more than seen. */
const driftMs = 600;
/** It stays put while what it follows is within this share of the clear area from the middle. */
const restingShare = 0.18;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export class Camera {
  grid: Grid = { width: 1, height: 1, edges: 'torus' };
  width = 0;
  height = 0;
  insets = noInsets;
  /** Panels that lie over the board, in CSS pixels. */
  covers: readonly Bounds[] = [];
  /** The colony that the board keeps in view, until the viewer pans. */
  following: number | undefined;
  pose: Pose = { x: 0, y: 0, zoom: 1 };
  /** Whether the last move was a step of a drag or a pinch, of which more are likely to follow. */
  steered = false;
  private goal = this.pose;
  /** A fitted camera stays fitted when the board or the forest changes size. */
  private fitted = true;
  private drifting = false;
  private readonly holds = new Set<'finger' | 'ghost'>();
  private readonly changed: () => void;
  private readonly locateFrontier: (colony: number) => Cell | undefined;

  constructor(changed: () => void, locateFrontier: (colony: number) => Cell | undefined) {
    this.changed = changed;
    this.locateFrontier = locateFrontier;
  }

  /** The part of the board that no panel covers. */
  get clearArea() {
    const { top, right, bottom, left } = this.insets;
    return {
      left,
      top,
      width: Math.max(1, this.width - left - right),
      height: Math.max(1, this.height - top - bottom),
    };
  }

  get middle(): Point {
    const { left, top, width, height } = this.clearArea;
    return [left + width / 2, top + height / 2];
  }

  /** Returns the position under a point, in cells, neither rounded nor wrapped. */
  positionAt([x, y]: Point, pose = this.pose): Cell {
    return [pose.x + (x - this.middle[0]) / pose.zoom, pose.y + (y - this.middle[1]) / pose.zoom];
  }

  resize(width: number, height: number): void {
    [this.width, this.height] = [width, height];
    this.settle();
  }

  setGrid({ width, height, edges }: Grid): void {
    if (width === this.grid.width && height === this.grid.height && edges === this.grid.edges) return;
    this.grid = { width, height, edges };
    this.settle();
  }

  /** Unless it is fitted, the forest stays where it is on screen, since a finger may be drawing on it. */
  setInsets(insets: Partial<Insets>): void {
    const [fromX, fromY] = this.middle;
    this.insets = { ...noInsets, ...insets };
    const [toX, toY] = this.middle;
    const kept = ({ x, y, zoom }: Pose) => ({
      x: x + (toX - fromX) / zoom,
      y: y + (toY - fromY) / zoom,
      zoom,
    });
    const atRest = this.pose === this.goal;
    this.goal = kept(this.goal);
    this.pose = atRest ? this.goal : kept(this.pose);
    this.settle();
  }

  /** Shows the whole forest. */
  fit({ instant }: LookOptions = {}): void {
    // Whole laps of a torus are taken off first, so that the way back is short.
    const middle: Cell = [this.grid.width / 2, this.grid.height / 2];
    const [dx, dy] = offsetBetween(this.grid, middle, [this.pose.x, this.pose.y]);
    this.pose = { ...this.pose, x: middle[0] + dx, y: middle[1] + dy };
    this.following = undefined;
    this.aim({ x: middle[0], y: middle[1], zoom: 0 }, instant);
    this.fitted = true;
  }

  /** Brings a cell to the middle, by the shortest way. */
  lookAt(cell: Cell, options: LookOptions = {}): void {
    this.following = undefined;
    this.head(cell, options);
  }

  /** Goes to a colony's frontier, and stays with it. Returns false, and no move, if it has no land yet. */
  follow(colony: number | undefined, options: LookOptions = {}): boolean {
    this.following = colony;
    const frontier = colony === undefined ? undefined : this.locateFrontier(colony);
    if (frontier) this.head(frontier, options);
    return frontier !== undefined;
  }

  /** Call now and then. A following camera drifts after its colony's frontier, unless it is held. */
  keepUp(): void {
    const frontier =
      this.following !== undefined && this.holds.size === 0 && this.locateFrontier(this.following);
    if (!frontier) return;
    const { goal, clearArea } = this;
    const [dx, dy] = offsetBetween(this.grid, [goal.x, goal.y], frontier);
    const away = Math.max(Math.abs(dx) / clearArea.width, Math.abs(dy) / clearArea.height) * goal.zoom;
    if (away < restingShare) return;
    this.head(frontier, {});
    this.drifting = true;
  }

  /** While anything holds it, the camera moves only when it is told to. A drift stops where it is. */
  hold(by: 'finger' | 'ghost', held: boolean): void {
    if (held) this.holds.add(by);
    else this.holds.delete(by);
    if (held && this.drifting) this.aim(this.pose, true);
  }

  /** Moves no further than it must to have a cell well inside the clear area. */
  reveal([x, y]: Cell): void {
    const { goal, clearArea } = this;
    const [dx, dy] = offsetBetween(this.grid, [goal.x, goal.y], [x + 0.5, y + 0.5]);
    const beyond = (offset: number, side: number) =>
      offset - clamp(offset, (-0.35 * side) / goal.zoom, (0.35 * side) / goal.zoom);
    const [across, down] = [beyond(dx, clearArea.width), beyond(dy, clearArea.height)];
    if (across || down) this.panBy(-across * goal.zoom, -down * goal.zoom);
  }

  /** Slides the forest by so many CSS pixels. */
  panBy(dx: number, dy: number, { instant }: LookOptions = {}): void {
    const { x, y, zoom } = instant ? this.pose : this.goal;
    this.following = undefined;
    this.aim({ x: x - dx / zoom, y: y - dy / zoom, zoom }, instant);
    this.steered = instant === true;
  }

  /** What lay under `about` still does. */
  zoomBy(factor: number, { about = this.middle, instant }: { about?: Point; instant?: boolean } = {}): void {
    const from = instant ? this.pose : this.goal;
    const [x, y] = this.positionAt(about, from);
    const { zoom } = this.bounded({ ...from, zoom: from.zoom * factor });
    const kept = from.zoom / zoom;
    this.aim({ x: x + (from.x - x) * kept, y: y + (from.y - y) * kept, zoom }, instant);
    this.steered = instant === true;
  }

  /** Glides on. Returns whether there is still some way to go. */
  advance(elapsedMs: number): boolean {
    const { pose, goal } = this;
    const pixelsLeft = Math.hypot(goal.x - pose.x, goal.y - pose.y) * goal.zoom;
    const share = 1 - Math.exp(-elapsedMs / (this.drifting ? driftMs : glideMs));
    const towards = (from: number, to: number) => from + (to - from) * share;
    const arrived = share === 1 || (pixelsLeft < 1 && Math.abs(pose.zoom / goal.zoom - 1) < 0.003);
    // Easing cells per pixel, not pixels per cell, holds the point that is zoomed about quite still.
    this.pose = arrived
      ? goal
      : {
          x: towards(pose.x, goal.x),
          y: towards(pose.y, goal.y),
          // One over one over a number may differ from it in the last bit, and a pan would pass for a zoom.
          zoom: pose.zoom === goal.zoom ? goal.zoom : 1 / towards(1 / pose.zoom, 1 / goal.zoom),
        };
    return !arrived;
  }

  private head([x, y]: Cell, { zoom = this.goal.zoom, instant }: LookOptions): void {
    const [dx, dy] = offsetBetween(this.grid, [this.pose.x, this.pose.y], [x + 0.5, y + 0.5]);
    this.aim({ x: this.pose.x + dx, y: this.pose.y + dy, zoom }, instant);
  }

  private settle(): void {
    if (this.fitted) this.fit({ instant: true });
    else this.aim(this.drifting ? this.pose : this.goal, this.drifting || this.pose === this.goal);
  }

  private aim(goal: Pose, instant = false): void {
    this.fitted = false;
    this.drifting = false;
    this.steered = false;
    this.goal = this.bounded(goal);
    if (instant) this.pose = this.goal;
    this.changed();
  }

  /** Returns a pose no further out than the whole forest, and never lost at sea. */
  private bounded({ x, y, zoom }: Pose): Pose {
    const { grid, clearArea } = this;
    const island = grid.edges === 'island';
    const room = (side: number) => Math.max(1, side - (island ? 2 * shoreMarginPx : 0));
    const whole = Math.min(room(clearArea.width) / grid.width, room(clearArea.height) / grid.height);
    return {
      x: island ? clamp(x, 0, grid.width) : x,
      y: island ? clamp(y, 0, grid.height) : y,
      zoom: clamp(zoom, whole, closestZoom),
    };
  }
}
