// The bot of docs/developers/protocol.md plays, and docs/developers/messages.md is complete.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { intentSchema } from '@deerwood/shared/protocol/intents';
import { roundEventSchema } from '@deerwood/shared/rounds/events';
import { expect, onTestFinished, test } from 'vitest';
import { connect, openRoom } from '../support/client';
import { startTestServer } from '../support/server';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const page = read('docs/developers/protocol.md') + read('docs/developers/messages.md');
const section = (title) => page.split('\n## ').find((text) => text.startsWith(title));

test('the bot joins with socket.io-client alone, plays round after round, returns when its room wakes anew, and ends when it is removed', async () => {
  const server = await startTestServer({ rate: 4 });
  let { code, host } = await openRoom(server, { mode: 'class' });
  const [, source] = section('A complete bot').match(/```js\n(.*?)```/s);
  expect(source.match(/from '.*'/g)).toEqual(["from 'socket.io-client'"]);

  const bot = spawn(process.execPath, ['--input-type=module', '-', server.url, code], {
    cwd: new URL('..', import.meta.url),
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void bot.kill());
  let printed = '';
  bot.stdout.on('data', (text) => {
    printed += text;
  });
  bot.stdin.end(source);
  await expect.poll(() => host.session.room.seats[0]?.connected).toBe(true);

  for (let round = 1; round <= 2; round++) {
    await host.send({ type: 'start' });
    await host.send({ type: 'close' });
    await expect.poll(() => host.session.round.players[0].placements).toBeGreaterThan(1);
    await host.send({ type: 'end' });
  }
  await server.directory.awake.get(code).close();
  host = await connect(server, code, { role: 'host', token: host.token });
  await expect.poll(() => host.session.room.seats[0].connected).toBe(true);
  await host.send({ type: 'removeSeat', seat: 1 });
  await expect.poll(() => bot.exitCode).toBe(0);
  await expect.poll(() => printed).toMatch(/Placed at \d+, \d+\n.*Goodbye: removed/s);
});

const codesIn = (path) =>
  read(path)
    .match(/Refusal =[^;]*/)[0]
    .match(/(?<=')\w+(?=')/g);

test.each([
  ['Intents', intentSchema.def.options.map(({ shape }) => shape.type.def.values[0])],
  ['Events', roundEventSchema.def.options.map(({ def }) => def.items[0].def.values[0])],
  ['Refusals', ['shared/src/protocol/refusals.ts', 'shared/src/rounds/live/placement.ts'].flatMap(codesIn)],
])('"%s" leaves nothing out', (title, names) => {
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter((name) => !section(title).includes(`\`${name}\``))).toEqual([]);
});
