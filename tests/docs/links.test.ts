// Every relative link, anchor and source path that the manual names exists.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));
const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((path) =>
    join(folder, path).replaceAll('\\', '/'),
  );

const pages = [...readdirSync(root), ...filesIn('docs')].filter((path) => path.endsWith('.md'));
const testFolders = readdirSync(join(root, 'tests'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
  .map(({ name }) => `tests/${name}`);
const sources = ['shared/src', 'server/src', 'client/src', 'scripts', ...testFolders].flatMap(filesIn);

const proseOf = (page) => readFileSync(join(root, page), 'utf8').replace(/^ *```.*?^ *```/gms, '');
const matches = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);

/** As GitHub makes them. */
const anchorsOf = (page) =>
  matches(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? relative(root, join(root, dirname(page), path)) : page;
  return existsSync(join(root, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

/** A page may name a file from the root, or by the end of its path, as in `rooms/room.ts`. */
const isSource = (path) =>
  existsSync(join(root, path)) || sources.some((source) => source.endsWith(`/${path}`));

test.each(pages)('%s', (page) => {
  const prose = proseOf(page);
  const links = matches(prose, /\]\(([^)\s]+)\)/g).filter((link) => !/^[a-z]+:/.test(link));
  const paths = [
    ...matches(prose, /`((?:shared|server|client|tests|scripts|deploy|docs)\/[\w./-]*)`/g),
    ...matches(prose, /`(\w[\w./-]*\.(?:tsx?|css|wat))`/g),
  ];
  // Capitals stand for a name of the reader's choice, and `dist` is made by the build.
  const named = paths.filter((path) => !/[A-Z]{2}|\/dist\b/.test(path));
  expect([
    ...links.filter((link) => !leadsSomewhere(page, link)),
    ...new Set(named.filter((path) => !isSource(path))),
  ]).toEqual([]);
});

test("the README's table lists every page", () => {
  expect(
    pages.filter((page) => page.startsWith('docs/') && !proseOf('README.md').includes(`(${page})`)),
  ).toEqual([]);
});
