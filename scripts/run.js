// What `npm start`, `npm test` and their kin run. It needs no package, so it works in a fresh clone.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1' };
const [task = '', ...args] = process.argv.slice(2);

/** @param {string} sentence @returns {never} */
function stop(sentence) {
  console.error(sentence);
  process.exit(1);
}

/** Runs a Node program to its end, and exits if it fails. @param {string[]} words */
function node(...words) {
  const { status } = spawnSync(process.execPath, words, { cwd: root, env, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

/** The path of an installed package's command. @param {string} name @param {string} command */
function bin(name, command = name) {
  const folder = join(root, 'node_modules', name);
  const commands = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).bin;
  return join(folder, commands[command] ?? commands);
}

const stamp = join(root, 'node_modules', '.deerwood-lockfile');
const hasTools = () => existsSync(join(root, 'node_modules', 'turbo'));
const lockfileDigest = () =>
  createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');

/** Skipped while the lockfile is the one that was last installed. */
function install() {
  if (hasTools() && existsSync(stamp) && readFileSync(stamp, 'utf8') === lockfileDigest()) return;
  // npm's own script rather than its command, which on Windows is a batch file that needs a shell.
  const npm = join(dirname(process.env.npm_execpath ?? ''), 'npm-cli.js');
  if (!existsSync(npm)) stop(`Run this through npm: npm run ${task}`);
  console.error('Installing packages. This happens once.');
  // An npm that runs this script hands down its own settings, such as --global and --dry-run.
  const here = ['--prefix', root, '--global=false', '--location=project', '--dry-run=false'];
  node(npm, 'ci', ...here, '--ignore-scripts', '--include=dev', '--include=optional', '--loglevel=error');
  writeFileSync(stamp, lockfileDigest());
}

/** Whether this is the `prepare` that follows `npm install` or `npm ci` in the project's own folder. */
function followsInstall() {
  const { npm_command, npm_config_global, npm_config_local_prefix = '' } = process.env;
  const here = npm_config_global !== 'true' && relative(root, npm_config_local_prefix) === '';
  return task === 'prepare' && here && (npm_command === 'install' || npm_command === 'ci');
}

function build() {
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin('turbo'), 'run', 'build'], {
    cwd: root,
    env,
    encoding: 'utf8',
  });
  if (status !== 0) stop(`${stdout}${stderr}\nThe build failed.`);
}

/** @type {Record<string, () => unknown>} */
const tasks = {
  build,
  prepare() {
    // Turbo restores a cached build on top of whatever is there, and no leftovers may be packed.
    for (const workspace of ['shared', 'server', 'client'])
      rmSync(join(root, workspace, 'dist'), { recursive: true, force: true });
    build();
  },
  async start() {
    build();
    // npm runs a script in the project's root, but a path in the arguments is meant from where it was typed.
    process.chdir(process.env.INIT_CWD ?? root);
    // In this process, so that signals reach the server itself.
    const server = join(root, 'server', 'dist', 'deerwood.js');
    process.argv.splice(1, 2, server);
    await import(pathToFileURL(server).href);
  },
  test() {
    build();
    node(bin('vitest'), 'run', ...args);
  },
  pictures() {
    build();
    Object.assign(env, { PICTURES: '1' });
    node(bin('vitest'), 'run', '--project', 'browser');
  },
  bench() {
    build();
    node(bin('tsx'), join('tests', 'bench', 'run.ts'), ...args);
  },
  simulate: () => node(bin('tsx'), join('tests', 'simulation', 'run.ts'), ...args),
  balance() {
    node(bin('tsx'), join('tests', 'balance', 'run.ts'), ...args);
  },
  check() {
    node(bin('@biomejs/biome', 'biome'), 'check', '--error-on-warnings');
    node(bin('typescript', 'tsc'));
    node(bin('turbo'), 'run', 'typecheck', '--continue');
    node(bin('knip'), '--no-progress');
  },
  format: () => node(bin('@biomejs/biome', 'biome'), 'check', '--write', ...args),
  icons: () => node(bin('tsx'), join('tests', 'pictures', 'icons.ts')),
  dev() {
    const words = [bin('tsx'), join('scripts', 'dev.ts'), ...args];
    const child = spawn(process.execPath, words, { cwd: root, env, stdio: 'inherit' });
    child.on('exit', (status) => process.exit(status ?? 1));
    // Ctrl+C reaches the child by itself, and on Windows `kill` would not let it stop its own children.
    process.on('SIGINT', () => {}).on('SIGTERM', () => child.kill());
  },
};

const run = tasks[task] ?? stop(`There is no task "${task}". Choose from: ${Object.keys(tasks).join(', ')}.`);
if (followsInstall()) {
  // With --omit=dev there is nothing to build with, and nothing more may be installed.
  if (!hasTools()) process.exit(0);
  writeFileSync(stamp, lockfileDigest());
}
install();
run();
