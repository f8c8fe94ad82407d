// The bench's keys, and copying, pasting and dropping a file anywhere on it.
import { t } from '@deerwood/shared/i18n';
import { useLayoutEffect } from 'preact/hooks';
import { clamp } from '../../board/camera';
import { useKeys } from '../../ui/keys';
import { toolNames } from '../editing/tools';
import { speeds } from '../playback/playback';
import { copySelection, cutSelection, openFile, pasteText, warnOf } from '../sharing/import-export';
import { viewNames } from '../views/views';
import { nudges, runOrPause, selectAll, stepBack } from './commands';
import type { BenchState } from './use-bench';

export const shortcutList = [
  [t('Space'), t('Run or pause')],
  ['N, B', t('Step, step back')],
  ['0', t('Reset')],
  ['[, ]', t('Slower, faster')],
  ['G', t('Jump to a generation')],
  ['V', t('Next view')],
  [t('1 to 4'), t('Look, draw, erase, select')],
  [t('Arrows, Enter'), t('In the forest: move the cursor, use the tool')],
  [t('W A S D, +, −'), t('In the forest: look around, zoom')],
  ['H, Z', t('Show the whole forest')],
  [t('R, F, arrows'), t('Turn, flip, move the selection')],
  [t('Delete, Esc'), t('Delete it, let it go')],
  [t('Ctrl+A, C, X, V'), t('Select all, copy, cut, paste')],
  [t('Ctrl+Z, Y'), t('Undo, redo')],
] as const;

const typing = (target: EventTarget | null) =>
  (target as Element).closest?.('input:not([type=radio], [type=checkbox], [type=range]), textarea, dialog');

export function useShortcuts(bench: BenchState): void {
  const { playback, editor, selection, tools, speed, view, board } = bench;
  const inForest = (action: () => void) => () => editor.place.peek() === 'forest' && action();
  const shiftSpeed = (by: number) => () => {
    speed.value = speeds[clamp(speeds.indexOf(speed.peek()) + by, 0, speeds.length - 1)]!;
  };
  useKeys({
    n: inForest(() => playback.step()),
    b: inForest(() => stepBack(bench)),
    g: inForest(() => (bench.dialog.value = 'jump')),
    '0': inForest(editor.reset),
    '[': shiftSpeed(-1),
    ']': shiftSpeed(1),
    v: () => (view.value = viewNames[(viewNames.indexOf(view.peek()) + 1) % viewNames.length]!),
    // On a French keyboard, Z is where the forest takes W.
    h: () => board.peek()?.camera.fit(),
    z: () => board.peek()?.camera.fit(),
    r: selection.turn,
    f: selection.flip,
    delete: selection.remove,
    backspace: selection.remove,
    escape: tools.deselect,
    ...Object.fromEntries(toolNames.map((name, nth) => [nth + 1, () => tools.choose(name)])),
  });

  useLayoutEffect(() => {
    /** Returns what the key does, if it is one that the bench takes before the board or the browser can. */
    function actionOf({ key, target, ctrlKey, metaKey, shiftKey, altKey, repeat }: KeyboardEvent) {
      const element = target as Element;
      if (altKey || typing(element)) return undefined;
      if (ctrlKey || metaKey) {
        const chords: Record<string, () => void> = {
          z: shiftKey ? editor.redo : editor.undo,
          y: editor.redo,
          a: () => selectAll(bench),
        };
        return chords[key.toLowerCase()];
      }
      const onBoard = element.matches('[data-bench-board] canvas');
      if (key === ' ' && (onBoard || element.matches('body, [type=range]')))
        return () => repeat || runOrPause(bench);
      const nudge = nudges[key.replace('Arrow', '').toLowerCase() as keyof typeof nudges];
      const movable = onBoard && selection.area.peek() && !tools.stroke.peek();
      const cells = shiftKey ? 8 : 1;
      return nudge && movable ? () => selection.move([nudge[0] * cells, nudge[1] * cells]) : undefined;
    }

    const life = new AbortController();
    const take = <Name extends keyof WindowEventMap>(
      name: Name,
      actionFor: (event: WindowEventMap[Name]) => (() => unknown) | undefined | false,
      capture = false,
    ) =>
      addEventListener(
        name,
        (event) => {
          const action = actionFor(event);
          if (!action) return;
          event.preventDefault();
          event.stopPropagation();
          action();
        },
        { signal: life.signal, capture },
      );
    // Words that someone has marked on the page are theirs to copy.
    const free = (event: Event) => !typing(event.target) && !getSelection()?.toString();
    const open = (file: File) => () => openFile(bench, file).then(warnOf);

    take('keydown', actionOf, true);
    take('copy', (event) => free(event) && (() => copySelection(bench, event.clipboardData)));
    take('cut', (event) => free(event) && (() => cutSelection(bench, event.clipboardData)));
    take('paste', ({ target, clipboardData }) => {
      if (typing(target)) return undefined;
      // A spreadsheet puts a picture of its cells beside their text.
      const [words, file] = [clipboardData?.getData('text/plain'), clipboardData?.files[0]];
      return !words && file ? open(file) : () => pasteText(bench, words ?? '');
    });
    take('dragover', ({ dataTransfer }) => dataTransfer?.types.includes('Files') && (() => {}));
    take('drop', ({ dataTransfer }) => dataTransfer?.files[0] && open(dataTransfer.files[0]));
    return () => life.abort();
  }, [bench]);
}
