// What a drag or a key press on the board does, with each of the tools.
import { patternOfPatch } from '@deerwood/shared/lab/patch';
import type { Bounds, Cell } from '@deerwood/shared/life/cells';
import { isAlive, landAt, placeDeer, removeDeer } from '@deerwood/shared/life/forest';
import { offsetBetween } from '@deerwood/shared/life/grid';
import { cellsIn, countDeer } from '@deerwood/shared/patterns/pattern';
import { signal } from '@preact/signals';
import type { Drag } from '../../board/input';
import type { Playback } from '../playback/playback';
import type { Editor } from './editor';
import type { Selection } from './selection';

export const toolNames = ['look', 'draw', 'erase', 'select'] as const;
export type Tool = (typeof toolNames)[number];

type Stroke =
  | { kind: 'painting'; adds: boolean; touched: Cell[] }
  | { kind: 'boxing' }
  /** The keyboard has chosen one corner, and is on its way to the other. */
  | { kind: 'anchored'; corner: Cell }
  | { kind: 'moving'; deer: Cell[]; offset: Cell };

/** More deer than this are dragged as an outline alone. */
const mostDeerPreviewed = 3000;

export function createTools(editor: Editor, playback: Playback, selection: Selection) {
  const tool = signal<Tool>('draw');
  const stroke = signal<Stroke | undefined>(undefined);
  /** A touch that turns out to be a pinch leaves a running forest running. */
  let wasRunning = false;

  function boxFrom([x, y]: Cell, [dx, dy]: Cell): Bounds {
    const { width, height } = editor.forest.peek();
    const [across, down] = [Math.min(width, Math.abs(dx) + 1), Math.min(height, Math.abs(dy) + 1)];
    return { left: dx < 0 ? x + 1 - across : x, top: dy < 0 ? y + 1 - down : y, width: across, height: down };
  }

  /** A new deer joins the colony whose land it stands on. */
  function paint([x, y]: Cell, adds: boolean): boolean {
    const forest = editor.forest.peek();
    return adds ? placeDeer(forest, x, y, landAt(forest, x, y)) : removeDeer(forest, x, y);
  }

  function begin({ cell }: Drag): Stroke {
    wasRunning = playback.motion.peek().kind === 'running';
    playback.pause();
    if (tool.peek() !== 'select') {
      const adds = tool.peek() === 'draw' && !isAlive(editor.forest.peek(), ...cell);
      return { kind: 'painting', adds, touched: [] };
    }
    if (!selection.holds(cell)) return { kind: 'boxing' };
    const pattern = patternOfPatch(selection.patch());
    return {
      kind: 'moving',
      deer: countDeer(pattern) > mostDeerPreviewed ? [] : cellsIn(pattern),
      offset: [0, 0],
    };
  }

  function follow(now: Stroke, { phase, cell, from, offset }: Drag): Stroke {
    const stayed = offset[0] === 0 && offset[1] === 0;
    if (now.kind === 'painting') {
      if (phase === 'cancel') for (const touched of now.touched) paint(touched, !now.adds);
      else if (paint(cell, now.adds)) now.touched.push(cell);
      if (phase === 'end' && now.touched.length > 0) editor.commit(editor.forest.peek());
    }
    if (now.kind === 'boxing')
      selection.select(stayed || phase === 'cancel' ? undefined : boxFrom(from, offset));
    if (now.kind !== 'moving') return { ...now };
    if (phase === 'end' && !stayed) selection.move(offset);
    return { ...now, offset };
  }

  function chooseCorner(cell: Cell): void {
    playback.pause();
    const anchored = stroke.peek()?.kind === 'anchored';
    if (!anchored) selection.select(boxFrom(cell, [0, 0]));
    stroke.value = anchored ? undefined : { kind: 'anchored', corner: cell };
  }

  function deselect(): void {
    if (stroke.peek()?.kind === 'anchored') stroke.value = undefined;
    selection.select(undefined);
  }

  return {
    tool,
    stroke,
    deselect,
    choose(next: Tool): void {
      tool.value = next;
      if (next === 'draw' || next === 'erase') deselect();
    },
    drag(drag: Drag): void {
      const { phase, pointer, cell } = drag;
      if (pointer === 'keyboard' && tool.peek() === 'select') {
        if (phase === 'end') chooseCorner(cell);
        return;
      }
      const now = phase === 'start' ? begin(drag) : stroke.peek();
      if (!now) return;
      const next = follow(now, drag);
      stroke.value = phase === 'end' || phase === 'cancel' ? undefined : next;
      if (phase === 'cancel' && wasRunning) playback.run();
    },
    hover(cell: Cell): void {
      const now = stroke.peek();
      if (now?.kind !== 'anchored') return;
      selection.select(boxFrom(now.corner, offsetBetween(editor.forest.peek(), now.corner, cell)));
    },
  };
}
