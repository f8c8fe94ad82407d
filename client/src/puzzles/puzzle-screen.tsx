// The screen on which a puzzle is played, on the trail and in the daily forest.
import type { Look } from '@deerwood/shared/game/looks';
import { t } from '@deerwood/shared/i18n';
import { type Attempt, makeAttempt, parseAttempt } from '@deerwood/shared/puzzles/attempt';
import { type Outcome, starsFor } from '@deerwood/shared/puzzles/checker';
import type { Puzzle } from '@deerwood/shared/puzzles/puzzle';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { Button, IconButton } from '../ui/button';
import { formatNumber } from '../ui/format';
import { useKeys } from '../ui/keys';
import { notify } from '../ui/notices';
import { useTitle } from '../ui/page';
import { DeerLeft, PlacingControls, Timeline } from './controls';
import { createPuzzleEditor } from './editor';
import styles from './puzzle.module.css';
import { PuzzleBoard } from './puzzle-board';
import { createPuzzleRun } from './run';
import { describeScore, faultWords, measures } from './words';

interface FrameProps {
  title: string;
  back: { label: string; href?: string; onClick?: () => void };
  /** More controls for the top bar. */
  actions?: ComponentChildren;
  task: ComponentChildren;
  board: ComponentChildren;
  children: ComponentChildren;
}

function Frame({ title, back, actions, task, board, children }: FrameProps) {
  useTitle(title);
  return (
    <main class={styles.screen}>
      <div class={styles.brief}>
        <div class={styles.bar}>
          <IconButton icon="back" {...back} />
          <h1>{title}</h1>
          {actions}
        </div>
        {task}
      </div>
      <div class={styles.board}>{board}</div>
      <div class={styles.controls}>{children}</div>
    </main>
  );
}

interface PuzzleScreenProps extends Pick<FrameProps, 'title' | 'back' | 'actions' | 'task'> {
  /** It stays the same puzzle. */
  puzzle: Puzzle;
  look: Look;
  /** The deer as they were last left. */
  saved: string;
  onChange: (attempt: string) => void;
  onResult: (attempt: string, score: Outcome['score'], stars: number) => void;
  /** Draws so many stars, or the medal that stands for them. */
  prize: (stars: number, earned: boolean) => ComponentChildren;
  /** Shown with a result. */
  after: (stars: number) => { note?: ComponentChildren; onward?: ComponentChildren };
}

function Marks({ puzzle: { goal, marks }, prize }: Pick<PuzzleScreenProps, 'puzzle' | 'prize'>) {
  if (!marks || marks[0] === marks[2]) return null;
  return (
    <p class={styles.marks}>
      <span>{measures[goal]}</span>
      {marks.map((mark, i) => (
        <b key={mark}>
          {prize(i + 1, false)} {formatNumber(mark)}
        </b>
      ))}
    </p>
  );
}

export function PuzzleScreen({
  puzzle,
  look,
  saved,
  onChange,
  onResult,
  prize,
  after,
  task,
  ...frame
}: PuzzleScreenProps) {
  const editor = useMemo(
    () =>
      createPuzzleEditor(puzzle, parseAttempt(saved) ?? [], (fault) => notify(faultWords[fault], 'warning')),
    [],
  );
  const run = useMemo(
    () =>
      createPuzzleRun(puzzle, (attempt, { score }) =>
        onResult(makeAttempt(attempt), score, starsFor(puzzle, score)),
      ),
    [],
  );
  const allowed = () => editor.attempt.peek().filter((_, i) => !editor.faults.peek()[i]);
  useLayoutEffect(() => {
    const untouched = editor.attempt.peek();
    return editor.attempt.subscribe((attempt) => {
      run.reset(allowed());
      if (attempt !== untouched) onChange(makeAttempt(allowed()));
    });
  }, []);
  useEffect(() => run.pause, []);

  const current = run.current.value;
  function runOrRetry(): void {
    const fault = editor.faults.peek().find(Boolean);
    if (current) run.reset(allowed());
    else if (fault) notify(faultWords[fault], 'warning');
    else if (allowed().length === 0) notify(describeScore(puzzle.goal, 'noDeer'), 'warning');
    else run.start(allowed());
  }
  useKeys({ g: runOrRetry });

  const stars = current?.ended ? starsFor(puzzle, current.outcome.score) : undefined;
  const { note, onward } = stars === undefined ? {} : after(stars);
  return (
    <Frame
      {...frame}
      task={
        <>
          {task}
          <Marks puzzle={puzzle} prize={prize} />
        </>
      }
      board={<PuzzleBoard puzzle={puzzle} look={look} run={run} editor={editor} />}
    >
      <div role="status" class={styles.result}>
        {current && stars !== undefined && (
          <p>
            <span class={styles.prize}>{prize(stars, true)}</span>{' '}
            <b>{describeScore(puzzle.goal, current.outcome.score)}</b>
          </p>
        )}
        {note}
      </div>
      {current ? (
        <Timeline puzzle={puzzle} run={run} length={current.length} />
      ) : (
        <PlacingControls puzzle={puzzle} editor={editor} />
      )}
      <div class={styles.onward}>
        {!current && <DeerLeft editor={editor} />}
        <Button
          key="run"
          kind={onward ? 'quiet' : 'primary'}
          icon={current ? 'undo' : 'play'}
          title={t('Press G')}
          onClick={runOrRetry}
        >
          {current ? t('Try again') : t('Run')}
        </Button>
        {onward}
      </div>
    </Frame>
  );
}

interface WatchScreenProps extends Pick<PuzzleScreenProps, 'title' | 'back' | 'task' | 'puzzle' | 'look'> {
  attempt: Attempt;
}

/** Plays someone else's deer. It waits at the start, so that it can be seen where they stood. */
export function WatchScreen({ puzzle, look, attempt, ...frame }: WatchScreenProps) {
  const run = useMemo(() => createPuzzleRun(puzzle, () => {}), []);
  useLayoutEffect(() => {
    run.start(attempt);
    run.pause();
    return run.pause;
  }, []);
  const current = run.current.value;
  return (
    <Frame {...frame} board={<PuzzleBoard puzzle={puzzle} look={look} run={run} />}>
      {current && <Timeline puzzle={puzzle} run={run} length={current.length} />}
    </Frame>
  );
}
