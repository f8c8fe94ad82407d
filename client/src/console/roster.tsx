// Who is connected, who has dropped out and who has done nothing yet; and what the host can do about a student.

import { teamName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import type { SeatView } from '@deerwood/shared/protocol/views';
import type { Round } from '@deerwood/shared/rounds/round';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { useState } from 'preact/hooks';
import { text as lobbyText } from '../lobby/text';
import { hostingOf } from '../rounds/hosting';
import { ask } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button, IconButton } from '../ui/button';
import { optionsOf } from '../ui/choice';
import { ConfirmButton } from '../ui/confirm';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { Panel } from '../ui/panel';
import { Select } from '../ui/select';
import { colonyColour } from '../ui/theme';
import { Toggle } from '../ui/toggle';
import styles from './console.module.css';

const statusNames = {
  dropped: t('disconnected'),
  idle: t('nothing placed yet'),
  working: t('not ready'),
  ready: t('ready'),
};

function statusOf(seat: SeatView, round: Round | null): 'dropped' | 'idle' | 'working' | 'ready' | undefined {
  if (!seat.connected) return 'dropped';
  const player = round && playerAt(round, seat.id);
  if (!player || round.phase === 'results') return undefined;
  return hostingOf(round).progressOf(round, player);
}

function SeatDialog({ link, seat, onClose }: { link: Link; seat: SeatView; onClose: () => void }) {
  const [typed, setTyped] = useState<string>();
  const [seatCode, setSeatCode] = useState<string>();
  const { teams } = link.room.value.settings;

  async function rename(name?: string): Promise<void> {
    if ((await ask(link, { type: 'renameSeat', seat: seat.id, name })).ok) setTyped(undefined);
  }

  async function reissue(): Promise<void> {
    const ack = await ask(link, { type: 'reissueSeat', seat: seat.id });
    if (ack.ok) setSeatCode(ack.seatCode);
  }

  return (
    <Dialog title={seat.name} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void rename(typed ?? seat.name);
        }}
      >
        <Field
          label={t('Name in the game')}
          value={typed ?? seat.name}
          onChange={setTyped}
          autocomplete="off"
        >
          <Button type="submit">{t('Rename')}</Button>
          <IconButton kind="quiet" icon="dice" label={t('Give a generated name')} onClick={() => rename()} />
        </Field>
      </form>
      {teams > 0 && (
        <div>
          <Select
            label={t('Team')}
            options={optionsOf([...Array(teams).keys()], teamName)}
            value={seat.team!}
            onChange={(team) => ask(link, { type: 'setTeam', seat: seat.id, team })}
          />
          <small class={layout.quiet}>{t('A change of team takes effect with the next round.')}</small>
        </div>
      )}
      {!seat.bot && <Button onClick={reissue}>{t('Give this seat to another device')}</Button>}
      {seatCode && (
        <p role="status">
          {t(
            'On the new device, open the room, press “I was playing on another device” (under “Rules”, if they have already joined), and type:',
          )}{' '}
          <b class={styles.seatCode}>{formatCode(seatCode)}</b>
        </p>
      )}
      <ConfirmButton
        kind="danger"
        icon="trash"
        label={t('Remove from the room')}
        warning={t('{name} will lose their seat, and drop out of the standings and the report for good.', {
          name: seat.name,
        })}
        onConfirm={() => ask(link, { type: 'removeSeat', seat: seat.id })}
      />
    </Dialog>
  );
}

export function Roster({ link }: { link: Link }) {
  const { seats } = link.room.value;
  const round = link.steadyRound.value;
  const realNames = link.you.value.console?.realNames ?? {};
  // Off to begin with, since the console may be on the projector.
  const [showingRealNames, showRealNames] = useState(false);
  const [managed, manage] = useState<number>();
  const managedSeat = seats.find(({ id }) => id === managed);
  const sorted = [...seats].sort((a, b) => (a.team ?? 0) - (b.team ?? 0) || a.id - b.id);

  return (
    <Panel
      title={t(
        '{total, plural, =0 {Names appear here as students join} other {Students: {connected} of # connected}}',
        { total: seats.length, connected: seats.filter(({ connected }) => connected).length },
      )}
    >
      {Object.keys(realNames).length > 0 && (
        <Toggle label={t('Show real names')} checked={showingRealNames} onChange={showRealNames} />
      )}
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
                <bdi>{seat.name}</bdi>
                {showingRealNames && realNames[seat.id] && (
                  <bdi class={layout.quiet}>{realNames[seat.id]}</bdi>
                )}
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
      {managedSeat && <SeatDialog link={link} seat={managedSeat} onClose={() => manage(undefined)} />}
    </Panel>
  );
}
