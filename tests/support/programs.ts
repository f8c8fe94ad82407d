// Finds the outside programs that some tests need. Those tests are skipped where one is missing.
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these names on the PATH, or of these full paths, that exists. */
function find(...candidates) {
  const folders = ['', ...(process.env.PATH ?? '').split(delimiter)];
  const paths = candidates.filter(Boolean).flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path));
}

/** Debian keeps each version's programs in a folder of its own, off the PATH. */
const debianPostgres = '/usr/lib/postgresql';
const debianVersions = existsSync(debianPostgres) ? readdirSync(debianPostgres) : [];

const wholeBrowsers = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export const programs = {
  chromium: {
    /** The headless shell is the same engine without a window's toolbars, and opens a page with less work. */
    path: find(process.env.CHROMIUM, 'chromium-headless-shell', ...wholeBrowsers),
    /** Benchmarks measure the browser that people use. */
    wholePath: find(process.env.CHROMIUM, ...wholeBrowsers),
    tests: 'the browser tests',
    howToGet: 'apt-get install chromium, or set CHROMIUM to the path of Chrome',
  },
  tmux: {
    path: find('tmux'),
    tests: 'the tests of deerwood watch',
    howToGet: 'apt-get install tmux',
  },
  bgolly: {
    path: find(process.env.BGOLLY, 'bgolly', '/usr/games/bgolly'),
    tests: 'the comparisons with Golly',
    howToGet: 'apt-get install golly, or set BGOLLY to the path of bgolly',
  },
  java: {
    path: find('javac') && find('java'),
    tests: 'the checks of programs in Java',
    howToGet: 'apt-get install default-jdk-headless',
  },
  python: {
    path: find('python3'),
    tests: 'the checks of programs in Python',
    howToGet: 'apt-get install python3',
  },
  postgres: {
    path: find(
      process.env.INITDB,
      ...debianVersions.map((each) => `${debianPostgres}/${each}/bin/initdb`),
      'initdb',
    ),
    tests: 'the PostgreSQL and cluster tests',
    howToGet: 'apt-get install postgresql, or set INITDB to the path of initdb',
  },
  pgbouncer: {
    path: find('pgbouncer', '/usr/sbin/pgbouncer'),
    tests: 'the tests of PgBouncer and TLS',
    howToGet: 'apt-get install pgbouncer',
  },
  caddy: {
    path: find('caddy'),
    tests: 'the tests of compose.yaml',
    howToGet: 'apt-get install caddy',
  },
  compose: {
    path: find('docker-compose'),
    tests: 'the tests of compose.yaml',
    howToGet: 'apt-get install docker-compose',
  },
  nginx: {
    path: find(process.env.NGINX, 'nginx', '/usr/sbin/nginx'),
    tests: 'the cluster tests',
    howToGet: 'apt-get install nginx, or set NGINX to the path of nginx',
  },
};
