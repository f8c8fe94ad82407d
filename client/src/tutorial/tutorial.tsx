// The tutorial: five placements, each followed by what came of it.

import { t } from '@deerwood/shared/i18n';
import { effect, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Board } from '../board/board';
import { BoardView } from '../board/board-view';
import { ping } from '../board/overlays';
import { sceneOf } from '../board/show-round';
import { CursorNarrator } from '../placing/cursor-narrator';
import { createHand } from '../placing/hand';
import { paintHand } from '../placing/hand-overlays';
import { Button } from '../ui/button';
import { PatternIcon } from '../ui/icon';
import { createPractice } from './practice';
import { landWon, rival, type Step, steps, you } from './steps';
import styles from './tutorial.module.css';

const stepWords = {
  lone: {
    task: t('Place one deer'),
    result: t('It died of loneliness'),
    says: () => t('A deer needs two or three neighbours to live.'),
  },
  block: {
    task: t('Now place four together'),
    result: t('A block stays'),
    says: () => t('Each deer has three neighbours, so none dies. But it never spreads.'),
  },
  glider: {
    task: t('Place a glider'),
    result: t('A glider travels'),
    says: () => t('Deer are born in front and die behind. Wherever they stood is now your land.'),
  },
  burst: {
    task: t('Place an R-pentomino'),
    result: t('It bursts, and takes land'),
    says: (cells: number) =>
      t('Five deer won you {cells, plural, one {# cell} other {# cells}}. Land is what scores.', { cells }),
  },
  rival: {
    task: t('A rival is closing in. Push back!'),
    result: t('You pushed them back'),
    says: (cells: number) =>
      t(
        'You took {cells, plural, one {# of their cells} other {# of their cells}}. To win, aim for open ground and meadows.',
        { cells },
      ),
  },
};

const names = {
  nameOf: (seat: number) => (seat === rival ? t('Rival') : ''),
  isBot: () => false,
  seat: you,
  hideLowRanks: false,
};

/** `children` are the ways on, offered once the step is over. The last is given the focus. */
function Attempt({ step, children }: { step: Step; children: ComponentChildren }) {
  const practice = useMemo(() => createPractice(step), []);
  const hand = useMemo(() => createHand(practice), []);
  const [board, setBoard] = useState<Board>();
  const root = useRef<HTMLDivElement>(null);
  const round = practice.round.value;
  const [placing, over] = [round.phase === 'opening', round.phase === 'results'];
  const words = stepWords[step.id];

  useLayoutEffect(() => {
    hand.choose({ name: words.task, does: '', cells: step.stamp });
    return practice.close;
  }, []);
  useEffect(() => {
    if (!board || !placing) return board?.setOverlays([]);
    board.play(ping(round.colonies[0]!.home!));
    return paintHand(board, practice, hand, signal([]));
  }, [board, placing]);
  useEffect(() => {
    const target = root.current!.querySelector<HTMLElement>(over ? 'button:last-child' : 'canvas');
    target?.focus(over ? {} : ({ focusVisible: false, preventScroll: true } as FocusOptions));
  }, [over]);

  const how = matchMedia('(hover: none)').matches
    ? t('Tap the bright area, then tap again to place.')
    : t('Click in the bright area, or use the arrow keys and Enter.');
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the key is pressed on the board inside
    <div ref={root} class={styles.attempt} onKeyDown={({ key }) => key.toLowerCase() === 'r' && hand.turn()}>
      <div class={styles.words} role="status">
        <PatternIcon cells={step.stamp} size="2.75rem" />
        <h2>{over ? words.result : words.task}</h2>
        <p>{over ? words.says(landWon(step, round)) : placing && how}</p>
      </div>
      <div class={styles.forest}>
        <BoardView
          label={words.task}
          onReady={(ready) => {
            setBoard(ready);
            return effect(() => ready.show(sceneOf(practice.round.value, names)));
          }}
          {...(placing && { onHover: hand.hover, onTap: (tap) => hand.tap(tap, () => {}) })}
        />
      </div>
      {placing && <CursorNarrator round={round} names={names} hand={hand} />}
      <div class={styles.onward}>
        {over ? children : <p>{t('generation {generation}', { generation: round.forest.generation })}</p>}
      </div>
    </div>
  );
}

interface TutorialProps {
  onSkip: () => void;
  /** The last step's button. */
  finish: { label: string; onClick: () => void };
}

export function Tutorial({ onSkip, finish }: TutorialProps) {
  const [index, setIndex] = useState(0);
  const [tries, setTries] = useState(0);
  const { label, onClick } =
    index === steps.length - 1 ? finish : { label: t('Next'), onClick: () => setIndex(index + 1) };
  return (
    <div class={styles.tutorial}>
      <div class={styles.progress}>
        <p>{t('Step {step} of {steps}', { step: index + 1, steps: steps.length })}</p>
        {steps.map(({ id }, i) => (
          <span key={id} data-reached={i <= index} />
        ))}
        <Button kind="bare" onClick={onSkip}>
          {t('Skip')}
        </Button>
      </div>
      <Attempt key={`${index} ${tries}`} step={steps[index]!}>
        <Button icon="undo" onClick={() => setTries(tries + 1)}>
          {t('Try it again')}
        </Button>
        <Button kind="primary" onClick={onClick}>
          {label}
        </Button>
      </Attempt>
    </div>
  );
}
