// The buttons under a puzzle: for placing deer, and for moving through a run.
import { t } from '@deerwood/shared/i18n';
import { libraryPattern, type PatternId } from '@deerwood/shared/patterns/library';
import { scoreSoFar } from '@deerwood/shared/puzzles/checker';
import type { Puzzle } from '@deerwood/shared/puzzles/puzzle';
import { Button, IconButton } from '../ui/button';
import { PatternIcon } from '../ui/icon';
import { useKeys } from '../ui/keys';
import type { PuzzleEditor } from './editor';
import styles from './puzzle.module.css';
import type { PuzzleRun } from './run';

const nudges = [
  { icon: 'back', label: t('Move it left'), by: [-1, 0] },
  { icon: 'up', label: t('Move it up'), by: [0, -1] },
  { icon: 'down', label: t('Move it down'), by: [0, 1] },
  { icon: 'next', label: t('Move it right'), by: [1, 0] },
] as const;

const nameOfStamp = (id: PatternId): string =>
  id === 'lightweight-spaceship' ? t('Spaceship') : libraryPattern(id).name;

function StampTools({ puzzle, editor }: { puzzle: Puzzle; editor: PuzzleEditor }) {
  const none = editor.placed.value.length === 0;
  useKeys({
    ...Object.fromEntries(puzzle.stamps.map((id, i) => [i + 1, () => editor.choose(id)])),
    r: editor.turn,
    f: editor.flip,
  });
  return (
    <>
      <div class={styles.stamps}>
        {puzzle.stamps.map((id) => {
          const chosen = editor.stamp.value === id;
          const { cells } = libraryPattern(id);
          return (
            <Button key={id} aria-pressed={chosen} onClick={() => editor.choose(id)}>
              <PatternIcon cells={chosen ? editor.shape.value : cells} size="1.5rem" />
              <span>
                {nameOfStamp(id)}{' '}
                <small>{t('{count, plural, one {# deer} other {# deer}}', { count: cells.length })}</small>
              </span>
            </Button>
          );
        })}
      </div>
      <div class={styles.tools} dir="ltr">
        <IconButton kind="quiet" icon="turn" label={t('Turn (R)')} onClick={editor.turn} />
        <IconButton kind="quiet" icon="flip" label={t('Flip (F)')} onClick={editor.flip} />
        {nudges.map(({ icon, label, by: [dx, dy] }) => (
          <IconButton
            key={icon}
            kind="quiet"
            icon={icon}
            label={label}
            disabled={none}
            onClick={() => editor.nudge(dx, dy)}
          />
        ))}
      </div>
    </>
  );
}

export function PlacingControls({ puzzle, editor }: { puzzle: Puzzle; editor: PuzzleEditor }) {
  useKeys({ delete: editor.remove, backspace: editor.remove });
  return !editor.draws && <StampTools puzzle={puzzle} editor={editor} />;
}

export function DeerLeft({ editor }: { editor: PuzzleEditor }) {
  return (
    <>
      <p role="status">
        {t('{count, plural, =0 {No deer} one {# deer} other {# deer}} left', { count: editor.left.value })}
      </p>
      <IconButton
        kind="quiet"
        icon="trash"
        label={editor.draws ? t('Clear') : t('Take this stamp back')}
        disabled={editor.placed.value.length === 0}
        onClick={editor.remove}
      />
    </>
  );
}

export function Timeline({ puzzle, run, length }: { puzzle: Puzzle; run: PuzzleRun; length: number }) {
  const { forest } = run.shown.value;
  const { generation } = forest;
  const score = scoreSoFar(puzzle, forest);
  const playing = run.playing.value;
  return (
    <div class={styles.timeline}>
      <IconButton
        kind="quiet"
        icon={playing ? 'pause' : 'play'}
        label={playing ? t('Pause') : t('Play')}
        onClick={run.toggle}
      />
      <label>
        <span>
          {t('generation {generation} of {last}', { generation, last: length })}
          {score !== undefined && (
            <b>
              {generation < length
                ? t('{score, number} so far', { score })
                : t('{score, number} in all', { score })}
            </b>
          )}
        </span>
        <input
          type="range"
          aria-label={t('Rewind')}
          max={length}
          value={generation}
          onInput={(event) => run.goTo(event.currentTarget.valueAsNumber)}
        />
      </label>
    </div>
  );
}
