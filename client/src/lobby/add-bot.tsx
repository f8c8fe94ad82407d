// Adds a bot of a chosen level.

import type { BotLevel } from '@deerwood/shared/protocol/intents';
import { useState } from 'preact/hooks';
import { ask } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { optionsOf } from '../ui/choice';
import layout from '../ui/layout.module.css';
import { Select } from '../ui/select';
import { text as lobbyText } from './text';

const text = lobbyText.settings;

/** Weakest first. The protocol's own list would bring all its schemas into the first script. */
export const botLevels = Object.keys(text.levels) as BotLevel[];

export function AddBot({ link }: { link: Link }) {
  const [level, setLevel] = useState<BotLevel>('middle');
  return (
    <div class={layout.row}>
      <Button icon="robot" onClick={() => ask(link, { type: 'addBot', level })}>
        {text.addBot}
      </Button>
      <Select
        label={text.botLevel}
        hideLabel
        options={optionsOf(botLevels, (each) => text.levels[each])}
        value={level}
        onChange={setLevel}
      />
    </div>
  );
}
