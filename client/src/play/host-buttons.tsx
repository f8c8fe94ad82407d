// The buttons that the host of a friends' room has in and after a round.
import { t } from '@deerwood/shared/i18n';
import type { HostIntent } from '@deerwood/shared/protocol/intents';
import { botLevels } from '@deerwood/shared/rounds/bot-levels';
import { rankColonies } from '@deerwood/shared/rounds/ranking';
import type { Round } from '@deerwood/shared/rounds/round';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { useState } from 'preact/hooks';
import { askAsHost } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import styles from './forest-screen.module.css';

function isAloneWithBots(link: Link): boolean {
  const { host, seat } = link.you.value;
  return host && link.room.value.seats.every(({ id, bot }) => id === seat || bot);
}

/** Lets someone who plays only against bots cut the opening short. */
export function StartNow({ link, turn }: { link: Link; turn: number }) {
  if (!isAloneWithBots(link)) return null;
  return (
    <Button
      kind="primary"
      icon="play"
      class={styles.go}
      onClick={() => askAsHost(link, { type: 'close', phase: 'opening', turn })}
    >
      {t('Start now')}
    </Button>
  );
}

/** What swaps the weakest bot for one a level higher. Undefined if all are at the top. */
function promotionIn(link: Link): HostIntent[] | undefined {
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

/** Someone who has beaten the bots is offered a tougher one. */
export function PlayAgain({ link, round }: { link: Link; round: Round }) {
  const [busy, setBusy] = useState(false);
  const [first, second] = rankColonies(round);
  const won = second?.place === 2 && first!.colony.id === playerAt(round, link.you.value.seat)?.colony;
  const promotion = won && isAloneWithBots(link) && promotionIn(link);

  async function startAfter(changes: HostIntent[]): Promise<void> {
    if (busy) return;
    setBusy(true);
    for (const intent of [...changes, { type: 'start' } as const])
      if (!(await askAsHost(link, intent)).ok) break;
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
      <Button onClick={() => askAsHost(link, { type: 'show', stage: 'lobby' })}>
        {t('Change settings')}
      </Button>
    </>
  );
}
