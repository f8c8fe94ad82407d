// A board in a page. It fills its parent, which must have a size.
import { t } from '@deerwood/shared/i18n';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../ui/classes';
import { type Board, type BoardOptions, createBoard } from './board';
import styles from './board.module.css';

interface BoardViewProps extends BoardOptions {
  /** Called with each new board: at the start, and when `fit` changes. It may return a function to tidy up. */
  // biome-ignore lint/suspicious/noConfusingVoidType: as for an effect, returning nothing is fine
  onReady: (board: Board) => (() => void) | void;
  label?: string;
  class?: string;
}

/**
 * A click handler for the element around a board and its buttons. After a press with a mouse or a finger, the
 * arrows and Enter belong to the board again. Someone who came to the button by Tab keeps their place.
 */
export function returnKeysToBoard({ detail, target, currentTarget }: MouseEvent): void {
  if (detail === 0 || (target as Element).closest('dialog')) return;
  (currentTarget as Element)
    .querySelector<HTMLElement>('[role=application]')
    ?.focus({ focusVisible: false, preventScroll: true } as FocusOptions);
}

export function BoardView({
  onReady,
  label = t('The forest'),
  class: extra,
  fit,
  drag,
  onHover,
  onTap,
  onDrag,
}: BoardViewProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const keysId = useId();
  // The board keeps this one object, and so always sees the newest handlers.
  const options = Object.assign(useRef({}).current, { fit, drag, onHover, onTap, onDrag });

  useLayoutEffect(() => {
    const board = createBoard(canvas.current!, options);
    const tidy = onReady(board);
    return () => {
      tidy?.();
      board.destroy();
    };
  }, [fit]);

  return (
    <canvas
      ref={canvas}
      class={classes(styles.board, !fit && styles.interactive, drag === 'draw' && styles.drawing, extra)}
      role={fit ? 'img' : 'application'}
      tabIndex={fit ? undefined : 0}
      aria-label={label}
      aria-describedby={fit ? undefined : keysId}
    >
      {!fit && (
        <span id={keysId}>
          {t(
            'Arrow keys move the cursor, with Shift for big steps. Enter chooses a cell. W, A, S and D look around. Plus and minus zoom.',
          )}
        </span>
      )}
    </canvas>
  );
}
