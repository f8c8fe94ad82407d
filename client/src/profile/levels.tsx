// The levels of bot as a ladder, on which a player sees those that they have beaten and chooses the next.
import { t } from '@deerwood/shared/i18n';
import { type BotLevel, botLevels, levelName } from '@deerwood/shared/rounds/bot-levels';
import { useId } from 'preact/hooks';
import { useControlledChange } from '../ui/controlled';
import { Icon } from '../ui/icon';
import styles from './levels.module.css';
import { changeProfile, profile } from './profile';
import { tallyAt } from './track-record';

const habits: Record<BotLevel, string> = {
  easy: t('Easy bots dawdle, and stay at home.'),
  middle: t('Middle bots know which stamps spread.'),
  keen: t('Keen bots aim for open ground and meadows.'),
  clever: t('Clever bots work out what a stamp will do.'),
  sharp: t('Sharp bots compare spots before they place.'),
  hard: t('Hard bots are quick, and miss very little.'),
};

export function LevelLadder({ label }: { label: string }) {
  const id = useId();
  const choose = useControlledChange((level: BotLevel) => changeProfile({ level }));
  const { level: chosen = botLevels[0] } = profile.value;
  return (
    <fieldset class={styles.ladder} aria-describedby={id}>
      <legend class="visually-hidden">{label}</legend>
      <div class={styles.rungs}>
        {botLevels.map((level, i) => {
          const beaten = tallyAt(level).wins > 0;
          return (
            <label key={level} class={styles.rung} data-beaten={beaten}>
              <input
                type="radio"
                name={id}
                aria-label={beaten ? t('{level}, beaten', { level: levelName(level) }) : levelName(level)}
                checked={level === chosen}
                onChange={() => choose(level)}
              />
              <span class={styles.coin} aria-hidden="true">
                {beaten ? <Icon name="check" /> : i + 1}
              </span>
              <span aria-hidden="true">{levelName(level)}</span>
            </label>
          );
        })}
      </div>
      <p id={id}>{habits[chosen]}</p>
    </fieldset>
  );
}
