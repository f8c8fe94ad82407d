// The host's choices about the forest: speed, edges and what is in it at the start.

import { startingPatternIds } from '@deerwood/shared/game/stamps';
import { t } from '@deerwood/shared/i18n';
import { formatRule, isConway } from '@deerwood/shared/life/rule';
import type { Settings } from '@deerwood/shared/protocol/settings';
import { configure } from '../sync/ask';
import type { Link } from '../sync/link';
import { Choice, optionsOf } from '../ui/choice';
import { formatWholePercent } from '../ui/format';
import layout from '../ui/layout.module.css';
import { Select } from '../ui/select';
import { Toggle } from '../ui/toggle';

const speedNames = { 4: t('Slow'), 8: t('Normal'), 16: t('Fast') };

const edgeNames = { torus: t('Torus: they wrap'), island: t('Island') };

const forestNames = {
  empty: t('Empty'),
  wild: t('Wild herds'),
  own: t('Your set-up from the Lab'),
  pulsar: t('Pulsars'),
  'gosper-glider-gun': t('Glider guns'),
  acorn: t('Acorns'),
  'lightweight-spaceship': t('Spaceships'),
};

const switches = {
  meadows: { label: t('Meadows'), hint: t('They pay whoever has most land in them.') },
  preview: { label: t('Show where a stamp will spread') },
  reach: { label: t('Place only near your own land') },
  typedNames: { label: t('Let students type a name'), hint: t('Rude words are filtered out.') },
  askRealNames: { label: t('Ask for real names'), hint: t('Only you see them.') },
  hideLowRanks: {
    label: t('Hide low ranks'),
    hint: t('The projector shows the leaders. Each student sees their own place.'),
  },
  approveJoins: { label: t('Let people in one by one'), hint: t('Newcomers wait until you say yes.') },
  locked: {
    label: t('Lock the room'),
    hint: t('Nobody new can join. Those who drop out can still come back.'),
  },
};

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export function SettingToggle({ link, name }: { link: Link; name: Switch }) {
  return (
    <Toggle
      {...switches[name]}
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
  const nameOf = (each: Settings['forest']) => forestNames[each.kind === 'pattern' ? each.id : each.kind];
  return (
    <>
      <Choice
        label={t('Speed')}
        options={optionsOf([4, 8, 16] as const, (speed) => speedNames[speed])}
        value={settings.speed}
        disabled={disabled}
        onChange={(speed) => configure(link, { speed })}
      />
      <Choice
        label={t('Edges')}
        options={optionsOf(['torus', 'island'] as const, (edges) => edgeNames[edges])}
        value={settings.edges}
        disabled={disabled}
        onChange={(edges) => configure(link, { edges })}
      />
      <Select
        label={t('Starting forest')}
        options={optionsOf(forests, nameOf)}
        value={forests.find((each) => nameOf(each) === nameOf(forest))!}
        disabled={disabled}
        onChange={(chosen) => configure(link, { forest: chosen })}
      />
      {forest.kind === 'wild' && (
        <Choice
          label={t('How thick the wild herds are')}
          options={optionsOf([5, 10, 20, 35, 50], (percent) => formatWholePercent(percent / 100))}
          value={forest.percent}
          disabled={disabled}
          onChange={(percent) => configure(link, { forest: { kind: 'wild', percent } })}
        />
      )}
      <SettingToggle link={link} name="meadows" />
      <SettingToggle link={link} name="preview" />
      {!isConway(rule) && (
        <p class={layout.quiet}>{t('The rule is {rule}, from the Lab.', { rule: formatRule(rule) })}</p>
      )}
    </>
  );
}
