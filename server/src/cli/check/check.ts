// `deerwood check`: read each printout, check it, and report.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type Assigned, checkOutput, summaryOf } from '@deerwood/shared/check/check';
import { parseRule } from '@deerwood/shared/patterns/parse-rule';
import { describeRefusal } from '@deerwood/shared/patterns/refusal';
import { fail } from '@deerwood/shared/result';
import { readBytes } from '../forest/input';
import { print } from '../forest/output';
import { text } from '../forest/text';
import { type CheckFlags, statuses } from './flags';
import { formatOne, formatSeveral, type HandIn, printable } from './output';

/** Returns the status. */
export async function check(paths: string[], flags: CheckFlags): Promise<number> {
  const parsed = flags.rule === undefined ? undefined : parseRule(flags.rule);
  if (parsed && !parsed.ok) return complain(parsed.error.cause);
  const assigned = { rule: parsed?.value.rule, edges: flags.edges ?? parsed?.value.grid?.edges };

  const files = (await Promise.all(paths.map(filesAt))).flat();
  if (files.length === 0) return complain(`There are no files in ${printable(paths.join(' or '))}.`);
  const handIns: HandIn[] = [];
  for (const file of files) handIns.push(await checkFile(file, assigned));

  const { file, result } = handIns[0]!;
  const isOne = paths.length === 1 && file === paths[0] && flags.format !== 'csv';
  if (isOne && !result.ok)
    complain(`${file === '-' ? text.standardInput : printable(file)}: ${describeRefusal(result.error)}`);
  await print([isOne ? formatOne(flags.format, result) : formatSeveral(flags.format, handIns)]);
  return Math.max(...handIns.map(statusOf));
}

function complain(message: string): number {
  console.error(message);
  return statuses.unreadable;
}

const statusOf = ({ result }: HandIn): number =>
  result.ok ? statuses[summaryOf(result.value).ok ? 'right' : 'wrong'] : statuses.unreadable;

/** A folder stands for the files in it, since Windows does not expand `*`. */
async function filesAt(path: string): Promise<string[]> {
  const entries =
    path === '-' ? undefined : await readdir(path, { withFileTypes: true }).catch(() => undefined);
  const names = entries
    ?.filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.'))
    .map(({ name }) => name);
  return names?.sort().map((name) => join(path, name)) ?? [path];
}

async function checkFile(file: string, assigned: Assigned): Promise<HandIn> {
  const result = await readBytes(file === '-' ? undefined : file).then(
    (bytes) => checkOutput(bytes, assigned),
    ({ code, message }: NodeJS.ErrnoException) =>
      fail({
        cause: code === 'ENOENT' ? 'There is no such file.' : `It cannot be read: ${printable(message)}.`,
      }),
  );
  return { file, result };
}
