// Adds a bot of a chosen level.

import { t } from '@deerwood/shared/i18n';
import { type BotLevel, botLevels, levelName } from '@deerwood/shared/rounds/bot-levels';
import { useState } from 'preact/hooks';
import { askAsHost } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { optionsOf } from '../ui/choice';
import layout from '../ui/layout.module.css';
import { Select } from '../ui/select';

export function AddBot({ link }: { link: Link }) {
  const [level, setLevel] = useState<BotLevel>('middle');
  return (
    <div class={layout.row}>
      <Button icon="robot" onClick={() => askAsHost(link, { type: 'addBot', level })}>
        {t('Add a bot')}
      </Button>
      <Select
        label={t('Bot level')}
        hideLabel
        options={optionsOf(botLevels, levelName)}
        value={level}
        onChange={setLevel}
      />
    </div>
  );
}
