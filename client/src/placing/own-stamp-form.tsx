// Keeps a draft, or a pasted pattern, as a stamp. It is loaded on demand, with the readers of all the formats.
import { type Cell, pictureOf } from '@deerwood/shared/life/cells';
import { formatRule, isConway } from '@deerwood/shared/life/rule';
import { limits } from '@deerwood/shared/limits';
import { parsePattern } from '@deerwood/shared/patterns/parse-pattern';
import { cellsIn, countDeer, type Pattern, patternOfCells, trimmed } from '@deerwood/shared/patterns/pattern';
import { describeRefusal } from '@deerwood/shared/patterns/refusal';
import { fail, ok, type Result } from '@deerwood/shared/result';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import controls from '../ui/controls.module.css';
import { Field } from '../ui/field';
import { PatternIcon } from '../ui/icon';
import layout from '../ui/layout.module.css';
import { ownStamps } from './stamps';
import { text as placingText } from './text';
import styles from './tray.module.css';

const text = placingText.own;
const mostOwnStamps = 12;
/** The smallest forest is 54 cells high, and a stamp must not lap it. */
const largestStampSide = 48;

function readStamp(source: Cell[] | string, cap: number): Result<Pattern, string> {
  const read = typeof source === 'string' ? parsePattern(source) : ok(patternOfCells(source));
  if (!read.ok) return fail(describeRefusal(read.error));
  const deer = countDeer(read.value);
  if (deer === 0) return fail(text.empty);
  if (deer > cap) return fail(text.tooMany(deer, cap));
  const pattern = trimmed(read.value);
  if (Math.max(pattern.width, pattern.height) > largestStampSide) return fail(text.tooWide(largestStampSide));
  return ownStamps.value.length < mostOwnStamps ? ok(pattern) : fail(text.full(mostOwnStamps));
}

export interface OwnStampProps {
  /** A draft. Without one, the player pastes a pattern. */
  cells?: Cell[];
  /** The most deer that the player can ever have ready. */
  cap: number;
  onKept: () => void;
}

export function OwnStampForm({ cells, cap, onKept }: OwnStampProps) {
  const [pasted, setPasted] = useState('');
  const [typedName, setTypedName] = useState<string>();
  const box = useRef<HTMLTextAreaElement>(null);
  // The dialog opened before this form came, too early for `autofocus`.
  useEffect(() => box.current?.focus(), []);
  const read = useMemo(
    () => (cells || pasted.trim() ? readStamp(cells ?? pasted, cap) : undefined),
    [cells, pasted, cap],
  );
  const pattern = read?.ok ? read.value : undefined;
  const name = typedName ?? pattern?.name?.slice(0, limits.nameCharacters) ?? text.usualName;

  function keep(event: Event): void {
    event.preventDefault();
    if (!pattern) return;
    ownStamps.update((latest) => [
      ...latest,
      { name: name.trim() || text.usualName, picture: pictureOf(cellsIn(pattern)) },
    ]);
    onKept();
  }

  return (
    <form class={layout.stack} onSubmit={keep}>
      {!cells && (
        <label>
          {text.pattern}
          <textarea
            class={classes(controls.input, controls.pattern)}
            rows={5}
            spellcheck={false}
            ref={box}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </label>
      )}
      <div role="status" class={layout.row}>
        {read && !read.ok && <p class={styles.problem}>{read.error}</p>}
        {pattern && <PatternIcon cells={cellsIn(pattern)} size="4rem" />}
        {pattern && text.count(countDeer(pattern))}
        {pattern?.rule && !isConway(pattern.rule) && <p>{text.otherRule(formatRule(pattern.rule))}</p>}
        {pattern?.notes?.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      <Field label={text.name} value={name} maxLength={limits.nameCharacters} onChange={setTypedName} />
      <Button kind="primary" type="submit" disabled={!pattern}>
        {text.save}
      </Button>
    </form>
  );
}
