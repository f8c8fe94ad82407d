// Paints what a player is doing over the forest: reach, the ghost, its preview, and placements on their way.

import { t } from '@deerwood/shared/i18n';
import { previewSpread, weighedAfterGenerations } from '@deerwood/shared/rounds/live/foresight';
import { colonyById, playerAt } from '@deerwood/shared/rounds/round-base';
import { computed, effect, type ReadonlySignal } from '@preact/signals';
import type { Board } from '../board/board';
import { ghost, preview } from '../board/overlays';
import type { Overlay } from '../board/paint-state';
import { reach } from '../board/reach-overlay';
import { takesPlacements } from '../rounds/traits';
import type { Hand, HandLink, HandRefusal } from './hand';

/** In cells. A guess is rounded, since the next generation may already change it. */
const [roundedTo, goodGain] = [10, 60];

export const ghostRefusals: Record<HandRefusal, string> = {
  offline: t('You are offline'),
  overCap: t('Too many deer'),
  notNow: t('Not now'),
  notPlaying: t('Not now'),
  offForest: t('Over the edge'),
  outOfReach: t('Too far from your land'),
  tooSpreadOut: t('Too spread out'),
  occupied: t('Deer are there already'),
  shortOfSupply: t('Not enough deer yet'),
};

function captionOf({ refusal, tool, aim, cells, cap }: Hand): string {
  if (refusal.value === 'overCap') return t('Too many deer: {cap} at most', { cap: cap.value });
  if (refusal.value) return ghostRefusals[refusal.value];
  if (tool.value === 'draw')
    return t('{count, plural, one {# deer} other {# deer}}', { count: cells.value.length });
  const pointer = aim.value?.pointer;
  if (pointer === 'touch') return t('Tap again to place');
  if (pointer === 'keyboard') return t('Enter to place · R to turn');
  return t('{count, plural, one {# deer} other {# deer}} · R to turn', { count: cells.value.length });
}

function estimateOf(gain: number) {
  const rounded = roundedTo * Math.round(gain / roundedTo);
  return {
    words: rounded > 0 ? t('About +{gain, number} land', { gain: rounded }) : t('Almost no new land'),
    gold: gain >= goodGain,
  };
}

/** Returns a function that stops the painting. */
export function paintHand(
  board: Board,
  link: HandLink,
  hand: Hand,
  teammates: ReadonlySignal<Overlay[]>,
): () => void {
  const colony = computed(() => {
    const round = link.steadyRound.value;
    return round ? colonyById(round, playerAt(round, link.you.value.seat)?.colony) : undefined;
  });
  const colonyId = computed(() => colony.value?.id);
  const distance = computed(() =>
    takesPlacements(link.steadyRound.value) ? link.steadyRound.value.rules.reach : null,
  );
  const inReach = computed(
    () => distance.value !== null && colonyId.value !== undefined && reach(colonyId.value, distance.value),
  );

  // Worked out at the steady pace, since a preview that changed with every generation would flicker.
  const spread = computed(() => {
    const round = link.steadyRound.value;
    if (!takesPlacements(round) || !colony.value || !link.room.value.settings.preview || hand.refusal.value)
      return undefined;
    return previewSpread(round.forest, colony.value.id, hand.cells.value, weighedAfterGenerations);
  });

  // A red ghost over deer that have only just been placed would look as if the placement had failed.
  const resting = computed(() => {
    const attempt = hand.attempt.value;
    return (
      hand.refusal.value !== undefined && !attempt?.refusal && `${attempt?.cells}` === `${hand.cells.value}`
    );
  });

  return effect(() => {
    board.camera.hold('ghost', hand.cells.value.length > 0 || hand.tool.value === 'draw');
    board.setOverlays([
      inReach.value,
      spread.value && preview(spread.value, { opacity: 0.16 }),
      ...teammates.value,
      ...link.pending.value.map(({ cells }) =>
        ghost(cells, { state: 'pending', colour: colony.value?.colour }),
      ),
      hand.cells.value.length > 0 &&
        !resting.value &&
        ghost(hand.cells.value, {
          state: hand.refusal.value ? 'refused' : 'allowed',
          headline: spread.value && estimateOf(spread.value.length),
          caption: captionOf(hand),
        }),
    ]);
  });
}
