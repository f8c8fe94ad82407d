// The whole forest in small, with an outline around what the board shows. Pressing or dragging on it goes there.

import { palette } from '@deerwood/shared/game/palette';
import { t } from '@deerwood/shared/i18n';
import type { Cell } from '@deerwood/shared/life/cells';
import { wrap } from '@deerwood/shared/life/grid';
import { useEffect, useRef } from 'preact/hooks';
import { classes } from '../ui/classes';
import type { Board } from './board';
import styles from './board.module.css';
import { type Ink, inksKeyOf, mixInks } from './inks';
import { createOverview, type Overview } from './overview';
import type { PaintState } from './paint-state';
import { memoizeLast } from './paint-state';
import type { ShownMeadow } from './scene';

/** The cell in the map's top left corner. A torus is rolled to have the view in the middle, so its outline is whole. */
export function cornerOf({ visible, forest }: PaintState): Cell {
  if (forest.edges === 'island') return [0, 0];
  return [
    visible.left + ((visible.width - forest.width) >> 1),
    visible.top + ((visible.height - forest.height) >> 1),
  ];
}

/** Gold rings, filled with their holders' colours, and broken ones where meadows are announced. */
function markMeadows(
  context: CanvasRenderingContext2D,
  state: PaintState,
  corner: Cell,
  scale: number,
): void {
  const { forest, tones, density, meadows = [], nextMeadows } = state;
  const marks: ShownMeadow[] = [...meadows, ...(nextMeadows?.announced ?? [])];
  for (const [i, { centre, radius, holder }] of marks.entries()) {
    const colony = state.colonies?.find(({ id }) => id === holder);
    const x = wrap(centre[0] + 0.5 - corner[0], forest.width) * scale;
    const y = wrap(centre[1] + 0.5 - corner[1], forest.height) * scale;
    context.beginPath();
    context.arc(x, y, radius * scale, 0, 2 * Math.PI);
    context.fillStyle = colony ? palette[colony.colour % palette.length]!.dusk : `${tones.gold}66`;
    if (i < meadows.length) context.fill();
    context.strokeStyle = tones.onGold;
    context.lineWidth = 2.5 * density;
    context.stroke();
    context.strokeStyle = tones.gold;
    context.lineWidth = 1.5 * density;
    context.setLineDash(i < meadows.length ? [] : [2 * density]);
    context.stroke();
    context.setLineDash([]);
  }
}

function createMinimapPainter(canvas: HTMLCanvasElement, corner: { current: Cell }) {
  const context = canvas.getContext('2d')!;
  const paintOverview = createOverview();
  const inksFor = memoizeLast<Ink[]>();
  const overviewFor = memoizeLast<Overview>();
  const onlyOnChange = memoizeLast<void>();

  return (state: PaintState) => {
    const { forest, visible, density, tones } = state;
    const inksKey = inksKeyOf(state, state.theme);
    // The map moves by whole cells, so most frames of a slow pan leave it as it is.
    onlyOnChange(JSON.stringify([inksKey, visible, state.width, density, state.revision]), () => {
      const width = Math.round(canvas.clientWidth * density);
      if (width === 0) return;
      const scale = width / forest.width;
      const height = Math.ceil(forest.height * scale);
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const whole = { left: 0, top: 0, width: forest.width, height: forest.height };
      const inks = inksFor(inksKey, () => mixInks(state, state.theme));
      const overview = overviewFor(inksKey + state.revision, () =>
        paintOverview(state, inks, whole, Math.max(1, Math.floor(1 / scale))),
      );
      const outlined = visible.width < forest.width || visible.height < forest.height;
      const [left, top] = cornerOf(state);
      context.imageSmoothingEnabled = scale < 2;
      for (const x of [0, width]) {
        for (const y of [0, height]) {
          const lap = (cells: number, side: number) => Math.round((((cells % side) + side) % side) * scale);
          context.drawImage(
            ...overview,
            x - lap(left, forest.width),
            y - lap(top, forest.height),
            width,
            height,
          );
        }
      }
      markMeadows(context, state, [left, top], scale);
      corner.current = [left, top];
      if (!outlined) return;

      const [x, y] = [Math.max(0, visible.left - left) * scale, Math.max(0, visible.top - top) * scale];
      const inSight = [
        x,
        y,
        Math.min(width, visible.width * scale),
        Math.min(height, visible.height * scale),
      ] as const;
      context.beginPath();
      context.rect(0, 0, width, height);
      context.rect(...inSight);
      context.fillStyle = `${tones.paper}80`;
      context.fill('evenodd');
      context.strokeStyle = tones.ink;
      context.lineWidth = density;
      context.strokeRect(...inSight);
    });
  };
}

/** It fills its parent's width, and is as high as the forest's shape asks. */
export function Minimap({ board, class: extra }: { board: Board | undefined; class?: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const corner = useRef<Cell>([0, 0]);
  // A drag is measured on the map as it was when pressed, since a torus rolls on beneath it.
  const pressedCorner = useRef(corner.current);
  useEffect(() => board?.onPaint(createMinimapPainter(canvas.current!, corner)), [board]);

  function goTo(event: PointerEvent): void {
    const map = canvas.current!;
    if (event.type === 'pointerdown') {
      map.setPointerCapture(event.pointerId);
      pressedCorner.current = corner.current;
    }
    if (!board || !map.hasPointerCapture(event.pointerId)) return;
    const { width, height } = board.camera.grid;
    board.camera.lookAt([
      pressedCorner.current[0] + (event.offsetX / map.clientWidth) * width,
      pressedCorner.current[1] + (event.offsetY / map.clientHeight) * height,
    ]);
  }

  return (
    <canvas
      ref={canvas}
      class={classes(styles.minimap, extra)}
      role="img"
      aria-label={t('Map of the whole forest. Click a place to go there.')}
      onPointerDown={goTo}
      onPointerMove={goTo}
    />
  );
}
