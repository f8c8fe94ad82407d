// The host's choices about the forest: speed, edges and what is in it at the start.

import { startingPatternIds } from '@deerwood/shared/game/stamps';
import { formatRule, isConway } from '@deerwood/shared/life/rule';
import type { Settings } from '@deerwood/shared/protocol/settings';
import { configure } from '../sync/ask';
import type { Link } from '../sync/link';
import { Choice, optionsOf } from '../ui/choice';
import { formatWholePercent } from '../ui/format';
import layout from '../ui/layout.module.css';
import { Select } from '../ui/select';
import { Toggle } from '../ui/toggle';
import { text as lobbyText } from './text';

const text = lobbyText.settings;

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export function SettingToggle({ link, name }: { link: Link; name: Switch }) {
  return (
    <Toggle
      {...text.switches[name]}
      checked={link.room.value.settings[name]}
      disabled={!link.you.value.host}
      onChange={(checked) => configure(link, { [name]: checked })}
    />
  );
}

export function ForestSettings({ link }: { link: Link }) {
  const { settings, hasOwnForest } = link.room.value;
  const { forest, rule } = settings;
  const disabled = !link.you.value.host;
  const forests: Settings['forest'][] = [
    { kind: 'empty' },
    { kind: 'wild', percent: 10 },
    ...startingPatternIds.map((id) => ({ kind: 'pattern' as const, id })),
    ...(hasOwnForest ? [{ kind: 'own' as const }] : []),
  ];
  const nameOf = (each: Settings['forest']) => text.forests[each.kind === 'pattern' ? each.id : each.kind];
  return (
    <>
      <Choice
        label={text.speed}
        options={optionsOf([4, 8, 16] as const, (speed) => text.speeds[speed])}
        value={settings.speed}
        disabled={disabled}
        onChange={(speed) => configure(link, { speed })}
      />
      <Choice
        label={text.edges}
        options={optionsOf(['torus', 'island'] as const, (edges) => text.edgeNames[edges])}
        value={settings.edges}
        disabled={disabled}
        onChange={(edges) => configure(link, { edges })}
      />
      <Select
        label={text.forest}
        options={optionsOf(forests, nameOf)}
        value={forests.find((each) => nameOf(each) === nameOf(forest))!}
        disabled={disabled}
        onChange={(chosen) => configure(link, { forest: chosen })}
      />
      {forest.kind === 'wild' && (
        <Choice
          label={text.density}
          options={optionsOf([5, 10, 20, 35, 50], (percent) => formatWholePercent(percent / 100))}
          value={forest.percent}
          disabled={disabled}
          onChange={(percent) => configure(link, { forest: { kind: 'wild', percent } })}
        />
      )}
      <SettingToggle link={link} name="preview" />
      {!isConway(rule) && <p class={layout.quiet}>{text.rule(formatRule(rule))}</p>}
    </>
  );
}
