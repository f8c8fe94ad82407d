// /trail/ID: one puzzle of the trail.
import { t } from '@deerwood/shared/i18n';
import { chapters, mostStars, puzzleTitles, type TrailId, trailIds } from '@deerwood/shared/puzzles/chapters';
import { drawingCornerOf, trailPuzzles } from '@deerwood/shared/puzzles/trail';
import { trailWords } from '@deerwood/shared/puzzles/trail-words';
import { useState } from 'preact/hooks';
import { NewEmblem } from '../profile/new-emblem';
import { ownLook } from '../profile/profile';
import { finishedChapters, saveAttempt, savedAttempt } from '../puzzles/progress';
import { PuzzleScreen } from '../puzzles/puzzle-screen';
import { Stars } from '../puzzles/stars';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { NotFound } from '../ui/error-pages';

function HintButton({ hint }: { hint: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="bare" icon="help" onClick={() => setOpen(true)}>
        {t('Hint')}
      </Button>
      <Dialog open={open} title={t('Hint')} onClose={() => setOpen(false)}>
        <p>{hint}</p>
      </Dialog>
    </>
  );
}

/** For a puzzle that a teacher has assigned. */
interface Assigned {
  list: { label: string; href: string };
  /** The attempt that the teacher has. */
  saved: string | undefined;
  onResult(attempt: string, stars: number): void;
}

export function TrailPuzzle({ id, assigned }: { id: TrailId; assigned?: Assigned }) {
  const puzzle = trailPuzzles[id];
  const { task, hint, moral } = trailWords[id];
  const chapter = chapters.find(({ puzzles }) => puzzles.some((each) => each === id))!.id;
  const isFinished = finishedChapters.value.includes(chapter);
  const [wasFinished] = useState(isFinished);
  const next = trailIds[trailIds.indexOf(id) + 1];

  function after(stars: number) {
    if (stars === 0) return {};
    return {
      note: (
        <>
          <p>{moral}</p>
          {isFinished && !wasFinished && <NewEmblem feat={{ chapter }} />}
        </>
      ),
      onward: (
        <Button kind="primary" icon="next" href={assigned?.list.href ?? (next ? `/trail/${next}` : '/trail')}>
          {assigned?.list.label ?? (next ? t('Next puzzle') : t('The trail'))}
        </Button>
      ),
    };
  }

  return (
    <PuzzleScreen
      puzzle={puzzle}
      look={ownLook()}
      title={puzzleTitles[id]}
      back={assigned?.list ?? { label: t('Back to the trail'), href: '/trail' }}
      actions={<HintButton hint={hint} />}
      task={<p>{task}</p>}
      saved={savedAttempt(id, drawingCornerOf(puzzle.grid)) || (assigned?.saved ?? '')}
      onChange={(attempt) => saveAttempt(id, attempt)}
      onResult={(attempt, _, stars) => {
        saveAttempt(id, attempt, stars);
        assigned?.onResult(attempt, stars);
      }}
      prize={(stars, earned) => <Stars count={stars} outOf={earned ? mostStars : stars} />}
      after={after}
    />
  );
}

export function TrailPuzzlePage(props: { id: string }) {
  const id = trailIds.find((each) => each === props.id);
  return id ? <TrailPuzzle key={id} id={id} /> : <NotFound />;
}
