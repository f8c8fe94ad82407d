// Keeps a board showing a round.

import { unpackCells } from '@deerwood/shared/game/packed-cells';
import type { RoundEvent } from '@deerwood/shared/rounds/events';
import { meadowsOf, nextMeadowMove } from '@deerwood/shared/rounds/live/meadows';
import { rankColonies, soleLeader } from '@deerwood/shared/rounds/ranking';
import { type ForestRound, hasForest, isSettled, type Round } from '@deerwood/shared/rounds/round';
import { colonyById, playerAt } from '@deerwood/shared/rounds/round-base';
import { computed, effect } from '@preact/signals';
import { nameOfColony, type PlayerNames, playerNamesOf, visibleRanks } from '../scoreboard/player-names';
import type { Link } from '../sync/link';
import type { Board } from './board';
import { ripple } from './overlays';
import type { Scene } from './scene';

export const leaderOf = (round: ForestRound): number | undefined =>
  isSettled(round) ? soleLeader(rankColonies(round)) : undefined;

export function sceneOf(round: ForestRound, names: PlayerNames, forAudience = false): Scene {
  const ranks = forAudience && isSettled(round) ? visibleRanks(round, names) : [];
  return {
    forest: round.forest,
    colonies: round.colonies.map((colony) => ({
      ...colony,
      name: nameOfColony(round, colony, names),
      place: ranks.find((rank) => rank.colony === colony)?.place,
    })),
    you: playerAt(round, names.seat)?.colony,
    leader: leaderOf(round),
    forAudience,
    meadows: meadowsOf(round),
    nextMeadows: round.phase === 'running' ? nextMeadowMove(round) : undefined,
  };
}

export function ripplePlacements(board: Board, round: Round, events: readonly RoundEvent[]): void {
  for (const event of events) {
    if (event[0] !== 'place' || !hasForest(round)) continue;
    const cells = unpackCells(event[2], round.forest.width);
    const colour = colonyById(round, playerAt(round, event[1])?.colony)?.colour;
    board.play(ripple(cells[cells.length >> 1]!, { colour }));
  }
}

/** Returns a function that stops it. */
export function showRound(board: Board, link: Link, forAudience = false): () => void {
  const names = computed(() => playerNamesOf(link));
  const stopShowing = effect(() => {
    const round = link.round.value;
    if (round && hasForest(round)) board.show(sceneOf(round, names.value, forAudience));
  });
  const stopRipples = link.on('applied', (events) => {
    const round = link.round.peek();
    if (round) ripplePlacements(board, round, events);
  });
  return () => {
    stopShowing();
    stopRipples();
  };
}
