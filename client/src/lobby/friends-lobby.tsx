// A friends' room between rounds: the invitation, who has come, and the next round's settings.

import { t } from '@deerwood/shared/i18n';
import { usualRound } from '@deerwood/shared/protocol/plans';
import type { SeatView } from '@deerwood/shared/protocol/views';
import { useRef, useState } from 'preact/hooks';
import { Invitation } from '../joining/invitation';
import { SeatButton } from '../joining/seat-dialogs';
import { NameField } from '../profile/name-field';
import { RulesButton } from '../rules/rules-button';
import { playerNamesOf } from '../scoreboard/player-names';
import { askAsHost, configure } from '../sync/ask';
import type { Link } from '../sync/link';
import { wordsFor } from '../sync/refusal-text';
import { TutorialButton } from '../tutorial/tutorial-button';
import { Button, IconButton } from '../ui/button';
import { Choice, optionsOf } from '../ui/choice';
import { classes } from '../ui/classes';
import { ConfirmButton } from '../ui/confirm';
import { Dialog } from '../ui/dialog';
import { formatDuration } from '../ui/format';
import layout from '../ui/layout.module.css';
import { Page } from '../ui/page';
import { Panel } from '../ui/panel';
import { AddBot } from './add-bot';
import { ForestSettings } from './forest-settings';
import styles from './lobby.module.css';
import { SeatList } from './seat-list';
import { WaitingForHost } from './waiting-for-host';

function RenameButton({ link }: { link: Link }) {
  const [draft, setDraft] = useState<{ name: string; error?: string }>();
  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const ack = await link.send({ type: 'rename', name: draft!.name });
    setDraft(ack.ok ? undefined : { ...draft!, error: wordsFor(ack.error) });
  }
  return (
    <>
      <IconButton
        icon="pencil"
        label={t('Change my name')}
        onClick={() => setDraft({ name: playerNamesOf(link).nameOf(link.you.value.seat!) })}
      />
      {draft && (
        <Dialog title={t('Change my name')} onClose={() => setDraft(undefined)}>
          <form class={layout.stack} onSubmit={save}>
            <NameField
              {...draft}
              typed={link.room.value.settings.typedNames}
              onChange={(name) => setDraft({ name })}
            />
            <Button kind="primary" type="submit">
              {t('Save')}
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}

function StartButton({ link }: { link: Link }) {
  const asking = useRef(false);
  async function start(): Promise<void> {
    if (asking.current) return;
    asking.current = true;
    // After a yes it stays spent, since the lobby may show for a moment longer.
    asking.current = (await askAsHost(link, { type: 'start' })).ok;
  }
  return (
    <Button kind="primary" size="large" icon="play" onClick={start}>
      {t('Start')}
    </Button>
  );
}

/** A bot is as easily added again, so only a friend is asked about. */
function RemoveButton({ link, seat: { id, name, bot } }: { link: Link; seat: SeatView }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  function remove(): void {
    close();
    void askAsHost(link, { type: 'removeSeat', seat: id });
  }
  return (
    <>
      <IconButton
        icon="close"
        label={t('Remove {name}', { name })}
        onClick={bot ? remove : () => setAsking(true)}
      />
      <Dialog
        open={asking}
        title={t('Remove a friend?')}
        onClose={close}
        actions={
          <>
            <Button onClick={close}>{t('Cancel')}</Button>
            <Button kind="danger" onClick={remove}>
              {t('Remove')}
            </Button>
          </>
        }
      >
        <p>{t('{name} will lose their seat in this room.', { name })}</p>
      </Dialog>
    </>
  );
}

export function FriendsLobby({ link }: { link: Link }) {
  const room = link.room.value;
  const { seat: yours, host } = link.you.value;
  return (
    <Page
      wide
      actions={
        <>
          <RulesButton link={link} />
          <SeatButton link={link} />
        </>
      }
    >
      <h1 class={layout.headline}>{t('Bring your friends')}</h1>
      <div class={layout.centred}>
        <TutorialButton />
      </div>
      <div class={styles.friends}>
        <div class={styles.start}>{host ? <StartButton link={link} /> : <WaitingForHost link={link} />}</div>
        <div class={classes(layout.stack, styles.company)}>
          <Panel>
            <Invitation room={room} copy />
          </Panel>
          <Panel title={t('Who has come ({count})', { count: room.seats.length })} class={styles.tight}>
            <SeatList
              room={room}
              you={yours}
              extra={(seat) =>
                seat.id === yours ? (
                  <RenameButton link={link} />
                ) : (
                  host && <RemoveButton link={link} seat={seat} />
                )
              }
            />
            <div class={classes(layout.row, styles.apart)}>
              {host && <AddBot link={link} />}
              <ConfirmButton
                kind="bare"
                label={t('Leave the room')}
                warning={t('You will give up your seat. You can come back while the room is open.')}
                onConfirm={() => link.send({ type: 'leave' })}
              />
            </div>
          </Panel>
        </div>
        <Panel aria-label={t('The round')} class={styles.tight}>
          <Choice
            label={t('Length')}
            options={optionsOf([60, 120, 180, 300], formatDuration)}
            value={room.settings.plan.at(-1)!.seconds}
            disabled={!host}
            onChange={(seconds) => configure(link, { plan: [{ ...usualRound('live'), seconds }] })}
          />
          <ForestSettings link={link} />
        </Panel>
      </div>
    </Page>
  );
}
