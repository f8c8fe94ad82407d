// Which parts of a workspace may use which. The linter refuses cycles between files.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { roundKinds } from '@deerwood/shared/rounds/kinds';
import { expect, test } from 'vitest';

/** Each as the importing file and the imported one, without their endings. */
function importsIn(workspace) {
  const source = new URL(`../../${workspace}/src/`, import.meta.url);
  return readdirSync(source, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .flatMap((path) =>
      (readFileSync(new URL(path, source), 'utf8').match(/(?<=(from |import\()')\.[^']+/g) ?? []).map(
        (target) =>
          [path, posix.join(posix.dirname(path), target)].map((each) => each.replace(/\.tsx?$/, '')),
      ),
    );
}

const folderOf = (path) => path.split('/')[0];

/** A kind's screens are built from the folders that show them, so those reach it only through a registry. */
const isRegistryOfScreens = (workspace, path) => workspace === 'client' && /^rounds\/[^/]+$/.test(path);

test.for([
  ['shared', ['game', 'life']],
  ['server', ['rooms', 'bots']],
  ['client', ['play', 'board']],
])('no two folders of %s depend on each other, however indirectly', ([workspace, knownUse]) => {
  const imports = importsIn(workspace)
    .filter(([, used]) => !isRegistryOfScreens(workspace, used))
    .map((use) => use.map(folderOf));
  const uses = [...new Map(imports.map((use) => [use.join(), use])).values()];
  expect(uses).toContainEqual(knownUse);

  // Peeling off whatever uses nothing or is used by nothing, again and again, leaves only the cycles.
  let left = uses.filter(([user, used]) => user !== used);
  const leadsOn = ([, used]) => left.some(([user]) => user === used);
  const isLedTo = ([user]) => left.some(([, used]) => user === used);
  for (const _ of uses) left = left.filter((use) => leadsOn(use) && isLedTo(use));
  expect([...new Set(left.map((use) => use.join(' uses ')))]).toEqual([]);
});

test.for(['server', 'client'])(
  'in %s, only a registry reaches into the folder of a kind of round',
  (workspace) => {
    const kindOf = (path) => roundKinds.find((kind) => path.startsWith(`rounds/${kind}/`));
    const reaching = importsIn(workspace).filter(
      ([user, used]) => kindOf(used) && kindOf(used) !== kindOf(user),
    );
    expect(reaching.length).toBeGreaterThanOrEqual(roundKinds.length);
    expect(reaching.filter(([user]) => !/^rounds\/[^/]+$/.test(user))).toEqual([]);
  },
);

test('no page of the game leads to the Lab, but for the lesson that a class is sent to', () => {
  const imports = importsIn('client').filter(([, used]) => used !== 'lessons/class-lesson');
  const reached = new Set([
    ...[
      'home/home-page',
      'play/play-page',
      'projector/watch-page',
      'console/host-page',
      'classes/class-page',
    ],
    ...['replay/replay-page', 'replay/file-page', 'tutorial/learn-page', 'lessons/lesson-gate'],
  ]);
  for (const file of reached) for (const [user, used] of imports) if (user === file) reached.add(used);
  expect(reached).toContain('board/board');
  expect([...reached].filter((file) => folderOf(file) === 'lab')).toEqual([]);
});

test('every link and every change of page goes through the code that knows the site’s path', () => {
  const source = new URL('../../client/src/', import.meta.url);
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.tsx?$/.test(path),
  );
  const direct = files.filter((path) => /<a\s|\broute\(/.test(readFileSync(new URL(path, source), 'utf8')));
  expect(direct.map((path) => path.replaceAll('\\', '/')).sort()).toEqual([
    'browser/site.ts',
    'ui/page-link.tsx',
  ]);
});
