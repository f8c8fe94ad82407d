// Two small forests filled from two seeds, one number at a time, with every sum on show.
import { t } from '@deerwood/shared/i18n';
import {
  compareSeeds,
  deerBelow,
  drawNumbers,
  isDeer,
  type Likeness,
  loopLength,
  type Recipe,
  usualRecipe,
} from '@deerwood/shared/lab/experiments/random-numbers';
import { Button } from '../../ui/button';
import { CellGrid, type CellLook } from '../../ui/cell-grid';
import { Field } from '../../ui/field';
import layout from '../../ui/layout.module.css';
import { Panel } from '../../ui/panel';
import { parseWhole } from '../set-up/parsed-field';
import { useSettings, wholeUpTo } from '../stored-work';
import styles from './experiments.module.css';

const grid = { width: 6, height: 6, edges: 'island' } as const;
const cellCount = grid.width * grid.height;

/** The boxes are kept as typed. While one holds no number, nothing that depends on it is shown. */
const initial = {
  times: `${usualRecipe.times}`,
  plus: `${usualRecipe.plus}`,
  first: '7',
  second: '7',
  count: 0,
};
const isText = (value: unknown) => typeof value === 'string';
const checks = { times: isText, plus: isText, first: isText, second: isText, count: wholeUpTo(cellCount) };

function parseTwoDigits(typed: string): number | undefined {
  const parsed = parseWhole(typed, 0, 99);
  return parsed.ok ? parsed.value : undefined;
}

const verdicts: Record<Likeness, string> = {
  'same-seed': t('The same seed gives the same forest, every time. Now change one of the seeds.'),
  'same-numbers': t(
    'The seeds are different, but this recipe turns them into the same numbers, so the forests are the same.',
  ),
  'same-forest': t(
    'The numbers are different, but they put deer in the same cells, so the forests are the same.',
  ),
  different: t('Another seed gives other numbers. Can you find a bad recipe, one that makes stripes?'),
};

interface SeededForestProps {
  label: string;
  recipe?: Recipe;
  seed?: number;
  count: number;
}

function SeededForest({ label, recipe, seed, count }: SeededForestProps) {
  const valid = recipe && seed !== undefined;
  const draws = valid ? drawNumbers(recipe, seed, count) : [];
  const last = draws.at(-1);
  function lookAt(x: number, y: number): CellLook {
    const draw = draws[y * grid.width + x];
    if (!draw) return { about: t('no number yet') };
    const { number } = draw;
    return isDeer(draw)
      ? { deer: 'solid', count: number, about: t('{number}, deer', { number }) }
      : { count: number, about: t('{number}, empty', { number }) };
  }
  return (
    <>
      <div class={styles.sums} aria-live="polite">
        {recipe && last ? (
          <>
            <p>{`${last.from} × ${recipe.times} = ${last.product}`}</p>
            <p>{`${last.product} + ${recipe.plus} = ${last.sum}`}</p>
            <p>
              <b>
                {isDeer(last)
                  ? t('Keep {number}: a deer!', { number: last.number })
                  : t('Keep {number}: no deer', { number: last.number })}
              </b>
            </p>
          </>
        ) : (
          t('No numbers yet.')
        )}
      </div>
      <div class={styles.numbered}>
        <CellGrid label={label} grid={grid} lookAt={lookAt} />
      </div>
      {valid && count === cellCount && (
        <p class={layout.quiet}>
          {t('These numbers repeat after {length}.', { length: loopLength(recipe, seed) })}
        </p>
      )}
    </>
  );
}

export function RandomNumbers({ storageKey }: { storageKey: string }) {
  const [settings, change] = useSettings(storageKey, initial, checks);
  const { count } = settings;
  const [times, plus, first, second] = [settings.times, settings.plus, settings.first, settings.second].map(
    parseTwoDigits,
  );
  const recipe = times === undefined || plus === undefined ? undefined : { times, plus };
  const complete = recipe && first !== undefined && second !== undefined && count === cellCount;

  const field = (name: Exclude<keyof typeof initial, 'count'>, label: string) => (
    <Field
      label={label}
      inputMode="numeric"
      value={settings[name]}
      error={
        parseTwoDigits(settings[name]) === undefined ? t('Type a whole number from 0 to 99.') : undefined
      }
      onChange={(typed) => change({ [name]: typed })}
    />
  );

  return (
    <div class={styles.recipe}>
      <Panel title={t('The recipe')} class={layout.stack}>
        <p>
          {t(
            'Start with a seed. Multiply, add, and keep only the last two digits: that is your random number, and the next sum starts from it. A number under {deerBelow} puts a deer in the next cell.',
            { deerBelow },
          )}
        </p>
        <div class={styles.twins}>
          {field('times', t('Multiply by'))}
          {field('plus', t('Then add'))}
        </div>
        <div class={layout.row}>
          <Button
            kind="primary"
            icon="step"
            onClick={() => change({ count: Math.min(cellCount, count + 1) })}
          >
            {t('Next number')}
          </Button>
          <Button onClick={() => change({ count: cellCount })}>{t('Fill the forests')}</Button>
          <Button icon="undo" onClick={() => change({ count: 0 })}>
            {t('Start again')}
          </Button>
        </div>
        <p role="status">{complete && <b>{verdicts[compareSeeds(recipe, first, second, count)]}</b>}</p>
      </Panel>
      <Panel class={styles.twins}>
        <div class={layout.stack}>
          {field('first', t('First seed'))}
          <SeededForest label={t('First forest')} recipe={recipe} seed={first} count={count} />
        </div>
        <div class={layout.stack}>
          {field('second', t('Second seed'))}
          <SeededForest label={t('Second forest')} recipe={recipe} seed={second} count={count} />
        </div>
      </Panel>
    </div>
  );
}
