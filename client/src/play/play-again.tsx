// The host's ways on from the results. Someone who has beaten the bots is offered a tougher one.

import { t } from '@deerwood/shared/i18n';
import type { Intent } from '@deerwood/shared/protocol/intents';
import { botLevels } from '@deerwood/shared/rounds/bot-levels';
import { rankColonies } from '@deerwood/shared/rounds/ranking';
import type { Round } from '@deerwood/shared/rounds/round';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { useState } from 'preact/hooks';
import { ask } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { isAloneWithBots } from './start-now';

/** What swaps the weakest bot for one a level higher. Undefined if all are at the top. */
function promotionIn(link: Link): Intent[] | undefined {
  for (const [i, level] of botLevels.slice(1).entries()) {
    const weakest = link.room.value.seats.find(({ bot }) => bot === botLevels[i]);
    if (weakest)
      return [
        { type: 'removeSeat', seat: weakest.id },
        { type: 'addBot', level },
      ];
  }
  return undefined;
}

export function PlayAgain({ link, round }: { link: Link; round: Round }) {
  const [busy, setBusy] = useState(false);
  const [first, second] = rankColonies(round);
  const won = second?.place === 2 && first!.colony.id === playerAt(round, link.you.value.seat)?.colony;
  const promotion = won && isAloneWithBots(link) && promotionIn(link);

  async function startAfter(changes: Intent[]): Promise<void> {
    if (busy) return;
    setBusy(true);
    for (const intent of [...changes, { type: 'start' } as const]) if (!(await ask(link, intent)).ok) break;
    setBusy(false);
  }

  return (
    <>
      <Button kind="primary" size="large" icon="play" onClick={() => startAfter([])}>
        {t('Play again')}
      </Button>
      {promotion && (
        <Button size="large" icon="robot" onClick={() => startAfter(promotion)}>
          {t('Try a tougher bot')}
        </Button>
      )}
      <Button onClick={() => ask(link, { type: 'show', stage: 'lobby' })}>{t('Change settings')}</Button>
    </>
  );
}
