// What libsql reports in ways of its own is still explained in one true sentence.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { startProcess, tempFolder } from '../support/process';

const root = fileURLToPath(new URL('../..', import.meta.url));

test.for([
  ['cannot be opened', (path) => mkdirSync(path), /^The data directory .* cannot be written to.*\n$/],
  [
    'is damaged',
    (path) => writeFileSync(path, 'A shopping list. '.repeat(9)),
    /^.*server\.lock is damaged.*\n$/,
  ],
])('a lock file that %s is not blamed on the database', async ([, spoil, sentence]) => {
  const dataDir = tempFolder();
  spoil(join(dataDir, 'server.lock'));
  await expect(startProcess({ dataDir })).rejects.toThrow(sentence);
});

test('a computer for which libsql has no build is told so', async () => {
  const copy = tempFolder();
  const packages = ['libsql', '@neon-rs/load', 'detect-libc'].map((name) => `node_modules/${name}`);
  for (const path of ['package.json', 'server/dist', ...packages])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  await expect(startProcess({ command: join(copy, 'server/dist/deerwood.js') })).rejects.toThrow(
    /^The SQLite library cannot be loaded.*\n$/,
  );
});
