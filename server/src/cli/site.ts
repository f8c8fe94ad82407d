// `deerwood site`: the pages that need no server, as files for any web space.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { experimentIds } from '@deerwood/shared/lab/experiments/trials';
import { lessonIds } from '@deerwood/shared/lessons/ids';
import { trailIds } from '@deerwood/shared/puzzles/chapters';
import { clientDir, inlineScriptHashes, withBase } from '../http/pages';
import { errorCode } from '../storage/errors';
import { CommandError } from './command';

/** A web space serves only files, so each address gets a folder with the page in it. */
const addresses = [
  ...[
    '',
    'learn',
    'daily',
    'check',
    'check/plan',
    'profile',
    'replay',
    'trail',
    'lab',
    'lab/lessons',
    'lab/experiments',
  ],
  ...trailIds.map((id) => `trail/${id}`),
  ...experimentIds.map((id) => `lab/experiments/${id}`),
  ...lessonIds.flatMap((id) => ['', '/worksheet', '/key'].map((part) => `lab/lessons/${id}${part}`)),
];

/** The client reads this name. The policy stands in for the header that a server would send. */
const marks = () =>
  `<meta name="deerwood-site" content="static" /><meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' ${inlineScriptHashes(clientDir).join(' ')}; img-src 'self' data: blob:; base-uri 'self'" />`;

function isEmptyOrOurs(folder: string): boolean {
  if (!existsSync(folder) || readdirSync(folder).length === 0) return true;
  const page = join(folder, 'index.html');
  return existsSync(page) && readFileSync(page, 'utf8').includes('name="deerwood-site"');
}

export function writeSite(folder: string): void {
  try {
    if (!isEmptyOrOurs(folder))
      throw new CommandError(`${folder} holds other files: name a new or empty folder.`);
    rmSync(join(folder, 'assets'), { recursive: true, force: true });
    cpSync(clientDir, folder, { recursive: true, filter: (path) => !/\.(gz|br)$/.test(path) });
    const page = readFileSync(join(clientDir, 'index.html'), 'utf8').replace('<title>', `${marks()}<title>`);
    for (const address of addresses) {
      mkdirSync(join(folder, address), { recursive: true });
      writeFileSync(
        join(folder, address, 'index.html'),
        withBase(page, address ? address.replace(/[^/]+\/?/g, '../') : './'),
      );
    }
  } catch (error) {
    throw !(error instanceof CommandError)
      ? new CommandError(`${folder} cannot be written as a folder (${errorCode(error)}).`)
      : error;
  }
  console.log(`Wrote ${addresses.length} pages to ${folder}. Copy all of it to a web space.`);
}
