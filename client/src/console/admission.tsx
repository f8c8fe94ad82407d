// The host's say in who gets in: the waiting list, a new code, and removing many at once.

import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { useMemo, useState } from 'preact/hooks';
import { SettingToggle } from '../lobby/forest-settings';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import { ConfirmButton } from '../ui/confirm';
import { Dialog } from '../ui/dialog';
import layout from '../ui/layout.module.css';
import { Panel } from '../ui/panel';
import { rich } from '../ui/rich';
import { senderForThisMoment } from './host-intents';
import styles from './roster.module.css';
import { StudentName } from './student';

const minuteMs = 60_000;
const minutesOffered = [1, 5];

/** Returns a clock that tells the server's date, since this computer's own may be wrong. Keep it mounted. */
export function useServerDate(link: Link): () => number {
  const sentAtMs = link.you.value.console?.dateMs;
  const aheadMs = useMemo(() => (sentAtMs === undefined ? 0 : sentAtMs - Date.now()), [sentAtMs]);
  return () => Date.now() + aheadMs;
}

export function WaitingList({ link, showsRealNames }: { link: Link; showsRealNames: boolean }) {
  const send = senderForThisMoment(link);
  const waiting = link.you.value.console?.waiting ?? [];
  const seats = waiting.map(({ id }) => id);
  if (waiting.length === 0) return null;
  return (
    <Panel class={styles.waiting} title={t('Waiting to come in ({count})', { count: waiting.length })}>
      <div class={styles.parts}>
        <ul class={styles.rows}>
          {waiting.map((seat) => (
            <li key={seat.id} class={layout.row}>
              <p>
                <StudentName link={link} seat={seat} showsRealName={showsRealNames} />{' '}
                {!seat.connected && <small class={layout.quiet}>{t('disconnected')}</small>}
              </p>
              <Button icon="check" onClick={() => send({ type: 'letIn', seats: [seat.id] })}>
                {t('Let in')}
              </Button>
              <Button kind="bare" onClick={() => send({ type: 'removeSeat', seat: seat.id })}>
                {t('Turn away')}
              </Button>
            </li>
          ))}
        </ul>
        {waiting.length > 1 && (
          <div class={layout.row}>
            <Button onClick={() => send({ type: 'letIn', seats })}>{t('Let them all in')}</Button>
            <Button onClick={() => send({ type: 'removeSeats', seats })}>{t('Turn them all away')}</Button>
          </div>
        )}
      </div>
    </Panel>
  );
}

export function NewCode({ link }: { link: Link }) {
  const send = senderForThisMoment(link);
  return (
    <div class={classes(layout.row, styles.tools)}>
      <p role="status">
        {rich('The room’s code is {code}', {
          code: (
            <b class={styles.inlineCode} translate={false}>
              {formatCode(link.code)}
            </b>
          ),
        })}
      </p>
      <ConfirmButton
        icon="dice"
        label={t('Get a new code')}
        warning={t(
          'The old code and link stop working for newcomers. Everyone who has a seat keeps it. Anyone who is only watching or waiting needs the new code.',
        )}
        onConfirm={() => send({ type: 'newCode' })}
      />
    </div>
  );
}

interface UnwantedVisitorsProps {
  link: Link;
  serverDateMs: () => number;
  showsRealNames: boolean;
  /** Resolves to whether they were removed. */
  onRemove: (seats: number[]) => Promise<boolean>;
}

function UnwantedVisitors({
  link,
  serverDateMs,
  showsRealNames,
  onRemove,
  onClose,
}: UnwantedVisitorsProps & { onClose: () => void }) {
  // Minutes count back from the opening, so that nobody slips out of the last one while the host reads.
  const [openedAtMs] = useState(serverDateMs);
  const [ticked, setTicked] = useState<string[]>([]);
  const joinedAtMs = link.you.value.console?.joinedAtMs ?? {};
  const people = link.room.value.seats
    .filter(({ id, bot }) => !bot && joinedAtMs[id] !== undefined)
    // A seat's number can be given to someone else, who must not inherit its tick.
    .map((seat) => ({
      ...seat,
      key: `${seat.id} ${joinedAtMs[seat.id]}`,
      agoMs: openedAtMs - joinedAtMs[seat.id]!,
    }))
    .sort((a, b) => a.agoMs - b.agoMs || b.id - a.id);
  const chosen = people.filter(({ key }) => ticked.includes(key));

  async function remove(): Promise<void> {
    if (await onRemove(chosen.map(({ id }) => id))) onClose();
  }

  return (
    <Dialog wide title={t('Unwanted visitors')} onClose={onClose}>
      <section class={styles.parts}>
        <h3>{t('Stop more from coming')}</h3>
        <SettingToggle link={link} name="approveJoins" />
        <NewCode link={link} />
      </section>
      {people.length > 0 && (
        <section class={classes(styles.parts, styles.removal)}>
          <h3>{t('Choose who to remove')}</h3>
          <div class={layout.row}>
            {minutesOffered.map((minutes) => {
              const recent = people.filter(({ agoMs }) => agoMs <= minutes * minuteMs);
              return (
                <Button
                  key={minutes}
                  disabled={recent.length === 0}
                  onClick={() => setTicked(recent.map(({ key }) => key))}
                >
                  {t(
                    '{minutes, plural, =1 {Joined in the last minute} other {Joined in the last # minutes}} ({count})',
                    { minutes, count: recent.length },
                  )}
                </Button>
              );
            })}
            {chosen.length > 0 && (
              <Button kind="bare" onClick={() => setTicked([])}>
                {t('Choose nobody')}
              </Button>
            )}
          </div>
          <ul class={styles.choices} aria-label={t('Newest first')}>
            {people.map((person) => (
              <li key={person.key}>
                <label>
                  <input
                    type="checkbox"
                    checked={chosen.includes(person)}
                    onChange={({ currentTarget: { checked } }) =>
                      setTicked((keys) =>
                        checked ? [...keys, person.key] : keys.filter((key) => key !== person.key),
                      )
                    }
                  />
                  <span>
                    <StudentName link={link} seat={person} showsRealName={showsRealNames} />
                  </span>
                </label>
              </li>
            ))}
          </ul>
          <div class={classes(layout.row, styles.tools, styles.footer)}>
            <p class={layout.quiet}>{t('The newest come first. You can undo a removal.')}</p>
            <Button kind="danger" disabled={chosen.length === 0} onClick={remove}>
              {t('{count, plural, =0 {Remove} one {Remove # person} other {Remove # people}}', {
                count: chosen.length,
              })}
            </Button>
          </div>
        </section>
      )}
    </Dialog>
  );
}

export function UnwantedVisitorsButton(props: UnwantedVisitorsProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="bare" icon="lock" onClick={() => setOpen(true)}>
        {t('Unwanted visitors?')}
      </Button>
      {open && <UnwantedVisitors {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
