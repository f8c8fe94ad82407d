// A friends' room between rounds: the invitation, who has come, and the next round's settings.

import { t } from '@deerwood/shared/i18n';
import type { PlannedRound } from '@deerwood/shared/protocol/settings';
import type { SeatView } from '@deerwood/shared/protocol/views';
import { useState } from 'preact/hooks';
import { Invitation } from '../joining/invitation';
import { yourSeat } from '../joining/is-this-you';
import { SeatButton } from '../joining/seat-dialogs';
import { NameField } from '../profile/name-field';
import { changeProfile } from '../profile/profile';
import { traitsOf } from '../rounds/traits';
import { RulesButton } from '../rules/rules-button';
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
import { RunningScore } from './running-score';
import { SeatList } from './seat-list';
import { StartButton } from './start-button';
import { WaitingForHost } from './waiting-for-host';

function RenameButton({ link }: { link: Link }) {
  const [draft, setDraft] = useState<{ name: string; error?: string }>();
  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const ack = await link.send({ type: 'rename', name: draft!.name });
    if (ack.ok) changeProfile({ name: draft!.name });
    setDraft(ack.ok ? undefined : { ...draft!, error: wordsFor(ack.error) });
  }
  return (
    <>
      <IconButton
        icon="pencil"
        label={t('Change my name')}
        onClick={() => setDraft({ name: yourSeat(link)!.nameId })}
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

const kinds = {
  live: t('Everyone places deer while the forest runs.'),
  blueprint: t('Everyone designs one opening in secret. Then they all run together.'),
};

/** Only the length is in sight, so that the lobby stays simple. */
function NextRound({ link }: { link: Link }) {
  const planned = link.room.value.settings.plan.at(-1)!;
  const kind: keyof typeof kinds = planned.kind === 'blueprint' ? planned.kind : 'live';
  const disabled = !link.you.value.host;
  const plan = (changed: PlannedRound) => configure(link, { plan: [changed] });
  return (
    <Panel aria-label={t('The round')} class={styles.tight}>
      {kind === 'blueprint' && (
        <p>{t('The next round is a Blueprint: everyone designs one opening in secret.')}</p>
      )}
      <Choice
        label={kind === 'blueprint' ? t('Time to design') : t('Length')}
        options={optionsOf([60, 120, 180, 300], formatDuration)}
        value={planned.seconds}
        disabled={disabled}
        onChange={(seconds) => plan({ ...planned, seconds })}
      />
      <details class={styles.more}>
        <summary>{t('More')}</summary>
        <div class={styles.tight}>
          <Choice<keyof typeof kinds>
            label={t('Kind of round')}
            options={optionsOf(['live', 'blueprint'] as const, (each) => traitsOf({ kind: each }).name)}
            value={kind}
            disabled={disabled}
            onChange={(chosen) => plan({ ...planned, kind: chosen })}
          />
          <p class={layout.quiet}>{kinds[kind]}</p>
          <ForestSettings link={link} />
        </div>
      </details>
    </Panel>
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
        <div class={styles.start}>
          {host ? <StartButton link={link} label={t('Start')} /> : <WaitingForHost link={link} />}
        </div>
        <div class={classes(layout.stack, styles.company)}>
          <RunningScore link={link} />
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
        <NextRound link={link} />
      </div>
    </Page>
  );
}
