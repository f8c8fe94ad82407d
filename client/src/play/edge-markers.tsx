// Pins at the screen's edge that point to what is out of sight. A press goes there.
import { t } from '@deerwood/shared/i18n';
import type { Bounds } from '@deerwood/shared/life/cells';
import { useEffect, useState } from 'preact/hooks';
import type { Board } from '../board/board';
import { overlap } from '../board/label-layout';
import type { PaintState } from '../board/paint-state';
import { cellsIn, nearestPointOf } from '../board/view';
import { Icon } from '../ui/icon';
import styles from './edge-markers.module.css';
import { createLookout, type Sighting } from './out-of-sight';

interface Marker extends Sighting {
  box: Bounds;
  /** Clockwise from the right, in radians. */
  angle: number;
}

const sidePx = 44;
const moveEveryMs = 200;

const flower =
  'M12 9.5a2.5 2.5 0 1 0 .01 0M9.5 8C7 1 17 1 14.5 8c7-3 9 7 2 6.5C21 20 12 24 12 17c0 7-9 3-4.5-2.5C.5 15 2.5 5 9.5 8';
const looks = {
  attack: { label: t('Your land is under attack. Go there'), path: 'M12 4v10M12 19.5h.01' },
  meadow: { label: t('Go to a meadow'), path: flower },
  nextMeadow: { label: t('Go to where a meadow will bloom'), path: flower },
};

/** Each stands where the way to it leaves the clear area, or nearer the middle if a panel or another is there. */
function layOut(state: PaintState, sightings: readonly Sighting[]): Marker[] {
  const { left, top, width, height } = state.clearArea;
  const [middleX, middleY] = [left + width / 2, top + height / 2];
  const markers: Marker[] = [];
  for (const sighting of sightings) {
    const [x, y] = nearestPointOf(state, sighting.cell);
    const angle = Math.atan2(y - middleY, x - middleX);
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const edge = Math.min((width - sidePx) / 2 / Math.abs(dx), (height - sidePx) / 2 / Math.abs(dy));
    const taken = [...state.covers, ...markers.map(({ box }) => box)];
    for (let far = edge; far > edge / 3; far -= 4) {
      const box = {
        left: middleX + far * dx - sidePx / 2,
        top: middleY + far * dy - sidePx / 2,
        width: sidePx,
        height: sidePx,
      };
      if (taken.some((other) => overlap(box, other, 2))) continue;
      markers.push({ ...sighting, box, angle });
      break;
    }
  }
  return markers;
}

export function EdgeMarkers({ board, colony }: { board: Board; colony: number }) {
  const [markers, setMarkers] = useState<Marker[]>([]);
  useEffect(() => {
    const look = createLookout(colony);
    let timer: ReturnType<typeof setTimeout> | undefined;
    let latest: PaintState;
    const stop = board.onPaint((state) => {
      latest = state;
      timer ??= setTimeout(() => {
        timer = undefined;
        setMarkers(layOut(latest, look(latest, cellsIn(latest, latest.clearArea))));
      }, moveEveryMs);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [board, colony]);

  return (
    <div dir="ltr" class={styles.markers}>
      {markers.map(({ kind, cell, box, angle }) => (
        <button
          key={kind === 'attack' ? kind : `${cell}`}
          type="button"
          class={styles.marker}
          style={{ translate: `${box.left}px ${box.top}px`, '--angle': `${angle}rad` }}
          data-kind={kind}
          aria-label={looks[kind].label}
          title={looks[kind].label}
          onClick={() => board.camera.lookAt(cell)}
        >
          <Icon name={{ path: looks[kind].path }} />
        </button>
      ))}
    </div>
  );
}
