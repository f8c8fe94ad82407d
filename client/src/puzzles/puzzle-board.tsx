// A puzzle's forest on a board, with the player's reach, their stamps, and the ghost of the next.
import { nearestFreeLook } from '@deerwood/shared/game/dealing';
import type { Look } from '@deerwood/shared/game/looks';
import { boundsOf, type Cell } from '@deerwood/shared/life/cells';
import { type Puzzle, rival, startOf, you } from '@deerwood/shared/puzzles/puzzle';
import { effect, useSignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Board } from '../board/board';
import { BoardView } from '../board/board-view';
import { ghost, outline } from '../board/overlays';
import { reach } from '../board/reach-overlay';
import { plainTexture } from '../board/textures';
import type { PuzzleEditor } from './editor';
import type { PuzzleRun } from './run';
import { faultWords } from './words';

/** Around the place where one draws, enough to see what is coming. */
const drawingViewCells = 13;

interface PuzzleBoardProps {
  puzzle: Puzzle;
  look: Look;
  run: PuzzleRun;
  /** Missing where someone else's deer are only watched. */
  editor?: PuzzleEditor;
}

export function PuzzleBoard({ puzzle, look, run, editor }: PuzzleBoardProps) {
  const [board, setBoard] = useState<Board>();
  const hovered = useSignal<Cell>();
  const placing = editor !== undefined && run.current.value === undefined;

  useEffect(() => {
    if (!board) return undefined;
    const colonies = [
      { id: you, ...look, texture: plainTexture, name: '' },
      { id: rival, ...nearestFreeLook(undefined, [look]), name: '' },
    ];
    return effect(() =>
      board.show({ ...run.shown.value, colonies, you, unlabelled: true, meadows: puzzle.meadows }),
    );
  }, [board]);

  useEffect(() => {
    if (!board) return undefined;
    // Single cells need to be large enough for a finger.
    const { camera } = board;
    const zoom = Math.min(camera.width, camera.height) / drawingViewCells;
    if (placing && editor.draws)
      camera.lookAt([(puzzle.grid.width - 1) >> 1, (puzzle.grid.height - 1) >> 1], { zoom });
    else camera.fit();
    if (!placing) return board.setOverlays([]);

    const inReach = reach(you, puzzle.reach, { veil: 0.45, from: startOf(puzzle) });
    return effect(() => {
      const stamps = editor.draws ? [] : editor.placed.value;
      const last = stamps.at(-1);
      board.setOverlays([
        inReach,
        last && outline(boundsOf(last)),
        ...stamps.map((cells, i) => {
          const fault = editor.faults.value[i];
          return fault && ghost(cells, { state: 'refused', caption: faultWords[fault] });
        }),
        hovered.value && !editor.draws && ghost(editor.ghostAt(hovered.value), { state: 'pending' }),
      ]);
    });
  }, [board, placing]);

  const backToPlacing = () => editor && run.reset(editor.attempt.peek());
  return (
    <BoardView
      onReady={setBoard}
      drag={placing && editor.draws ? 'draw' : 'pan'}
      onHover={(cell) => (hovered.value = cell)}
      onTap={({ cell, button }) =>
        !placing ? backToPlacing() : button === 2 ? editor.turn() : editor.tap(cell)
      }
      onDrag={editor?.drag}
    />
  );
}
