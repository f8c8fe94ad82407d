// Ties a player's hand to the board and the room: its input and ghost, and their teammates.

import { t } from '@deerwood/shared/i18n';
import type { Cell } from '@deerwood/shared/life/cells';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import type { Colony } from '@deerwood/shared/rounds/round-base';
import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Board } from '../board/board';
import type { InputOptions } from '../board/input';
import { ping } from '../board/overlays';
import type { Overlay } from '../board/paint-state';
import { keepDraft } from '../placing/draft';
import { createHand } from '../placing/hand';
import { paintHand } from '../placing/hand-overlays';
import { dropIdleGhost } from '../placing/idle-ghost';
import { ask } from '../sync/ask';
import type { Link } from '../sync/link';
import { notify } from '../ui/notices';
import { shareWithTeam } from './teammates';

/** `colony` is undefined for someone who cannot place. `input` is for the board. */
export function usePlacing(
  link: Link,
  board: Board | undefined,
  round: ForestRound,
  colony: Colony | undefined,
) {
  const placing = colony !== undefined;
  const inTeam = placing && colony.team !== null;
  const hand = useMemo(() => createHand(link), [link]);
  const teammates = useSignal<Overlay[]>([]);
  const pinged = useSignal<Cell>();

  useEffect(() => {
    if (!board || !placing) return undefined;
    const { x, y } = board.camera.pose;
    return keepDraft(hand, round, [Math.floor(x), Math.floor(y)]);
  }, [board, placing]);
  useEffect(() => dropIdleGhost(hand), [hand]);
  // The reach must be there for the first paint, or nearly every cell is painted twice.
  useLayoutEffect(
    () => (board && placing ? paintHand(board, link, hand, teammates) : undefined),
    [board, placing],
  );
  useEffect(
    () => (board && inTeam ? shareWithTeam(board, link, hand, teammates, pinged) : undefined),
    [board, inTeam],
  );

  const landless = placing && round.forest.ledger.land[colony.id] === 0;
  useEffect(() => {
    if (landless) notify(t('You have no land, so you can place anywhere.'));
  }, [landless]);

  useEffect(() => link.on('refused', hand.takeBack), [link]);

  function sendPing(cell: Cell): void {
    board?.play(ping(cell));
    void ask(link, { type: 'point', cells: [cell], ping: true });
  }

  const input: InputOptions = {
    drag: hand.tool.value === 'draw' && !hand.pinging.value ? 'draw' : 'pan',
    onHover: hand.hover,
    onTap: (tap) => hand.tap(tap, sendPing),
    onDrag: hand.drag,
  };
  return { hand, pinged, inTeam, input: placing ? input : {} };
}
