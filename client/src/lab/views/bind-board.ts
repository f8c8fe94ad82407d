// Keeps a board showing what the bench holds. It paints outside Preact's render cycle.
import { lookOf } from '@deerwood/shared/game/looks';
import { moved } from '@deerwood/shared/life/cells';
import { computed, effect } from '@preact/signals';
import type { Board } from '../../board/board';
import { ghost, outline } from '../../board/overlays';
import type { Overlay } from '../../board/paint-state';
import { rectOf } from '../../board/view';
import { theme } from '../../ui/theme';
import type { BenchState } from '../bench/use-bench';
import { lightUp, styleOf } from './views';

/** Under this, an outline around one cell's neighbours would hide them. */
const smallestOutlinedPx = 5;

/** A dashed line where a torus's edges meet, once it has been rolled to bring them into view. */
const seam: Overlay = (context, paint) => {
  const { forest, tones } = paint;
  if (forest.edges === 'island') return;
  const whole = { left: 0, top: 0, width: forest.width, height: forest.height };
  context.strokeStyle = `${tones.ink}55`;
  context.setLineDash([4, 4]);
  for (const [left, top] of paint.copiesOf(whole))
    context.strokeRect(...rectOf(paint, { ...whole, left, top }));
};

/** Returns a function that lets go of the board. */
export function bindBoard(bench: BenchState, board: Board): () => void {
  const { playback, editor, selection, tools } = bench;
  const painting = computed(() => (tools.stroke.value?.kind === 'painting' ? tools.stroke.value : undefined));
  const scene = computed(() => {
    const forest = editor.forest.value;
    const { start, snapshot } = playback.shown.value;
    const inForest = editor.place.value === 'forest';
    // Reading the stroke is what repaints the forest while it is drawn in.
    const census = !painting.value && bench.lit.value ? bench.census.value : undefined;
    const lit =
      census?.kind === 'taken' && census.current && census.shapes.find(({ key }) => key === bench.lit.value);
    const style = lit
      ? lightUp(lit.cells, forest, theme.value)
      : styleOf(bench.view.value, forest, theme.value, inForest ? snapshot.ages : undefined);
    const colonies = inForest
      ? start.colonies?.map((colony) => ({ id: colony.id, ...lookOf(colony), name: '' }))
      : undefined;
    return { forest, colonies, ...style };
  });

  function marks(): (Overlay | undefined)[] {
    const [area, stroke, cell] = [selection.area.value, tools.stroke.value, bench.pointed.value];
    if (area) {
      const [dx, dy] = stroke?.kind === 'moving' ? stroke.offset : [0, 0];
      const [left, top] = [area.left + dx, area.top + dy];
      return [
        stroke?.kind === 'moving' ? ghost(moved(stroke.deer, left, top), { state: 'pending' }) : undefined,
        outline(
          { ...area, left, top },
          { dashed: true, colour: theme.value === 'dusk' ? '#f4bb4f' : undefined },
        ),
      ];
    }
    if (!cell) return [];
    const reach = tools.tool.value === 'look' ? 1 : 0;
    const around = outline({
      left: cell[0] - reach,
      top: cell[1] - reach,
      width: 1 + 2 * reach,
      height: 1 + 2 * reach,
    });
    return [(context, paint) => paint.cellSize >= smallestOutlinedPx && around(context, paint)];
  }

  bench.board.value = board;
  const stops = [
    effect(() => board.show(scene.value)),
    effect(() => board.setOverlays([scene.value.overlay, seam, ...marks()])),
    editor.place.subscribe(() => {
      bench.pointed.value = undefined;
      board.camera.fit({ instant: true });
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    bench.board.value = undefined;
  };
}
