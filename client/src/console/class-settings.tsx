// The host's settings: teams and names, the forest, and the room itself.
import { limits } from '@deerwood/shared/limits';
import { copyText } from '../browser/clipboard';
import { QrCode, useAddresses } from '../joining/invitation';
import { AddBot } from '../lobby/add-bot';
import { ForestSettings, SettingToggle } from '../lobby/forest-settings';
import { ask, configure } from '../sync/ask';
import type { Link } from '../sync/link';
import { roomKey } from '../sync/room-keys';
import { Button } from '../ui/button';
import { Choice, optionsOf } from '../ui/choice';
import { ConfirmButton } from '../ui/confirm';
import layout from '../ui/layout.module.css';
import { Panel } from '../ui/panel';
import { Select } from '../ui/select';
import styles from './console.module.css';
import { text as hostText } from './text';

const text = hostText.settings;
const teamCounts = [0, ...Array.from({ length: limits.teams - 1 }, (_, i) => i + 2)];

function RoomKeys({ link }: { link: Link }) {
  const { chosen } = useAddresses(link.room.value);
  const privateLink = `${chosen}/r/${link.code}/host#key=${roomKey(link.code, 'host').value}`;
  return (
    <div class={layout.stack}>
      <Button icon="copy" disabled={!chosen} onClick={() => copyText(privateLink, text.privateLinkCopied)}>
        {text.privateLink}
      </Button>
      <p class={layout.quiet}>{text.privateLinkHint}</p>
      <details>
        <summary>{text.showQr}</summary>
        {chosen && <QrCode link={privateLink} />}
      </details>
      <ConfirmButton
        kind="danger"
        icon="trash"
        label={text.delete}
        warning={text.deleteWarning}
        onConfirm={() => ask(link, { type: 'deleteRoom' })}
      />
    </div>
  );
}

export function ClassSettings({ link }: { link: Link }) {
  const { teams, scoring } = link.room.value.settings;
  return (
    <Panel title={text.title}>
      <div class={styles.settings}>
        <Select
          label={text.teams}
          options={optionsOf(teamCounts, (count) => (count === 0 ? text.solo : text.teamCount(count)))}
          value={teams}
          onChange={(count) => configure(link, { teams: count })}
        />
        {teams > 0 && (
          <Button icon="dice" onClick={() => ask(link, { type: 'shuffleTeams' })}>
            {text.shuffle}
          </Button>
        )}
        {(['typedNames', 'askRealNames', 'hideLowRanks', 'locked'] as const).map((name) => (
          <SettingToggle key={name} link={link} name={name} />
        ))}
        <details>
          <summary>{text.more}</summary>
          <div class={styles.settings}>
            <ForestSettings link={link} />
            <SettingToggle link={link} name="reach" />
            <Choice
              label={text.scoring}
              options={optionsOf(['running', 'landAtEnd'] as const, (each) => text.scorings[each])}
              value={scoring}
              onChange={(chosen) => configure(link, { scoring: chosen })}
            />
            <AddBot link={link} />
          </div>
        </details>
        <details>
          <summary>{text.room}</summary>
          <RoomKeys link={link} />
        </details>
      </div>
    </Panel>
  );
}
