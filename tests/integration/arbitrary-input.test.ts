// Anything at all, as every socket message and request body: the server stays up and the room unchanged.
import { saveState } from '@deerwood/server/state/room-state';
import { intentSchema } from '@deerwood/shared/protocol/intents';
import { joinRequestSchema, openRequestSchema } from '@deerwood/shared/protocol/requests';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { acceptedBy } from '../support/arbitrary-from-schema';
import { connect, joinRoom, openRoom, request, watchRoom } from '../support/client';
import { startTestServer } from '../support/server';

const key = fc.oneof(
  fc.string(),
  fc.constantFrom('type', 'seat', 'cells', '__proto__', 'constructor', 'length'),
);
const anything = fc.anything({ key, maxDepth: 3, maxKeys: 4, stringUnit: 'binary', withTypedArray: true });
const asSent = (value) => JSON.parse(JSON.stringify([value]))[0];

/** Random values seldom get past the first check, so most are well-formed ones with one field spoilt. */
function refusedBy(schema) {
  const spoilt = fc.tuple(acceptedBy(schema), fc.nat(), anything).map(([sound, nth, junk]) => {
    const fields = Object.keys(sound);
    return { ...sound, [fields[nth % fields.length]]: junk };
  });
  return fc.oneof(anything, spoilt, spoilt).filter((value) => !schema.safeParse(asSent(value)).success);
}

async function pausedClass() {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'class' });
  const student = await joinRoom(server, code);
  await host.send({ type: 'start' });
  await host.send({ type: 'pause', paused: true });
  const before = saveState(await server.stateOf(code));
  async function expectUnharmed() {
    server.clock.skip(4000);
    // This is answered only after the tick that decides everything sent before it.
    expect(await host.send({ type: 'pause', paused: true })).toEqual({ ok: true });
    expect(saveState(await server.stateOf(code))).toBe(before);
    expect(server.errors).toEqual([]);
  }
  return { server, code, host, student, expectUnharmed };
}

test('an intent of any shape is refused as malformed', async () => {
  const { server, host, student, expectUnharmed } = await pausedClass();
  await fc.assert(
    fc.asyncProperty(fc.boolean(), refusedBy(intentSchema), async (asHost, intent) => {
      server.clock.skip(100);
      expect(await (asHost ? host : student).send(intent)).toEqual({ ok: false, error: 'malformed' });
    }),
    { numRuns: 1000 },
  );
  await expectUnharmed();
});

test('no well-formed intent is taken from a spectator', async () => {
  const { server, code, expectUnharmed } = await pausedClass();
  const spectator = await watchRoom(server, code);
  server.clock.rate = 100;
  await fc.assert(
    fc.asyncProperty(acceptedBy(intentSchema), async (intent) => {
      server.clock.skip(100);
      expect((await spectator.send(intent)).error).toBeOneOf(['notHost', 'notSeated']);
    }),
    { numRuns: 300 },
  );
  await expectUnharmed();
});

test('any message may carry any arguments, with or without a request for an answer', async () => {
  const { server, student, expectUnharmed } = await pausedClass();
  const names = fc.constantFrom('intent', 'seen', 'resync', 'frame', 'error', '__proto__', '', 7);
  await fc.assert(
    fc.asyncProperty(
      names,
      fc.array(anything, { maxLength: 3 }),
      fc.boolean(),
      async (name, args, wantsAnswer) => {
        server.clock.skip(200);
        student.socket.emit(name, ...args, ...(wantsAnswer ? [() => {}] : []));
        expect(await student.send(null)).toEqual({ ok: false, error: 'malformed' });
      },
    ),
    { numRuns: 500 },
  );
  await expectUnharmed();
});

test('a packet that is not Socket.IO at all costs only its own connection', async () => {
  const { server, code, expectUnharmed } = await pausedClass();
  const packets = [
    '',
    '9',
    '2',
    '2{',
    '2[]',
    '2{"a":1}',
    '2["disconnect"]',
    '0',
    '0/other,',
    '31["x"]',
    '4{}',
    '5999-["intent"]',
    `2["intent",${'['.repeat(8000)}${']'.repeat(8000)}]`,
    Buffer.from([1, 2, 3]),
  ];
  for (const packet of [...packets, ...fc.sample(fc.string({ unit: 'binary' }), 20)]) {
    const { socket } = await watchRoom(server, code, { reconnection: false });
    socket.io.engine.send(packet);
    await socket.emitWithAck('intent', null).catch(() => 'closed');
    socket.close();
  }
  await expectUnharmed();
});

test('a handshake with any credentials and any code is refused with a reason', async () => {
  const { server, code, expectUnharmed } = await pausedClass();
  const junk = fc.jsonValue({ maxDepth: 2 });
  const auth = fc.record(
    {
      role: fc.oneof(fc.constantFrom('player', 'host'), junk),
      token: fc.oneof(fc.stringMatching(/^\w{24}$/), junk),
      rules: junk,
    },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.constant(code), fc.string({ unit: 'grapheme' })),
      auth,
      async (typed, credentials) => {
        await expect(connect(server, typed, credentials)).rejects.toThrow(
          /^(malformed|outdated|unknownRoom|unknownSeat|notHost)$/,
        );
      },
    ),
    { numRuns: 150 },
  );
  await expectUnharmed();
});

test('a request body of any shape is refused as malformed', async () => {
  const { server, code, expectUnharmed } = await pausedClass();
  for (const [path, schema] of [
    ['/rooms', openRequestSchema],
    [`/rooms/${code}/seats`, joinRequestSchema],
  ]) {
    await fc.assert(
      fc.asyncProperty(refusedBy(schema), async (body) => {
        expect(await request(server, path, asSent(body))).toEqual({ status: 400, error: 'malformed' });
      }),
      { numRuns: 200 },
    );
  }
  await expectUnharmed();
});

test('any bytes as a body, and any text as a code, are refused as the fault of the sender', async () => {
  const { server, code, expectUnharmed } = await pausedClass();
  const headers = fc.constantFrom(
    { 'Content-Type': 'application/json' },
    { 'Content-Type': 'application/json; charset=klingon' },
    { 'Content-Type': 'application/json', 'Content-Encoding': 'gzip' },
    { 'Content-Type': 'text/plain' },
  );
  const paths = fc.constantFrom('', `/${code}/seats`, '/%E0%A4/seats', '/%00/seats', '/__proto__/seats');
  await fc.assert(
    fc.asyncProperty(paths, headers, fc.uint8Array({ minLength: 3 }), async (path, headers, body) => {
      const response = await fetch(`${server.url}/api/rooms${path}`, { method: 'POST', headers, body });
      expect((await response.json()).error).toBeOneOf(['malformed', 'unknownRoom']);
    }),
    { numRuns: 200 },
  );
  await expectUnharmed();
});

test('any well-formed request opens a room that can be looked at, or says why not', async () => {
  const server = await startTestServer();
  await fc.assert(
    fc.asyncProperty(acceptedBy(openRequestSchema), async (body) => {
      const { status, code, error } = await request(server, '/rooms', body);
      if (status === 200) expect((await request(server, `/rooms/${code}`)).phase).toBe('lobby');
      else expect(error).toMatch(/^(name|offForest|unknownKey)/);
    }),
  );
  expect(server.errors).toEqual([]);
});
