// The files that release 0.1.0 wrote, and today's built server running on a copy of its database.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startProcess, tempFolder } from '../support/process';

export const fixturePath = (name) =>
  fileURLToPath(new URL(`../fixtures/release-0.1.0/${name}`, import.meta.url));

export const fixtureJson = (name) => JSON.parse(readFileSync(fixturePath(name), 'utf8'));

export function serveReleasedDatabase() {
  const dataDir = tempFolder();
  copyFileSync(fixturePath('deerwood.db'), join(dataDir, 'deerwood.db'));
  // The rooms grow older every day.
  return startProcess({ dataDir, env: { KEEP_DAYS: '36500' } });
}

export const only = (object, ...keys) => Object.fromEntries(keys.map((key) => [key, object[key]]));
