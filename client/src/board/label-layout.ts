// Where names go: deep inside their own land, never on each other, and staying put for as long as they can.
import type { Bounds, Cell } from '@deerwood/shared/life/cells';
import { type Forest, landAt } from '@deerwood/shared/life/forest';
import { cellAt } from '@deerwood/shared/life/grid';
import { findPieces, type Piece } from './land-pieces';
import { cellsIn, contains, intersection, rectOf, type View } from './view';

/** Sizes are in CSS pixels. A label that shows only its emblem is as wide as it is high. */
export interface LabelRequest {
  colony: number;
  width: number;
  height: number;
  /** Placed before the others, and shown in full however little land there is. */
  essential?: boolean;
  /** Shown in full wherever the board has room for all the names. */
  alwaysNamed?: boolean;
}

export interface Label {
  colony: number;
  /** The cell that it is pinned to, not wrapped. */
  anchor: Cell;
  named: boolean;
  box: Bounds;
}

const gapPx = 3;
/** A colony with no more land than this is little but its home, which a label must not hide. */
const homeSizeCells = 110;
/** A label moves when its place is less than this share as deep as the colony's best. */
const tolerableDepth = 0.34;
/** An outlying piece of land gets an emblem when it is as large as this many of them. */
const outlyingEmblems = 9;

export const overlap = (a: Bounds, b: Bounds, gap = 0): boolean =>
  a.left < b.left + b.width + gap &&
  b.left < a.left + a.width + gap &&
  a.top < b.top + b.height + gap &&
  b.top < a.top + a.height + gap;

/** Returns the part of the board where labels may go: on the forest, and clear of panels. */
function areaFor(view: View): Bounds {
  const [left, top, width, height] = rectOf(view, view.visible);
  return intersection(view.clearArea, { left, top, width, height });
}

/** Returns the pieces of land on which labels may go, largest first. They serve for views that are nearly the same. */
export const piecesToLabel = (forest: Forest, view: View): Piece[] =>
  findPieces(forest, view, areaFor(view)).sort((a, b) => b.area - a.area);

/**
 * Requests must be in order of importance.
 * No label overlaps another, or a panel, or if it can help it a landmark.
 * A colony's first is its main one, and any others are emblems on outlying land.
 */
export function layOutLabels(
  forest: Forest,
  view: View,
  requests: readonly LabelRequest[],
  earlier: readonly Label[],
  landmarks: readonly Bounds[] = [],
  pieces: readonly Piece[] = piecesToLabel(forest, view),
): Label[] {
  if (requests.length === 0) return [];
  const area = areaFor(view);
  // The pieces may have been found in an earlier view.
  const cells = cellsIn(view, area);
  const isInSight = (cell: Cell) => contains(cells, cell);
  const labels: Label[] = [];
  const everything = [...view.covers, ...landmarks];
  const isHome = (colony: number) => forest.ledger.land[colony]! <= homeSizeCells;

  function tryAt(
    { colony, width: fullWidth, height }: LabelRequest,
    anchor: Cell,
    named: boolean,
    obstacles: readonly Bounds[] = everything,
  ): boolean {
    if (!isInSight(anchor)) return false;
    const width = named ? fullWidth : height;
    let top = view.yOf(anchor[1] + 0.5) - height / 2;
    if (isHome(colony)) {
      const owns = (y: number) => {
        const cell = cellAt(forest, anchor[0], y);
        return cell && landAt(forest, ...cell) === colony;
      };
      let row = anchor[1];
      while (row > anchor[1] - forest.height && owns(row - 1)) row--;
      top = view.yOf(row) - height - 2 * gapPx;
    }
    const inside = (at: number, start: number, room: number) =>
      Math.max(start + gapPx, Math.min(at, start + room - gapPx));
    const left = inside(view.xOf(anchor[0] + 0.5) - width / 2, area.left, area.width - width);
    const box = { left, top: inside(top, area.top, area.height - height), width, height };
    if (labels.some((other) => overlap(box, other.box, gapPx))) return false;
    if (obstacles.some((cover) => overlap(box, cover))) return false;
    labels.push({ colony, anchor, named, box });
    return true;
  }

  /** A name needs land of more than its own size. One that is already shown makes do with half as much. */
  function deservesName(
    { colony, width, height, essential, alwaysNamed }: LabelRequest,
    piece: Piece,
    old?: Label,
  ): boolean {
    const roomy = area.width * area.height > 4 * width * height * requests.length;
    return (
      essential ||
      ((alwaysNamed || isHome(colony)) && roomy) ||
      piece.area > width * height * (old?.named ? 0.6 : 1.2)
    );
  }

  const byColony: Piece[][] = [];
  for (const piece of pieces) {
    byColony[piece.colony] ??= [];
    byColony[piece.colony]!.push(piece);
  }
  const piecesOf = ({ colony }: LabelRequest) => byColony[colony] ?? [];
  const holds = (piece: Piece, { colony, anchor }: Label, deepest = piece.deepest) =>
    colony === piece.colony && piece.depthAt(anchor) >= tolerableDepth * deepest;

  function keep(request: LabelRequest, obstacles: readonly Bounds[]): boolean {
    const own = piecesOf(request);
    const old = earlier.find(({ colony }) => colony === request.colony);
    const piece = old && own.find((piece) => holds(piece, old, own[0]!.deepest));
    if (!piece) return false;
    const named = deservesName(request, piece, old);
    return (
      tryAt(request, old.anchor, named, obstacles) ||
      (named && !old.named && tryAt(request, old.anchor, false, obstacles))
    );
  }

  function place(request: LabelRequest): void {
    const [piece] = piecesOf(request);
    if (!piece) return;
    const places = piece.places().filter(isInSight);
    const tryAll = (named: boolean) =>
      places.some((cell) => tryAt(request, cell, named)) ||
      keep(request, view.covers) ||
      places.some((cell) => tryAt(request, cell, named, view.covers));
    if (!(deservesName(request, piece) && tryAll(true))) tryAll(false);
  }

  function markOutlying(request: LabelRequest, piece: Piece): void {
    const roomy = request.height ** 2 * outlyingEmblems;
    if (piece.area < roomy / 2) return;
    if (labels.some(({ colony, anchor }) => colony === piece.colony && piece.depthAt(anchor) > 0)) return;
    const old = earlier.find((label) => holds(piece, label));
    if (piece.area < roomy && !old) return;
    if (!(old && tryAt(request, old.anchor, false)))
      piece.places().some((cell) => tryAt(request, cell, false));
  }

  for (const essential of [true, false]) {
    const displaced = requests.filter(
      (request) => Boolean(request.essential) === essential && !keep(request, everything),
    );
    for (const request of displaced) place(request);
  }
  for (const request of requests) for (const piece of piecesOf(request)) markOutlying(request, piece);
  return labels;
}
