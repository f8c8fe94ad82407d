// A lesson being done: its guide, beside the bench or the experiment that the open step needs.
import type { Lesson } from '@deerwood/shared/lessons/lesson';
import { type Start, setUpFor } from '@deerwood/shared/lessons/start';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { stored } from '../browser/storage';
import { Bench } from '../lab/bench/bench';
import { useBench } from '../lab/bench/use-bench';
import { Experiment } from '../lab/experiments/experiment';
import type { AnswerStore } from './answer-store';
import { Guide } from './guide';
import styles from './lesson.module.css';
import { Workspace } from './workspace';

interface BesideBenchProps {
  start: Start;
  storageKey: string;
  inRoom?: boolean;
  guide: (onReload: () => void) => ComponentChildren;
}

function BesideBench({ start, storageKey, inRoom, guide }: BesideBenchProps) {
  const bench = useBench({ storageKey, inRoom, initial: () => setUpFor(start) });
  // A stray tap would otherwise add a deer, and spoil the counts that the questions ask for.
  useLayoutEffect(() => bench.tools.choose('look'), [bench]);
  return <Bench bench={bench} aside={guide(() => bench.load(setUpFor(start)))} />;
}

interface LessonScreenProps {
  lesson: Lesson;
  store: AnswerStore;
  inRoom?: boolean;
  bar: ComponentChildren;
  ending?: ComponentChildren;
}

export function LessonScreen({ lesson, store, inRoom, bar, ending }: LessonScreenProps) {
  const { steps } = lesson;
  const open = useMemo(() => {
    const parse = (value: unknown) => (typeof value === 'number' && steps[value] ? value : undefined);
    return stored({
      key: `${store.storageKey}.step`,
      version: 1,
      initial: 0,
      parse,
      followsOtherTabs: false,
    });
  }, [store.storageKey]);
  const at = open.value;
  const { beside } = steps[at]!;

  const heading = useRef<HTMLHeadingElement>(null);
  const shownAt = useRef(at);
  useEffect(() => {
    if (shownAt.current === at) return;
    shownAt.current = at;
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView();
  }, [at]);

  const guide = (onReload?: () => void) => (
    <Guide {...{ lesson, store, inRoom, at, heading, onReload, ending }} onGo={(step) => open.set(step)} />
  );
  const benchKey = `${store.storageKey}.bench-${steps.findIndex((step) => step.beside === beside)}`;
  return (
    <Workspace bar={bar}>
      {typeof beside === 'string' ? (
        <div class={styles.besideExperiment}>
          <div>{guide()}</div>
          <div>
            <Experiment key={at} id={beside} storageKey={store.storageKey} />
          </div>
        </div>
      ) : (
        <BesideBench key={benchKey} start={beside} storageKey={benchKey} inRoom={inRoom} guide={guide} />
      )}
    </Workspace>
  );
}
