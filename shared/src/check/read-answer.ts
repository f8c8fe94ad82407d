// From what a student pasted to their answer, which holds only the grids that were read.
import { t } from '../i18n';
import { describeRefusal } from '../patterns/refusal';
import { fail, ok, type Result } from '../result';
import { makePrintoutAnswer, type PrintoutTask } from './answer';
import { arrayOf, isSame } from './printout';
import { readPrintout } from './read-printout';

/** Returns the printout's grids as an answer, or else why it is no answer to this task. */
export function answerFrom(text: string, { from, generations }: PrintoutTask): Result<string, string> {
  const readings = readPrintout(text);
  if (!readings.ok) return fail(describeRefusal(readings.error));
  const start = arrayOf(from.grid, from.cells);
  for (const reading of readings.value.all()) {
    const { width, height } = reading;
    if (
      width !== from.grid.width ||
      height !== from.grid.height ||
      !isSame(start, reading.generations[0]!.cells)
    )
      continue;
    const wanted = reading.generations.slice(0, generations + 1);
    return wanted[generations]?.number === generations
      ? ok(makePrintoutAnswer({ width, height, generations: wanted }))
      : fail(t('Print every generation from 0 to {last}.', { last: generations }));
  }
  return fail(
    t(
      'The first grid is not your forest. Start your program from the array above, and print it before the first step.',
    ),
  );
}
