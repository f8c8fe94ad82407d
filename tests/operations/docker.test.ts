// The manual's Docker commands for backups, run as written, with a stand-in for `docker`.
// As in Docker, only standard input and output cross between the operator's folder and the container's.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { request } from '../support/client';
import { launch, startProcess, tempFolder } from '../support/process';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const manual = readFileSync(inProject('docs/operators/backups.md'), 'utf8');
const documented = (command) => new RegExp(`^.*docker (exec|run) .* ${command} - .*$`, 'm').exec(manual)[0];

/** `exec CONTAINER deerwood ARGS` and `run OPTIONS IMAGE ARGS` both end in the command's arguments. */
const docker = `#!/bin/sh
case " $* " in *" -i "*) ;; *) exec </dev/null ;; esac
while [ "$1" != backup ] && [ "$1" != restore ]; do shift; done
cd "$TMPDIR" && exec node "$DEERWOOD" "$@"
`;

test.skipIf(process.platform === 'win32')(
  'a backup leaves a running container, and restores into a new volume',
  async () => {
    const [home, container, volume] = [tempFolder(), tempFolder(), tempFolder()];
    mkdirSync(join(home, 'bin'));
    writeFileSync(join(home, 'bin/docker'), docker, { mode: 0o755 });
    const PATH = [join(home, 'bin'), dirname(process.execPath), process.env.PATH].join(':');
    const env = { PATH, TMPDIR: container, DEERWOOD: inProject('server/dist/deerwood.js') };
    const type = (line, DATA_DIR) =>
      launch('sh', ['-c', line], { cwd: home, env: { ...env, DATA_DIR } }).ended;

    const server = await startProcess();
    const { code } = await request(server, '/rooms', { mode: 'class' });
    expect(await type(documented('backup'), server.dataDir)).toEqual({
      status: 0,
      stdout: '',
      stderr: 'Saved 1 room.\nSaved 1 class.\n',
    });
    expect(statSync(join(home, 'monday.backup')).mode & 0o077).toBe(0);
    expect(await type(documented('restore'), volume)).toEqual({
      status: 0,
      stdout: 'Restored 1 room.\nRestored 1 class.\n',
      stderr: '',
    });
    expect(readdirSync(container)).toEqual([]);
    expect((await request(await startProcess({ dataDir: volume }), `/rooms/${code}`)).status).toBe(200);
  },
);
