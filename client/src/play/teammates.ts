// Shares a player's ghost with their team, and shows theirs and their pings.
import { t } from '@deerwood/shared/i18n';
import type { Cell } from '@deerwood/shared/life/cells';
import { effect, type Signal } from '@preact/signals';
import type { Board } from '../board/board';
import { ghost, ping } from '../board/overlays';
import type { Overlay } from '../board/paint-state';
import type { Hand } from '../placing/hand';
import { playerNamesOf } from '../scoreboard/player-names';
import type { Link } from '../sync/link';
import { notify } from '../ui/notices';

const shareEveryMs = 400;
const ghostLastsMs = 6000;
const resendEveryBeats = 10;
const mostSharedCells = 40;

/** The place that was last pinged, for "go there". */
export type Pinged = Signal<Cell | undefined>;

/** Keeps `overlays` holding the teammates' ghosts. Returns a function that stops it all. */
export function shareWithTeam(
  board: Board,
  link: Link,
  hand: Hand,
  overlays: Signal<Overlay[]>,
  pinged: Pinged,
): () => void {
  const ghosts = new Map<number, { overlay: Overlay; untilMs: number }>();
  const publish = () => {
    overlays.value = [...ghosts.values()].map(({ overlay }) => overlay);
  };

  const stopListening = link.on('pointed', ({ seat, cells, ping: isPing }) => {
    const name = playerNamesOf(link).nameOf(seat);
    if (isPing && cells[0]) {
      board.play(ping(cells[0]));
      pinged.value = cells[0];
      notify(t('{name} says: look here!', { name }));
    } else {
      ghosts.set(seat, {
        overlay: ghost(cells, { state: 'teammate', caption: name }),
        untilMs: Date.now() + ghostLastsMs,
      });
      publish();
    }
  });

  let unsent: readonly Cell[] | undefined;
  const stopWatching = effect(() => {
    unsent = hand.cells.value;
  });
  let beats = 0;
  const timer = setInterval(() => {
    // A ghost that is held still is sent again before it fades.
    if (++beats % resendEveryBeats === 0 && hand.cells.peek().length > 0) unsent = hand.cells.peek();

    if (unsent) void link.send({ type: 'point', cells: unsent.slice(0, mostSharedCells), ping: false });
    unsent = undefined;
    for (const [seat, { untilMs }] of ghosts) if (untilMs < Date.now() && ghosts.delete(seat)) publish();
  }, shareEveryMs);

  return () => {
    stopListening();
    stopWatching();
    clearInterval(timer);
  };
}
