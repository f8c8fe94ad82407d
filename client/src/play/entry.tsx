// A sealed entry, such as a design or an answer. It is saved as it is drawn, and again after a dropped connection.

import { t } from '@deerwood/shared/i18n';
import type { Cell } from '@deerwood/shared/life/cells';
import { isPassing } from '@deerwood/shared/protocol/refusals';
import type { Round } from '@deerwood/shared/rounds/round';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { ask } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { notify } from '../ui/notices';

const retryMs = 1000;

function createEntry(link: Link, moment: { round: number; turn: number }) {
  const stored = link.you.peek().entry;
  const cells = signal<readonly Cell[]>(
    stored?.round === moment.round && stored.turn === moment.turn ? stored.cells : [],
  );
  let saved = cells.peek();
  let saving: Promise<void> | undefined;
  let open = true;

  /** One save is on its way at a time, and the next carries all that was drawn meanwhile. */
  async function saveUntilDone(): Promise<void> {
    while (open && saved !== cells.peek()) {
      const sent = cells.peek();
      const ack = await link.send({ type: 'enter', ...moment, cells: [...sent] });
      if (ack.ok) saved = sent;
      else if (isPassing(ack.error)) await new Promise((resume) => setTimeout(resume, retryMs));
      else if (ack.error === 'overBudget') cells.value = saved;
      else break;
    }
    if (saved !== cells.peek())
      notify(t('Your last changes did not arrive in time. What was saved before them counts.'), 'warning');
  }

  const stopSaving = cells.subscribe(() => {
    saving ??= saveUntilDone().finally(() => (saving = undefined));
  });
  return {
    cells,
    /** "Ready" waits for the entry, so that the host is not told of it too soon. */
    async setReady(ready: boolean): Promise<void> {
      await saving;
      if (open) await ask(link, { type: 'ready', ...moment, ready });
    },
    close(): void {
      open = false;
      stopSaving();
    },
  };
}

export type Entry = ReturnType<typeof createEntry>;

export function useEntry(link: Link, { number, turn }: Round): Entry {
  const entry = useMemo(() => createEntry(link, { round: number, turn }), [link, number, turn]);
  useEffect(() => entry.close, [entry]);
  return entry;
}

export function ReadyButton({ link, entry }: { link: Link; entry: Entry }) {
  const round = link.round.value;
  const ready = Boolean(round && playerAt(round, link.you.value.seat)?.ready);
  return (
    <Button
      kind={ready ? 'quiet' : 'primary'}
      icon="check"
      aria-pressed={ready}
      onClick={() => entry.setReady(!ready)}
    >
      {ready ? t('You are ready') : t('Ready')}
    </Button>
  );
}
