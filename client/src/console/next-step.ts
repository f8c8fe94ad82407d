// The one thing that moves a class on from where it is.

import { t } from '@deerwood/shared/i18n';
import type { HostIntent } from '@deerwood/shared/protocol/intents';
import { plannedAfter } from '@deerwood/shared/protocol/plans';
import type { RoomView } from '@deerwood/shared/protocol/views';
import type { Round } from '@deerwood/shared/rounds/round';
import { hostingOf } from '../rounds/hosting';
import { traitsOf } from '../rounds/traits';

/** Undefined while a forest runs, which ends by itself. */
export function nextStep(
  room: RoomView,
  round: Round | null,
): { label: string; intent: HostIntent } | undefined {
  const { stage, played, standings, settings } = room;
  if (round && round.phase !== 'results') {
    const label = hostingOf(round).closeLabel(round);
    return label ? { label, intent: { type: 'close', phase: round.phase, turn: round.turn } } : undefined;
  }

  const latest = room.rounds.at(-1);
  const finished = played >= settings.plan.length;
  if (finished && standings.length > 0 && stage !== 'podium') {
    return { label: t('Show the podium'), intent: { type: 'show', stage: 'podium' } };
  }
  if (stage === 'round' && latest?.counts && !latest.voided) {
    return { label: t('Show the standings'), intent: { type: 'show', stage: 'standings' } };
  }
  const numbered = t('Start round {number}: {kind}', {
    number: played + 1,
    kind: traitsOf(plannedAfter(settings.plan, played)).name,
  });
  return {
    label: finished ? t('Play another round') : latest ? numbered : t('Start'),
    intent: { type: 'start' },
  };
}
