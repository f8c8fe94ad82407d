// Chooses the look that a player asks every room for.
import { emblemFor, type Look, shapeOfEmblem } from '@deerwood/shared/game/looks';
import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { Emblem } from '../ui/emblem';
import { Icon } from '../ui/icon';
import layout from '../ui/layout.module.css';
import { colonyColour } from '../ui/theme';
import { describeFeat, emblemNames, featFor, isDone } from './emblems';
import styles from './look.module.css';
import { Ground, LookSwatch } from './look-swatch';
import { changeProfile, ownLook } from './profile';

// Both are in the order in which looks number them.
const colourNames = [
  t('Orange'),
  t('Sky blue'),
  t('Violet'),
  t('Lime'),
  t('Red'),
  t('Ice blue'),
  t('Pink'),
  t('Pine green'),
  t('Straw'),
  t('Blue'),
  t('Sage green'),
  t('Heather'),
];
const textureNames = [
  t('Rising stripes'),
  t('Dots'),
  t('Furrows'),
  t('Checks'),
  t('Falling stripes'),
  t('Net'),
  t('Posts'),
  t('Zigzags'),
];

interface OptionsProps {
  label: string;
  /** One for each option. Those that are undefined are left out. */
  names: readonly (string | undefined)[];
  chosen: number;
  onChoose: (option: number) => void;
  show: (option: number) => ComponentChildren;
}

function Options({ label, names, chosen, onChoose, show }: OptionsProps) {
  const group = useId();
  return (
    <fieldset class={styles.options}>
      <legend>{label}</legend>
      {names.map(
        (name, option) =>
          name && (
            <label key={name} title={name}>
              <input
                type="radio"
                name={group}
                aria-label={name}
                checked={option === chosen}
                onChange={() => onChoose(option)}
              />
              <span aria-hidden="true">{show(option)}</span>
            </label>
          ),
      )}
    </fieldset>
  );
}

export function LookPicker() {
  const look = ownLook();
  const change = (part: Partial<Look>) => changeProfile({ look: { ...look, ...part } });
  const locked = emblemNames.flatMap((name, shape) => {
    const feat = featFor(shape);
    return feat && !isDone(feat) ? { name, shape, feat } : [];
  });
  const emblemAt = (shape: number) => <Emblem look={{ ...look, emblem: emblemFor(shape) }} size="1.6rem" />;
  return (
    <div class={layout.stack}>
      <div class={styles.preview}>
        <LookSwatch look={look} />
        <p class={layout.quiet}>
          {t('If someone in a room has part of it already, you get the nearest that is free.')}
        </p>
      </div>
      <Options
        label={t('Colour')}
        names={colourNames}
        chosen={look.colour}
        onChoose={(colour) => change({ colour })}
        show={(colour) => <i style={{ background: colonyColour(colour) }} />}
      />
      <Options
        label={t('Ground')}
        names={textureNames}
        chosen={look.texture}
        onChoose={(texture) => change({ texture })}
        show={(texture) => <Ground look={{ ...look, texture }} />}
      />
      <Options
        label={t('Emblem')}
        names={emblemNames.map((name, shape) =>
          locked.some((each) => each.shape === shape) ? undefined : name,
        )}
        chosen={shapeOfEmblem(look.emblem)}
        onChoose={(shape) => change({ emblem: emblemFor(shape) })}
        show={emblemAt}
      />
      {locked.length > 0 && (
        <details class={styles.locked}>
          <summary>
            <Icon name="lock" />{' '}
            {t('{count, plural, one {# more emblem} other {# more emblems}} to earn', {
              count: locked.length,
            })}
          </summary>
          <ul>
            {locked.map(({ name, shape, feat }) => (
              <li key={name}>
                {emblemAt(shape)} <b>{name}</b> <span class={layout.quiet}>{describeFeat(feat)}</span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
