// Patterns coming in and going out: the clipboard, files, pasted text and the scratch space.
import { t } from '@deerwood/shared/i18n';
import { type Patch, patchOfPattern, patternOfPatch } from '@deerwood/shared/lab/patch';
import type { Cell } from '@deerwood/shared/life/cells';
import { formatRule } from '@deerwood/shared/life/rule';
import { largestFileBytes } from '@deerwood/shared/patterns/input-text';
import { makeRle, makeSheet } from '@deerwood/shared/patterns/make-files';
import { parsePattern } from '@deerwood/shared/patterns/parse-pattern';
import { type Pattern, trimmed } from '@deerwood/shared/patterns/pattern';
import { describeRefusal } from '@deerwood/shared/patterns/refusal';
import { setUpOfPattern } from '@deerwood/shared/set-up/set-up';
import { signal } from '@preact/signals';
import { clamp } from '../../board/camera';
import { copyText } from '../../ui/clipboard';
import { notify } from '../../ui/notices';
import type { BenchState } from '../bench/use-bench';

export const copyFormats = ['sheet', 'rle'] as const;
type CopyFormat = (typeof copyFormats)[number];
export const copyFormatLabels = { sheet: t('For a spreadsheet'), rle: t('For Golly') };
export const copyFormat = signal<CopyFormat>('sheet');

/** A page on plain http may not read the clipboard when a button is pressed, so it remembers what it put there. */
let lastCopied: Pattern | undefined;

/** `clipboard` is that of a copy event, if one is under way. */
export function copyPattern(pattern: Pattern, format: CopyFormat, clipboard?: DataTransfer | null): void {
  lastCopied = pattern;
  const words = format === 'sheet' ? makeSheet(pattern, '\t') : makeRle(pattern);
  const { width, height } = pattern;
  const done =
    format === 'sheet'
      ? t('Copied {width} × {height} cells as ones and zeros, for a spreadsheet.', { width, height })
      : t('Copied {width} × {height} cells as RLE, for Golly.', { width, height });
  clipboard?.setData('text/plain', words);
  if (clipboard) notify(done);
  else void copyText(words, done);
}

export function copySelection({ selection, setUp }: BenchState, clipboard?: DataTransfer | null): void {
  copyPattern(
    { ...patternOfPatch(selection.patch()), rule: setUp.peek().rule },
    copyFormat.peek(),
    clipboard,
  );
}

export function cutSelection(bench: BenchState, clipboard?: DataTransfer | null): void {
  copySelection(bench, clipboard);
  bench.selection.remove();
}

/** Replaces what is on screen with a pattern. Returns why not, if it is refused. */
export function openPattern(bench: BenchState, pattern: Pattern, exact = false): string | undefined {
  const whole: Pattern = pattern.ownGrid ? { edges: 'island', ...pattern } : pattern;
  const setUp = setUpOfPattern(whole, bench.editor.setUp.peek(), exact);
  if (!setUp.ok) return describeRefusal(setUp.error);
  bench.replace(setUp.value);
  return undefined;
}

/** Like `openPattern`, from a file's bytes or from text. */
export function openText(bench: BenchState, input: Uint8Array | string, exact = false): string | undefined {
  const pattern = parsePattern(input);
  return pattern.ok ? openAndTell(bench, pattern.value, exact) : describeRefusal(pattern.error);
}

export async function openFile(bench: BenchState, file: Blob, exact = false): Promise<string | undefined> {
  // One byte over the limit is enough for the reader to refuse it.
  const bytes = await file
    .slice(0, largestFileBytes + 1)
    .arrayBuffer()
    .catch(() => undefined);
  return bytes
    ? openText(bench, new Uint8Array(bytes), exact)
    : t('That file could not be read. Check that it is still there.');
}

function openAndTell(bench: BenchState, pattern: Pattern, exact = false): string | undefined {
  const before = formatRule(bench.setUp.peek().rule);
  const refusal = openPattern(bench, pattern, exact);
  if (refusal) return refusal;
  const { width, height } = bench.editor.setUp.peek();
  const rule = formatRule(bench.setUp.peek().rule);
  const opened =
    rule === before
      ? t('Opened as a forest of {width} × {height}. Undo brings back what you had.', { width, height })
      : t(
          'Opened as a forest of {width} × {height}, with its own rule, {rule}. Undo brings back what you had.',
          { width, height, rule },
        );
  const isNewIsland = pattern.ownGrid && !pattern.edges;
  tellOf(
    bench,
    pattern,
    opened,
    ...(isNewIsland
      ? [t('It is an island: nothing lives beyond its edges. You can change that under New.')]
      : []),
  );
  return undefined;
}

/** Shows the notes on a pattern, with one more if the forest's rule is not the one that it was made for. */
export function tellOf(bench: BenchState, pattern: Pattern, ...first: string[]): void {
  const notes = [...first, ...(pattern.notes ?? [])];
  const rule = formatRule(bench.setUp.peek().rule);
  const madeFor = pattern.rule ? formatRule(pattern.rule) : rule;
  if (madeFor !== rule)
    notes.push(
      t('This pattern was made for the rule {madeFor}. Your rule is {rule}, so it may act differently.', {
        madeFor,
        rule,
      }),
    );
  if (notes.length > 0) notify(notes.join(' '));
}

export function warnOf(refusal: string | undefined): void {
  if (refusal) notify(refusal, 'warning');
}

/** Returns the patch's corner, when its middle is under the pointer, or else in the middle of the view. */
function cornerFor({ pointed, board, editor }: BenchState, patch: Patch, underPointer: boolean): Cell {
  const { width, height, edges } = editor.forest.peek();
  const camera = board.peek()?.camera;
  const [x, y] = (underPointer && pointed.peek()) || (camera?.positionAt(camera.middle) ?? [0, 0]);
  const along = (middle: number, length: number, side: number) => {
    const start = Math.floor(middle) - (length >> 1);
    return edges === 'torus' && length < side ? start : clamp(start, 0, side - length);
  };
  return [along(x, patch.width, width), along(y, patch.height, height)];
}

/**
 * Adds a pattern to what is on screen, selected. One that is a whole forest, or needs all of this one,
 * replaces the forest. Returns why not, if it is refused.
 */
export function pastePattern(bench: BenchState, pattern: Pattern, underPointer = false): string | undefined {
  const { editor, selection, tools } = bench;
  const { width, height, edges } = editor.forest.peek();
  const fits = (candidate: Pattern) => candidate.width <= width && candidate.height <= height;
  const sameSize = pattern.width === width && pattern.height === height;
  if (!editor.inScratch.peek() && (pattern.edges || sameSize || !fits(pattern)))
    // A forest that was copied to a spreadsheet and back keeps its edges.
    return openAndTell(bench, sameSize ? { edges, ...pattern } : pattern);
  const piece = fits(pattern) ? pattern : trimmed(pattern);
  if (!fits(piece))
    return t(
      'The pattern is {width} × {height}, which is too big for the scratch space. Change its size under New.',
      { width: piece.width, height: piece.height },
    );
  const patch = patchOfPattern(piece);
  selection.drop(patch, cornerFor(bench, patch, underPointer));
  tools.choose('select');
  tellOf(bench, pattern);
  return undefined;
}

export function pasteText(bench: BenchState, words: string): void {
  const pattern = parsePattern(words);
  warnOf(pattern.ok ? pastePattern(bench, pattern.value, true) : describeRefusal(pattern.error));
}

export async function pasteByButton(bench: BenchState): Promise<void> {
  const words = await navigator.clipboard?.readText?.().catch(() => undefined);
  if (words) pasteText(bench, words);
  else if (lastCopied) warnOf(pastePattern(bench, lastCopied));
  else bench.dialog.value = 'paste';
}
