// Keeps a draft, or a pasted pattern, as a stamp. It is loaded on demand, with the readers of all the formats.
import { t } from '@deerwood/shared/i18n';
import { type Cell, pictureOf } from '@deerwood/shared/life/cells';
import { formatRule, isConway } from '@deerwood/shared/life/rule';
import { limits } from '@deerwood/shared/limits';
import { parsePattern } from '@deerwood/shared/patterns/parse-pattern';
import { cellsIn, countDeer, type Pattern, patternOfCells, trimmed } from '@deerwood/shared/patterns/pattern';
import { describeRefusal } from '@deerwood/shared/patterns/refusal';
import { fail, ok, type Result } from '@deerwood/shared/result';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import controls from '../ui/controls.module.css';
import { Field } from '../ui/field';
import { PatternIcon } from '../ui/icon';
import layout from '../ui/layout.module.css';
import { isSameStamp, lastKept, type NewStamp, newStamp, ownStamps } from './stamps';
import styles from './tray.module.css';

const mostOwnStamps = 12;
/** The smallest forest is 54 cells high, and a stamp must not lap it. */
const largestStampSide = 48;

function readStamp(source: Cell[] | string, cap: number): Result<Pattern, string> {
  const read = typeof source === 'string' ? parsePattern(source) : ok(patternOfCells(source));
  if (!read.ok) return fail(describeRefusal(read.error));
  const deer = countDeer(read.value);
  if (deer === 0) return fail(t('There are no deer in that pattern.'));
  if (deer > cap)
    return fail(
      t(
        'That pattern has {deer, plural, one {# deer} other {# deer}}, and you can never place more than {most} at once.',
        { deer, most: cap },
      ),
    );
  const pattern = trimmed(read.value);
  if (Math.max(pattern.width, pattern.height) > largestStampSide)
    return fail(t('A stamp must fit in {side} × {side} cells.', { side: largestStampSide }));
  return ownStamps.value.length < mostOwnStamps
    ? ok(pattern)
    : fail(
        t('You can keep {most, plural, one {# stamp} other {# stamps}}. Delete one first.', {
          most: mostOwnStamps,
        }),
      );
}

export function OwnStampForm({ stamp }: { stamp: NewStamp }) {
  const { cells, cap, pasted = '', name: typedName } = stamp;
  const box = useRef<HTMLTextAreaElement>(null);
  // The dialog opened before this form came, too early for `autofocus`.
  useEffect(() => box.current?.focus(), []);
  const read = useMemo(
    () => (cells || pasted.trim() ? readStamp(cells ?? pasted, cap) : undefined),
    [cells, pasted, cap],
  );
  const pattern = read?.ok ? read.value : undefined;
  const name = typedName ?? pattern?.name?.slice(0, limits.nameCharacters) ?? t('My stamp');

  function keep(event: Event): void {
    event.preventDefault();
    if (!pattern) return;
    const kept = { name: name.trim() || t('My stamp'), picture: pictureOf(cellsIn(pattern)) };
    ownStamps.update((latest) => [...latest.filter((own) => !isSameStamp(own, kept)), kept]);
    lastKept.value = kept;
    newStamp.set(null);
  }

  return (
    <form class={layout.stack} onSubmit={keep}>
      {!cells && (
        <label>
          {t('Paste a pattern from the LifeWiki, Golly or a spreadsheet')}
          <textarea
            class={classes(controls.input, controls.pattern)}
            rows={5}
            spellcheck={false}
            ref={box}
            value={pasted}
            onInput={(event) => newStamp.set({ ...stamp, pasted: event.currentTarget.value })}
          />
        </label>
      )}
      <div role="status" class={layout.row}>
        {read && !read.ok && <p class={styles.problem}>{read.error}</p>}
        {pattern && <PatternIcon cells={cellsIn(pattern)} size="4rem" />}
        {pattern && t('{count, plural, one {# deer} other {# deer}}', { count: countDeer(pattern) })}
        {pattern?.rule && !isConway(pattern.rule) && (
          <p>
            {t('This pattern was made for the rule {rule}, so it may behave differently here.', {
              rule: formatRule(pattern.rule),
            })}
          </p>
        )}
        {pattern?.notes?.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      <Field
        label={t('Name of the stamp')}
        value={name}
        maxLength={limits.nameCharacters}
        onChange={(name) => newStamp.set({ ...stamp, name })}
      />
      <Button kind="primary" type="submit" disabled={!pattern}>
        {t('Keep this stamp')}
      </Button>
    </form>
  );
}
