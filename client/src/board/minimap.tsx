// The whole forest in small, with a frame around what the board shows. Pressing or dragging on it goes there.
import { t } from '@deerwood/shared/i18n';
import { useEffect, useRef } from 'preact/hooks';
import { classes } from '../ui/classes';
import type { Board } from './board';
import styles from './board.module.css';
import { type Ink, inksKeyOf, mixInks } from './inks';
import { memoizeLast } from './memoize';
import { createOverview } from './overview';
import type { PaintState } from './paint-state';

function createMinimapPainter(canvas: HTMLCanvasElement) {
  const context = canvas.getContext('2d')!;
  const paintOverview = createOverview();
  const inksFor = memoizeLast<Ink[]>();
  const bitmapFor = memoizeLast<HTMLCanvasElement>();
  const onlyOnChange = memoizeLast<void>();

  return (frame: PaintState) => {
    const { forest, visible, density, tones } = frame;
    const inksKey = inksKeyOf(frame, frame.theme);
    onlyOnChange(inksKey + frame.signature + frame.revision, () => {
      const width = Math.round(canvas.clientWidth * density);
      if (width === 0) return;
      const scale = width / forest.width;
      const height = Math.ceil(forest.height * scale);
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const whole = { left: 0, top: 0, width: forest.width, height: forest.height };
      const inks = inksFor(inksKey, () => mixInks(frame, frame.theme));
      const bitmap = bitmapFor(inksKey + frame.revision, () =>
        paintOverview(frame, inks, whole, Math.max(1, Math.floor(1 / scale))),
      );
      context.imageSmoothingEnabled = scale < 2;
      context.drawImage(bitmap, 0, 0, width, height);

      if (visible.width >= forest.width && visible.height >= forest.height) return;
      // Each copy of the forest that is in sight holds a part of the frame.
      context.beginPath();
      for (const [x, y] of frame.copiesOf(whole)) {
        context.rect(
          (visible.left - x) * scale,
          (visible.top - y) * scale,
          visible.width * scale,
          visible.height * scale,
        );
      }
      // A frame that wraps is only a few lines, so what lies outside it is dimmed as well.
      context.fillStyle = `${tones.paper}99`;
      context.fillRect(0, 0, width, height);
      context.save();
      context.clip();
      context.drawImage(bitmap, 0, 0, width, height);
      context.restore();
      context.strokeStyle = tones.ink;
      context.lineWidth = density;
      context.stroke();
    });
  };
}

/** It fills its parent's width, and is as high as the forest's shape asks. */
export function Minimap({ board, class: extra }: { board: Board | undefined; class?: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => board?.onPaint(createMinimapPainter(canvas.current!)), [board]);

  function goTo(event: PointerEvent): void {
    const map = canvas.current!;
    if (event.type === 'pointerdown') map.setPointerCapture(event.pointerId);
    if (!board || !map.hasPointerCapture(event.pointerId)) return;
    const { width, height } = board.camera.grid;
    board.camera.lookAt([
      (event.offsetX / map.clientWidth) * width,
      (event.offsetY / map.clientHeight) * height,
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
