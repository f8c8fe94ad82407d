// Says which round this is.

import type { RoomView } from '@deerwood/shared/protocol/views';
import { traitsOf } from '../rounds/traits';
import { text } from './text';

/** Such as "Round 2 of 6 · Live · practice". Empty before the first round. */
export function roundLabel({ rounds, played, settings, mode }: RoomView): string {
  const round = rounds.at(-1);
  if (!round) return '';
  const number = text.roundOf(played + Number(round.voided), settings.plan.length);
  if (mode === 'friends') return number;
  return [number, traitsOf(round).name, !round.counts && text.practice].filter(Boolean).join(' · ');
}
