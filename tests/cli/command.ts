// Runs the built `deerwood run` as a user would.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { bareEnv } from '../support/process';

export const deerwood = fileURLToPath(new URL('../../server/dist/deerwood.js', import.meta.url));

/** `flags` is one string, parted by spaces. */
export function run(flags, input = '') {
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 28, env: bareEnv } as const;
  return spawnSync(process.execPath, [deerwood, 'run', ...flags.split(' ').filter(Boolean)], options);
}

export const runJson = (flags, input = '') => JSON.parse(run(`${flags} --format json`, input).stdout);
