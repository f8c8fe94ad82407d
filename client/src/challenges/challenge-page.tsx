// /lab/challenges/ID: a design is drawn beside the bench, judged by the engine, and loaded there to be watched.
import {
  type ChallengeId,
  challengeIds,
  challenges,
  designGrid,
  isClosed,
  type Verdict as Judgement,
  judge,
  startOf,
} from '@deerwood/shared/challenges/challenges';
import { text as challengeText } from '@deerwood/shared/challenges/text';
import { parseDrawing } from '@deerwood/shared/lessons/marking';
import { setUpFor } from '@deerwood/shared/lessons/start';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Bench } from '../lab/bench/bench';
import { useBench } from '../lab/bench/use-bench';
import { LabNav } from '../lab/lab-nav';
import { UnknownPage } from '../lab/reading-page';
import { text as labText } from '../lab/text';
import { ownBook } from '../lessons/answer-book';
import { DrawingPad } from '../lessons/drawing-pad';
import styles from '../lessons/lesson.module.css';
import { text as lessonText } from '../lessons/text';
import { Verdict } from '../lessons/verdict';
import { Workspace } from '../lessons/workspace';
import { includesCell } from '../rounds/predict/question';
import { Button } from '../ui/button';
import type { CellLook } from '../ui/cell-grid';
import layout from '../ui/layout.module.css';
import { useTitle } from '../ui/page';
import { solvedChallenges } from './solved-challenges';

const text = lessonText.challenges;

function ChallengeScreen({ id }: { id: ChallengeId }) {
  const challenge = challenges[id];
  const { title, task, hint } = challengeText.challenges[id];
  useTitle(title);
  const book = ownBook('challenges');
  const drawing = book.answers.value[id] ?? '';
  const design = parseDrawing(designGrid, drawing).filter((cell) => !isClosed(challenge, cell));
  const setUp = () => setUpFor(startOf(challenge, design));
  const bench = useBench({ storageKey: `${book.key}.${id}`, initial: setUp });
  // Only the design is judged, so drawing on the bench would mislead.
  useLayoutEffect(() => bench.tools.choose('look'), [bench]);
  const [verdict, setVerdict] = useState<Judgement | undefined>(undefined);
  const next = challengeIds[challengeIds.indexOf(id) + 1];

  function draw(changed: string): void {
    book.write(id, changed);
    setVerdict(undefined);
  }

  function check(): void {
    const found = judge(challenge, design);
    setVerdict(found);
    if (found.solved) solvedChallenges.update((solved) => ({ ...solved, [id]: found.words }));
    bench.load(setUp());
  }

  function lookAt(x: number, y: number): CellLook | undefined {
    if (!isClosed(challenge, [x, y])) return undefined;
    if (includesCell(challenge.given ?? [], x, y))
      return { deer: 'solid', closed: true, about: lessonText.cells.given };
    return { closed: true, about: lessonText.cells.closed };
  }

  const aside = (
    <div class={styles.guide}>
      <p class={styles.lessonTitle}>{text.numbered(challengeIds.indexOf(id) + 1, challengeIds.length)}</p>
      <h1>{title}</h1>
      <p>{task}</p>
      <DrawingPad label={text.design} grid={designGrid} drawing={drawing} onChange={draw} lookAt={lookAt} />
      <div class={layout.row}>
        <Button kind="primary" icon="check" onClick={check}>
          {lessonText.check}
        </Button>
        <Button icon="trash" onClick={() => draw('')}>
          {text.wipe}
        </Button>
        <span class={layout.quiet}>{text.placed(design.length)}</span>
      </div>
      <Verdict
        right={verdict?.solved}
        words={verdict && `${verdict.solved ? text.solved : text.notYet} ${verdict.words}`}
      />
      {verdict && <p class={styles.hint}>{text.watch}</p>}
      <details>
        <summary>{text.hint}</summary>
        {hint}
      </details>
      <Button icon="next" class={styles.next} href={next ? `/lab/challenges/${next}` : '/lab/lessons'}>
        {next ? text.next : labText.all.lessons}
      </Button>
    </div>
  );
  return (
    <Workspace bar={<LabNav current="lessons" />}>
      <Bench bench={bench} aside={aside} />
    </Workspace>
  );
}

export function ChallengePage(props: { id: string }) {
  const id = challengeIds.find((each) => each === props.id);
  return id ? <ChallengeScreen key={id} id={id} /> : <UnknownPage part="lessons" />;
}
