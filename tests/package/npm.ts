// Node and npm, run as a stranger would, outside this project. Each resolves to what was printed.
import { execFile } from 'node:child_process';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

const { npm_execpath, npm_config_local_prefix, ...env } = process.env;

export const node = async (cwd, ...words) =>
  (await promisify(execFile)(process.execPath, words, { cwd, env })).stdout;

export function npm(cwd, ...words) {
  if (!npm_execpath) throw new Error('Run this through npm: npm test -- tests/package');
  return node(cwd, join(dirname(npm_execpath), 'npm-cli.js'), ...words);
}
