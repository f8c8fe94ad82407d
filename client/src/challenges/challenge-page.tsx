// /lab/challenges/ID: a design is drawn on a small grid or in the forest beside it, and judged by the engine.
import { makeDrawing, parseDrawing, withAnswer } from '@deerwood/shared/activities/answers';
import {
  type ChallengeId,
  challengeIds,
  challenges,
  designGrid,
  designIn,
  faultOf,
  isClosed,
  type Judgement,
  judge,
  startOf,
} from '@deerwood/shared/challenges/challenges';
import { t } from '@deerwood/shared/i18n';
import { setUpFor } from '@deerwood/shared/lessons/start';
import type { Cell } from '@deerwood/shared/life/cells';
import { forestOf } from '@deerwood/shared/set-up/set-up';
import { useComputed } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Bench } from '../lab/bench/bench';
import { useBench } from '../lab/bench/use-bench';
import { LabNav } from '../lab/lab-nav';
import { UnknownPage } from '../lab/reading-page';
import { DrawingPad } from '../lessons/grids';
import styles from '../lessons/lesson.module.css';
import { challengesKey, solvedChallenges, storedDesigns } from '../lessons/stored-answers';
import { Verdict, Workspace } from '../lessons/workspace';
import { Button } from '../ui/button';
import type { CellLook } from '../ui/cell-grid';
import layout from '../ui/layout.module.css';
import { useTitle } from '../ui/page';

const isOnGrid = ([x, y]: Cell) => x >= 0 && y >= 0 && x < designGrid.width && y < designGrid.height;
const drawingOf = (design: Cell[]) => makeDrawing(designGrid, design.filter(isOnGrid));

/** The design is whatever stands in the bench's forest. The small grid is a window on its middle, and each follows the other. */
function useDesign(id: ChallengeId) {
  const challenge = challenges[id];
  const drawings = storedDesigns();
  const drawing = drawings.value[id] ?? '';
  const setUpWith = (cells: Cell[]) => setUpFor(startOf(challenge, cells));
  const bench = useBench({ storageKey: `${challengesKey}.${id}`, initial: () => setUpWith([]) });
  const design = useComputed(() => designIn(challenge, forestOf(bench.setUp.value)));
  const load = (cells: Cell[]) => bench.load(setUpWith(cells));
  const draw = (changed: string) =>
    load([...design.peek().filter((cell) => !isOnGrid(cell)), ...parseDrawing(designGrid, changed)]);

  // The stored drawing differs from the forest on a first visit, and when another tab has changed it.
  useLayoutEffect(() => {
    const latest = drawings.peek()[id] ?? '';
    if (latest !== drawingOf(design.peek())) draw(latest);
  }, [drawing]);
  useLayoutEffect(
    () =>
      design.subscribe((cells) => {
        if (drawingOf(cells) !== (drawings.peek()[id] ?? ''))
          drawings.update((latest) => withAnswer(latest, id, drawingOf(cells)));
      }),
    [],
  );
  return { bench, design: design.value, draw, load };
}

function ChallengeScreen({ id }: { id: ChallengeId }) {
  const challenge = challenges[id];
  useTitle(challenge.title);
  const { bench, design, draw, load } = useDesign(id);
  // On a phone, a finger on the forest should scroll past it.
  useLayoutEffect(() => bench.tools.choose('look'), [bench]);
  const [judged, setJudged] = useState<(Judgement & { design: string }) | undefined>(undefined);
  const judgement = judged?.design === design.join(' ') ? judged : undefined;
  const number = challengeIds.indexOf(id) + 1;
  const next = challengeIds[number];
  const drewMidRun = !!bench.editor.work.value.changed;

  function check(): void {
    const found = judge(challenge, design);
    setJudged({ ...found, design: design.join(' ') });
    if (found.solved) solvedChallenges().update((solved) => ({ ...solved, [id]: found.words }));
    // Loading puts back the challenge's own rule and edges. It is skipped if it could cost a deer that was drawn.
    if (!faultOf(challenge, design) && !drewMidRun) load(design);
  }

  function lookAt(x: number, y: number, marked: boolean): CellLook | undefined {
    if (marked || !isClosed(challenge, [x, y])) return undefined;
    if (challenge.given?.some((cell) => cell[0] === x && cell[1] === y))
      return { deer: 'solid', closed: true, about: t('part of the glider') };
    return { closed: true, about: t('kept clear') };
  }

  const beyond = design.filter((cell) => !isOnGrid(cell)).length;
  const verdict = ({ solved, words }: Judgement) =>
    solved ? t('Solved! {words}', { words }) : t('Not yet. {words}', { words });
  const aside = (
    <div class={styles.guide}>
      <p class={styles.lessonTitle}>
        {t('Challenge {number} of {all}', { number, all: challengeIds.length })}
      </p>
      <h1>{challenge.title}</h1>
      <p>{challenge.task}</p>
      <DrawingPad
        label={t('Your design')}
        grid={designGrid}
        drawing={drawingOf(design)}
        onChange={draw}
        lookAt={lookAt}
      />
      <div class={layout.row}>
        <Button kind="primary" icon="check" onClick={check}>
          {t('Check')}
        </Button>
        <Button icon="trash" onClick={() => load([])}>
          {t('Clear')}
        </Button>
        <span class={layout.quiet}>
          {t('{count, plural, one {# deer} other {# deer}} placed.', { count: design.length })}
        </span>
      </div>
      {beyond > 0 && (
        <p class={styles.hint}>
          {t(
            '{beyond, plural, one {# of them is in the big forest, outside this grid. It counts too.} other {# of them are in the big forest, outside this grid. They count too.}}',
            { beyond },
          )}
        </p>
      )}
      {drewMidRun && (
        <p class={styles.hint}>
          {t(
            'You changed the forest after it had started. Only the deer of generation 0 count: press “Reset”, and draw them there.',
          )}
        </p>
      )}
      <Verdict right={judgement?.solved} words={judgement && verdict(judgement)} />
      {judgement && design.length > 0 && (
        <p class={styles.hint}>{t('Your design is in the forest: run it and watch.')}</p>
      )}
      <details>
        <summary>{t('Give me a hint')}</summary>
        {challenge.hint}
      </details>
      <Button icon="next" class={styles.next} href={next ? `/lab/challenges/${next}` : '/lab/lessons'}>
        {next ? t('Next challenge') : t('All lessons')}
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
