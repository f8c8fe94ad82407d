// One student in the console: their names, and the dialog in which the host renames, moves or removes them.

import { formatSecret } from '@deerwood/shared/classes/codes';
import { shownName, teamName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Link } from '../sync/link';
import { nameInRoom, type ShownSeat } from '../sync/shown-room';
import { Button, IconButton } from '../ui/button';
import { optionsOf } from '../ui/choice';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { notify } from '../ui/notices';
import { Select } from '../ui/select';
import { senderForThisMoment } from './host-intents';
import styles from './roster.module.css';

interface StudentNameProps {
  link: Link;
  seat: { id: number; name: string; nameId?: string };
  showsRealName: boolean;
}

export function StudentName({ link, seat, showsRealName }: StudentNameProps) {
  const realName = showsRealName && link.you.value.console?.realNames[seat.id];
  return (
    <>
      <bdi class={styles.name} translate={false}>
        {nameInRoom(link.room.value, seat.id, seat.nameId ?? seat.name)}
      </bdi>{' '}
      {realName && (
        <bdi class={layout.quiet} translate={false}>
          {realName}
        </bdi>
      )}
    </>
  );
}

interface NameFormProps {
  label: string;
  action: string;
  saved: string;
  mostCharacters: number;
  onSave: (name: string) => Promise<Ack>;
  children?: ComponentChildren;
}

function NameForm({ label, action, saved, mostCharacters, onSave, children }: NameFormProps) {
  const [typed, setTyped] = useState<string>();
  const name = typed ?? saved;
  const tooLong = [...new Intl.Segmenter().segment(name.trim())].length > mostCharacters;

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (tooLong || !(await onSave(name)).ok) return;
    setTyped(undefined);
    notify(t('Saved.'));
  }

  return (
    <form onSubmit={save}>
      <Field
        label={label}
        value={name}
        error={
          tooLong
            ? t('Use at most {most, plural, one {# character} other {# characters}}.', {
                most: mostCharacters,
              })
            : undefined
        }
        onChange={setTyped}
        autocomplete="off"
      >
        <Button type="submit" class={styles.submit}>
          {action}
        </Button>
        {children}
      </Field>
    </form>
  );
}

interface SeatDialogProps {
  link: Link;
  seat: ShownSeat;
  showsRealNames: boolean;
  onRemove: () => void;
  onClose: () => void;
}

export function SeatDialog({ link, seat, showsRealNames, onRemove, onClose }: SeatDialogProps) {
  const send = senderForThisMoment(link);
  const [seatCode, setSeatCode] = useState<string>();
  // The console may be on the projector, so even here a real name shows only on request.
  const [editsRealName, setEditsRealName] = useState(showsRealNames);
  const { teams, askRealNames } = link.room.value.settings;
  const realName = link.you.value.console?.realNames[seat.id];

  async function reissue(): Promise<void> {
    const ack = await send({ type: 'reissueSeat', seat: seat.id });
    if (ack.ok) setSeatCode(ack.seatCode);
  }

  const realNameForm = (
    <NameForm
      label={t('Real name')}
      action={t('Save')}
      saved={realName ?? ''}
      mostCharacters={limits.realNameCharacters}
      onSave={(name) => send({ type: 'setRealName', seat: seat.id, realName: name })}
    />
  );
  return (
    <Dialog title={seat.name} onClose={onClose}>
      <NameForm
        label={t('Name in the game')}
        action={t('Rename')}
        saved={shownName(seat.nameId)}
        mostCharacters={limits.nameCharacters}
        onSave={(name) =>
          send({
            type: 'renameSeat',
            seat: seat.id,
            name: name === shownName(seat.nameId) ? seat.nameId : name,
          })
        }
      >
        <IconButton
          kind="quiet"
          icon="dice"
          label={t('Give a generated name')}
          onClick={() => send({ type: 'renameSeat', seat: seat.id })}
        />
      </NameForm>
      {!seat.bot &&
        (askRealNames || realName) &&
        (editsRealName ? (
          realNameForm
        ) : (
          <Button icon="pencil" onClick={() => setEditsRealName(true)}>
            {t('Correct the real name')}
          </Button>
        ))}
      {teams > 0 && (
        <div>
          <Select
            label={t('Team')}
            options={optionsOf([...Array(teams).keys()], teamName)}
            value={seat.team!}
            onChange={(team) => send({ type: 'setTeam', seat: seat.id, team })}
          />
          <small class={layout.quiet}>{t('A change of team takes effect with the next round.')}</small>
        </div>
      )}
      {!seat.bot && <Button onClick={reissue}>{t('Give a new card code')}</Button>}
      {seatCode && (
        <p role="status">
          {t(
            'On any device they open the room, press “I have a card”, and type this code. A card that they had before has stopped working.',
          )}{' '}
          <b class={styles.code} translate={false}>
            {formatSecret(seatCode)}
          </b>
        </p>
      )}
      <Button kind="danger" icon="close" onClick={onRemove}>
        {t('Remove from the room')}
      </Button>
    </Dialog>
  );
}
