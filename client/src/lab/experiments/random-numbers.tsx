// Two small forests filled from two seeds, one number at a time, with every sum on show.
import {
  type Draw,
  drawNumbers,
  loopLength,
  type Recipe,
  usualRecipe,
} from '@deerwood/shared/lab/experiments/random-numbers';
import { parseWhole } from '@deerwood/shared/lab/parse-whole';
import { island } from '@deerwood/shared/lessons/start';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { CellGrid, type CellLook } from '../../ui/cell-grid';
import { Field } from '../../ui/field';
import layout from '../../ui/layout.module.css';
import { Panel } from '../../ui/panel';
import styles from './experiments.module.css';
import { text as allText } from './text';

const text = allText.random;
const grid = island(6);
const cellCount = grid.width * grid.height;
const deerBelow = 30;
const isDeer = ({ number }: Draw) => number < deerBelow;
const parseTwoDigits = (typed: string) => parseWhole(typed, 0, 99);

/** While what is typed is not a number from 0 to 99, the last one that was stays in use. */
function TwoDigits({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (value: number) => void;
}) {
  const [typed, setTyped] = useState(String(value));
  function type(words: string): void {
    setTyped(words);
    onChange(parseTwoDigits(words) ?? value);
  }
  return (
    <Field
      label={label}
      inputMode="numeric"
      value={typed}
      error={parseTwoDigits(typed) === undefined ? text.wrong : undefined}
      onChange={type}
    />
  );
}

function Sowing({
  label,
  recipe,
  seed,
  count,
}: {
  label: string;
  recipe: Recipe;
  seed: number;
  count: number;
}) {
  const draws = drawNumbers(recipe, seed, count);
  const last = draws.at(-1);
  function lookAt(x: number, y: number): CellLook {
    const draw = draws[y * grid.width + x];
    if (!draw) return { about: text.undrawn };
    return {
      deer: isDeer(draw) ? 'solid' : undefined,
      count: draw.number,
      about: text.cell(draw.number, isDeer(draw)),
    };
  }
  return (
    <>
      <div class={styles.sums} aria-live="polite">
        {last ? (
          <>
            <p>{text.product(last.from, recipe.times, last.product)}</p>
            <p>{text.sum(last.product, recipe.plus, last.sum)}</p>
            <p>
              <b>{text.keep(last.number, isDeer(last))}</b>
            </p>
          </>
        ) : (
          text.waiting
        )}
      </div>
      <CellGrid label={label} grid={grid} lookAt={lookAt} />
      {count === cellCount && <p class={layout.quiet}>{text.loop(loopLength(recipe, seed))}</p>}
    </>
  );
}

export function RandomNumbers() {
  const [recipe, setRecipe] = useState(usualRecipe);
  const [seeds, setSeeds] = useState([7, 7]);
  const [count, setCount] = useState(0);
  const verdict = seeds[0] === seeds[1] ? text.same : text.different;
  return (
    <div class={styles.pair}>
      <Panel title={text.recipe} class={layout.stack}>
        <p>{text.intro(deerBelow)}</p>
        <div class={styles.twins}>
          <TwoDigits
            label={text.times}
            value={recipe.times}
            onChange={(times) => setRecipe({ ...recipe, times })}
          />
          <TwoDigits
            label={text.plus}
            value={recipe.plus}
            onChange={(plus) => setRecipe({ ...recipe, plus })}
          />
        </div>
        <div class={layout.row}>
          <Button kind="primary" icon="step" onClick={() => setCount(Math.min(cellCount, count + 1))}>
            {text.next}
          </Button>
          <Button onClick={() => setCount(cellCount)}>{text.fill}</Button>
          <Button icon="undo" onClick={() => setCount(0)}>
            {allText.reset}
          </Button>
        </div>
        <p role="status">{count === cellCount && <b>{verdict}</b>}</p>
      </Panel>
      <Panel class={styles.twins}>
        {seeds.map((seed, i) => (
          <div key={i} class={layout.stack}>
            <TwoDigits
              label={text.seeds[i]!}
              value={seed}
              onChange={(changed) => setSeeds(seeds.with(i, changed))}
            />
            <Sowing label={text.forests[i]!} recipe={recipe} seed={seed} count={count} />
          </div>
        ))}
      </Panel>
    </div>
  );
}
