import { usualRound } from '@deerwood/shared/protocol/plans';
import { useState } from 'preact/hooks';
import { Invitation } from '../joining/invitation';
import { NameField } from '../joining/name-field';
import { RulesButton } from '../play/rules-button';
import { text as playText } from '../play/text';
import { playerNamesOf } from '../scoreboard/player-names';
import { ask, configure } from '../sync/ask';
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

const text = playText.lobby;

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
        label={text.rename}
        onClick={() => setDraft({ name: playerNamesOf(link).nameOf(link.you.value.seat!) })}
      />
      {draft && (
        <Dialog title={text.rename} onClose={() => setDraft(undefined)}>
          <form class={layout.stack} onSubmit={save}>
            <NameField
              {...draft}
              typed={link.room.value.settings.typedNames}
              onChange={(name) => setDraft({ name })}
            />
            <Button kind="primary" type="submit">
              {text.save}
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}

export function FriendsLobby({ link }: { link: Link }) {
  const room = link.room.value;
  const { seat: yours, host } = link.you.value;
  return (
    <Page wide actions={<RulesButton link={link} />}>
      <h1 class={layout.headline}>{text.title}</h1>
      <div class={layout.centred}>
        <TutorialButton />
      </div>
      <div class={styles.friends}>
        <div class={styles.start}>
          {host ? (
            <Button kind="primary" size="large" icon="play" onClick={() => ask(link, { type: 'start' })}>
              {text.start}
            </Button>
          ) : (
            <WaitingForHost link={link} />
          )}
        </div>
        <div class={classes(layout.stack, styles.company)}>
          <Panel>
            <Invitation room={room} copy />
          </Panel>
          <Panel title={text.here(room.seats.length)} class={styles.tight}>
            <SeatList
              room={room}
              you={yours}
              extra={({ id, name }) =>
                id === yours ? (
                  <RenameButton link={link} />
                ) : (
                  host && (
                    <IconButton
                      icon="close"
                      label={text.remove(name)}
                      onClick={() => ask(link, { type: 'removeSeat', seat: id })}
                    />
                  )
                )
              }
            />
            <div class={classes(layout.row, styles.apart)}>
              {host && <AddBot link={link} />}
              <ConfirmButton
                kind="bare"
                label={text.leave}
                warning={text.leaveWarning}
                onConfirm={() => link.send({ type: 'leave' })}
              />
            </div>
          </Panel>
        </div>
        <Panel aria-label={text.settings} class={styles.tight}>
          <Choice
            label={text.length}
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
