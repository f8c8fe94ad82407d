// The host's settings: teams and names, the forest, and the room itself.

import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import { QrCode, useAddresses } from '../joining/invitation';
import { AddBot } from '../lobby/add-bot';
import { ForestSettings, SettingToggle } from '../lobby/forest-settings';
import { configure } from '../sync/ask';
import type { Link } from '../sync/link';
import { hostKeyOf } from '../sync/room-keys';
import { Button } from '../ui/button';
import { Choice, optionsOf } from '../ui/choice';
import { copyText } from '../ui/clipboard';
import { ConfirmButton } from '../ui/confirm';
import layout from '../ui/layout.module.css';
import { Panel } from '../ui/panel';
import { Select } from '../ui/select';
import { NewCode } from './admission';
import styles from './console.module.css';
import { senderForThisMoment } from './host-intents';

const teamCounts = [0, ...Array.from({ length: limits.teams - 1 }, (_, i) => i + 2)];

function RoomKeys({ link }: { link: Link }) {
  const send = senderForThisMoment(link);
  const { chosen } = useAddresses(link.room.value);
  const privateLink = `${chosen}/r/${link.code}/host#key=${hostKeyOf(link.code)}`;
  return (
    <div class={layout.stack}>
      <Button
        icon="copy"
        disabled={!chosen}
        onClick={() => copyText(privateLink, t('The private link is copied.'))}
      >
        {t('Copy the private link')}
      </Button>
      <p class={layout.quiet}>
        {t(
          'Opens this console on a second device. It holds your key to all your classes, so keep it from students.',
        )}
      </p>
      <details>
        <summary>{t('Show it as a QR code')}</summary>
        {chosen && <QrCode link={privateLink} />}
      </details>
      <NewCode link={link} />
      <ConfirmButton
        kind="danger"
        icon="trash"
        label={t('Delete the room')}
        warning={
          link.you.value.console?.class.kept
            ? t(
                'The room and its replays are deleted for good. The class keeps its students, marks and results.',
              )
            : t(
                'The names, results, answers and replays are deleted for good. Download the gradebook first if you want it.',
              )
        }
        onConfirm={() => send({ type: 'deleteRoom' })}
      />
    </div>
  );
}

export function ClassSettings({ link }: { link: Link }) {
  const send = senderForThisMoment(link);
  const { teams, scoring } = link.room.value.settings;
  return (
    <Panel title={t('The class')}>
      <div class={styles.settings}>
        <Select
          label={t('Teams')}
          options={optionsOf(teamCounts, (count) =>
            count === 0
              ? t('Solo: everyone for themselves')
              : t('{count, plural, one {# team} other {# teams}}', { count }),
          )}
          value={teams}
          onChange={(count) => configure(link, { teams: count })}
        />
        {teams > 0 && (
          <Button icon="dice" onClick={() => send({ type: 'shuffleTeams' })}>
            {t('Shuffle the teams')}
          </Button>
        )}
        {(['typedNames', 'askRealNames', 'hideLowRanks', 'approveJoins', 'locked'] as const).map((name) => (
          <SettingToggle key={name} link={link} name={name} />
        ))}
        <details>
          <summary>{t('The forest and the rules')}</summary>
          <div class={styles.settings}>
            <ForestSettings link={link} />
            <SettingToggle link={link} name="reach" />
            <Choice
              label={t('A Live round is won by')}
              options={
                [
                  { value: 'running', label: t('Score') },
                  { value: 'landAtEnd', label: t('Land at the end') },
                ] as const
              }
              value={scoring}
              onChange={(chosen) => configure(link, { scoring: chosen })}
            />
            <AddBot link={link} />
          </div>
        </details>
        <details>
          <summary>{t('This room')}</summary>
          <RoomKeys link={link} />
        </details>
      </div>
    </Panel>
  );
}
