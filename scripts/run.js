// What turbo and npm cannot do: install on first use, build quietly, and serve from the folder that the user is in.
// It needs no package, so it works in a fresh clone, and Node 12 can load it as far as the check of Node's version.
import './require-node.cjs';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const turbo = join(root, 'node_modules', 'turbo', 'bin', 'turbo');
const stamp = join(root, 'node_modules', '.deerwood-lockfile');
const lockfileDigest = createHash('sha256')
  .update(fs.readFileSync(join(root, 'package-lock.json')))
  .digest('hex');

/** The status with which Windows ends a program that needs a DLL which is not there. */
const missingLibrary = 0xc0000135;

/** @param {string} sentence @returns {never} */
function stop(sentence) {
  console.error(sentence);
  process.exit(1);
}

/** Skipped while the lockfile is the one that was last installed. */
function install() {
  if (fs.existsSync(turbo) && fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === lockfileDigest)
    return;
  // npm's own script rather than its command, which on Windows is a batch file that needs a shell.
  const npm = join(dirname(process.env.npm_execpath || ''), 'npm-cli.js');
  if (!fs.existsSync(npm)) stop(`Run this through npm: npm run ${process.argv[2]}`);
  console.error('Installing packages. This happens once.');
  // An npm that runs this script hands down its own settings, such as --global and --dry-run.
  const here = ['--prefix', root, '--global=false', '--location=project', '--dry-run=false'];
  const flags = [...here, '--ignore-scripts', '--include=dev', '--include=optional', '--loglevel=error'];
  const { status } = spawnSync(process.execPath, [npm, 'ci', ...flags], { cwd: root, stdio: 'inherit' });
  if (status !== 0) process.exit(status || 1);
  fs.writeFileSync(stamp, lockfileDigest);
}

function build() {
  install();
  const { status, stdout, stderr } = spawnSync(process.execPath, [turbo, 'run', 'build'], {
    cwd: root,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
    encoding: 'utf8',
  });
  if (status === missingLibrary)
    stop(
      'This Windows lacks the Visual C++ runtime: install it from https://aka.ms/vs/17/release/vc_redist.x64.exe, and try again.',
    );
  if (status !== 0) stop(`${stdout}${stderr}\nThe build failed.`);
}

/** npm runs this before it packs, for an install from git, and after `npm install` or `npm ci` in a clone. */
function prepare() {
  const { npm_command, npm_config_global, npm_config_local_prefix = '' } = process.env;
  const inClone = npm_config_global !== 'true' && relative(root, npm_config_local_prefix) === '';
  if (inClone && (npm_command === 'install' || npm_command === 'ci')) {
    // With --omit=dev there is nothing to build with, and nothing more may be installed.
    if (!fs.existsSync(turbo)) return;
    fs.writeFileSync(stamp, lockfileDigest);
  }
  // Turbo restores a cached build on top of whatever is there, and no leftovers may be packed.
  for (const workspace of ['shared', 'server', 'client'])
    fs.rmSync(join(root, workspace, 'dist'), { recursive: true, force: true });
  build();
}

async function start() {
  build();
  // npm runs a script in the project's root, but a path in the arguments is meant from where it was typed.
  process.chdir(process.env.INIT_CWD || root);
  // In this process, so that signals reach the server itself.
  const server = join(root, 'server', 'dist', 'deerwood.js');
  process.argv.splice(1, 2, server);
  await import(pathToFileURL(server).href);
}

/** @type {Record<string, () => unknown>} */
const tasks = { setup: install, build, prepare, start };
(tasks[process.argv[2] || ''] || stop(`Choose a task from: ${Object.keys(tasks).join(', ')}.`))();
