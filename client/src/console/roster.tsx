// The list of students: who is connected, who has done nothing yet, and who has gone and can be brought back.
import { teamName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import type { SeatView } from '@deerwood/shared/protocol/views';
import type { Round } from '@deerwood/shared/rounds/round';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { useLayoutEffect, useState } from 'preact/hooks';
import { text as lobbyText } from '../lobby/text';
import { hostingOf } from '../rounds/hosting';
import type { Link } from '../sync/link';
import { nameInRoom } from '../sync/shown-room';
import { Button, IconButton } from '../ui/button';
import { classes } from '../ui/classes';
import { ConfirmButton } from '../ui/confirm';
import layout from '../ui/layout.module.css';
import { Panel } from '../ui/panel';
import { colonyColour } from '../ui/theme';
import { Toggle } from '../ui/toggle';
import { UnwantedVisitorsButton } from './admission';
import { askInTurn, senderForThisMoment } from './host-intents';
import styles from './roster.module.css';
import { SeatDialog, StudentName } from './student';

const statusNames = {
  dropped: t('disconnected'),
  idle: t('nothing placed yet'),
  working: t('not ready'),
  ready: t('ready'),
};

function statusOf(seat: SeatView, round: Round | null): keyof typeof statusNames | undefined {
  if (!seat.connected) return 'dropped';
  const player = round && playerAt(round, seat.id);
  if (!player || round.phase === 'results') return undefined;
  return hostingOf(round).progressOf(round, player);
}

function FormerStudents({ link, showsRealNames }: { link: Link; showsRealNames: boolean }) {
  const send = senderForThisMoment(link);
  const former = link.you.value.console?.former ?? [];
  const withoutWork = former.filter(({ hasWork }) => !hasWork);
  if (former.length === 0) return null;
  return (
    <details>
      <summary>{t('Removed or left ({count})', { count: former.length })}</summary>
      <div class={layout.stack}>
        <p class={layout.quiet}>{t('Their work stays in the gradebook until you erase them.')}</p>
        <ul class={styles.rows}>
          {former.map((seat) => (
            <li key={seat.id} class={layout.row}>
              <p>
                <StudentName link={link} seat={seat} showsRealName={showsRealNames} />{' '}
                <small class={layout.quiet}>{seat.why === 'left' ? t('left') : t('removed')}</small>
              </p>
              <Button onClick={() => send({ type: 'restoreSeat', seat: seat.id })}>{t('Bring back')}</Button>
              {!seat.staysInClass && (
                <ConfirmButton
                  label={t('Erase them')}
                  warning={t('The names, answers, marks and results of {name} are erased for good.', {
                    name: nameInRoom(link.room.value, seat.id, seat.name),
                  })}
                  onConfirm={() => send({ type: 'eraseSeat', seat: seat.id })}
                />
              )}
            </li>
          ))}
        </ul>
        {withoutWork.length > 1 && (
          <ConfirmButton
            label={t('Erase all who did no work')}
            warning={t(
              '{count, plural, one {# name is} other {# names are}} deleted for good. Everyone who played or answered is kept.',
              { count: withoutWork.length },
            )}
            onConfirm={() =>
              askInTurn(
                link,
                withoutWork.map(({ id }) => ({ type: 'eraseSeat', seat: id })),
              )
            }
          />
        )}
      </div>
    </details>
  );
}

/** Offers to take back the latest removal, for those of `seats` who are still out. */
function UndoRemoval({ link, seats, onDone }: { link: Link; seats: number[]; onDone: () => void }) {
  const out = (link.you.value.console?.former ?? []).filter(({ id }) => seats.includes(id));
  function undo(): void {
    onDone();
    void askInTurn(
      link,
      out.map(({ id }) => ({ type: 'restoreSeat', seat: id })),
    );
  }
  if (!out[0]) return null;
  return (
    <div class={classes(layout.row, styles.undo)}>
      <p role="status">
        {t('{count, plural, =1 {{name} was removed.} other {# people were removed.}}', {
          count: out.length,
          name: nameInRoom(link.room.value, out[0].id, out[0].name),
        })}
      </p>
      <Button icon="undo" onClick={undo}>
        {t('Undo')}
      </Button>
      <IconButton icon="close" label={t('Dismiss')} onClick={onDone} />
    </div>
  );
}

interface RosterProps {
  link: Link;
  serverDateMs: () => number;
  showsRealNames: boolean;
  onShowRealNames: (shown: boolean) => void;
}

export function Roster({ link, serverDateMs, showsRealNames, onShowRealNames }: RosterProps) {
  const send = senderForThisMoment(link);
  const { seats } = link.room.value;
  const round = link.steadyRound.value;
  const [managed, manage] = useState<number>();
  const [justRemoved, setJustRemoved] = useState<number[]>([]);
  const managedSeat = seats.find(({ id }) => id === managed);
  // A seat's number can be given to someone else, for whom the dialog must not open by itself.
  useLayoutEffect(() => manage(managedSeat?.id), [managedSeat?.id]);
  const sorted = [...seats].sort((a, b) => (a.team ?? 0) - (b.team ?? 0) || a.id - b.id);

  async function remove(ids: number[]): Promise<boolean> {
    const { ok } = await send({ type: 'removeSeats', seats: ids });
    if (ok) setJustRemoved(ids);
    return ok;
  }

  return (
    <Panel
      title={t(
        '{total, plural, =0 {Names appear here as students join} other {Students: {connected} of # connected}}',
        {
          total: seats.length,
          connected: seats.filter(({ connected }) => connected).length,
        },
      )}
    >
      <div class={styles.parts}>
        <div class={classes(layout.row, styles.tools)}>
          {Object.keys(link.you.value.console?.realNames ?? {}).length > 0 && (
            <Toggle label={t('Show real names')} checked={showsRealNames} onChange={onShowRealNames} />
          )}
          {seats.length > 0 && (
            <UnwantedVisitorsButton
              link={link}
              serverDateMs={serverDateMs}
              showsRealNames={showsRealNames}
              onRemove={remove}
            />
          )}
        </div>
        <UndoRemoval link={link} seats={justRemoved} onDone={() => setJustRemoved([])} />
        {seats.length > 0 && (
          <ul class={styles.roster}>
            {sorted.map((seat) => {
              const status = statusOf(seat, round);
              return (
                <li key={seat.id}>
                  <button
                    type="button"
                    data-status={status}
                    title={t('Manage {name}', { name: seat.name })}
                    onClick={() => manage(seat.id)}
                  >
                    <StudentName link={link} seat={seat} showsRealName={showsRealNames} />
                    <small>
                      {seat.team !== null && (
                        <b style={{ color: colonyColour(seat.team) }}>{teamName(seat.team)} </b>
                      )}
                      {seat.bot ? lobbyText.botOf[seat.bot] : status && statusNames[status]}
                    </small>
                  </button>
                </li>
              );
            })}
          </ul>
        )}
        <FormerStudents link={link} showsRealNames={showsRealNames} />
      </div>
      {managedSeat && (
        <SeatDialog
          link={link}
          seat={managedSeat}
          showsRealNames={showsRealNames}
          onRemove={() => remove([managedSeat.id])}
          onClose={() => manage(undefined)}
        />
      )}
    </Panel>
  );
}
