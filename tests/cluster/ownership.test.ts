// Leases, fencing and forwarding, on a real PostgreSQL.
import { endLease, findOwner, renewLease } from '@deerwood/server/cluster/leases';
import { lockRooms } from '@deerwood/server/storage/database';
import { openPostgres } from '@deerwood/server/storage/postgres';
import { createSqlStore } from '@deerwood/server/storage/sql-store';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { joinRoom, openRoom, request, watchRoom } from '../support/client';
import { usePostgres } from '../support/postgres';
import { freePort, runDeerwood, startProcess } from '../support/process';
import { batch } from '../support/stores';

const postgres = usePostgres();
const member = (id) => ({ id, url: `http://127.0.0.1:1/${id}` });

async function startTwo() {
  const env = { DATABASE_URL: await postgres.createDatabase() };
  const [first, second] = await Promise.all([startProcess({ env }), startProcess({ env })]);
  return { first, second, store: await postgres.store(env.DATABASE_URL) };
}

describe.skipIf(postgres.missing)('servers that share PostgreSQL', () => {
  test('migrate an empty database together', async () => {
    const url = await postgres.createDatabase();
    const stores = await Promise.all(Array.from({ length: 6 }, () => postgres.store(url)));
    expect(await stores[0].database.sql.selectFrom('deerwood_format').selectAll().execute()).toHaveLength(1);
  });

  test('read a date back as a number, as SQLite does', async () => {
    const { database } = await postgres.store();
    await createSqlStore(database, () => 1_800_000_000_001).create('AAAAAA', batch(1));
    const rooms = await database.sql.selectFrom('rooms').select('used_at_ms').execute();
    expect(rooms).toEqual([{ used_at_ms: 1_800_000_000_001 }]);
  });

  test('agree on one owner, who alone can open the room, until its lease ends', async () => {
    const { database, create } = await postgres.store();
    const ids = ['a', 'b', 'c', 'd'];
    await create('AAAAAA', batch(1));
    expect(await findOwner(database.sql, 'AAAAAA', 'without a lease')).toBe('nobody');
    for (const id of ids) await renewLease(database.sql, member(id));
    const owners = await Promise.all(ids.map((id) => findOwner(database.sql, 'AAAAAA', id)));
    expect(owners).toEqual(ids.map(() => member(owners[0].id)));

    const heir = ids.find((id) => id !== owners[0].id);
    const [old, next] = [owners[0].id, heir].map((id) => createSqlStore(database, Date.now, id));
    const { epoch } = (await old.open('AAAAAA')).value;
    expect((await next.open('AAAAAA')).error).toBe('unavailable');
    await endLease(database.sql, owners[0].id);
    expect(await findOwner(database.sql, 'AAAAAA', heir)).toEqual(member(heir));
    expect(await old.append('AAAAAA', epoch, batch(2))).toBe('fenced');
    expect((await old.open('AAAAAA')).error).toBe('unavailable');
    expect((await next.open('AAAAAA')).value.sequence).toBe(1);
  });

  test('are not held up for long by one that froze with a room locked', async () => {
    const { database, create, open } = await postgres.store();
    await create('AAAAAA', batch(1));
    const frozen = database.sql.transaction().execute(async (transaction) => {
      await lockRooms(database, transaction, ['AAAAAA']);
      await expect.poll(async () => (await open('AAAAAA')).ok).toBe(true);
    });
    await expect(frozen).rejects.toThrow(/connection/i);
  });

  test('give up on a query that hangs, and go on with the next', async () => {
    const { database, create } = await postgres.store();
    const hang = async (connection) => {
      await sql`set statement_timeout = 0`.execute(connection);
      await sql`select pg_sleep(600)`.execute(connection);
    };
    await expect(database.sql.connection().execute(hang)).rejects.toThrow(/terminated/);
    expect(await create('AAAAAA', batch(1))).toBe(true);
  });

  test("pass the API, long polling and websockets to a room's owner", async () => {
    const { first, second } = await startTwo();
    const { code, host } = await openRoom(first);
    for (const transport of ['polling', 'websocket']) {
      const extraHeaders = { Origin: second.url };
      await joinRoom(second, code, {}, { transports: [transport], extraHeaders });
      await expect(watchRoom(second, '222222', { transports: [transport] })).rejects.toThrow('unknownRoom');
    }
    await expect.poll(() => host.session.room.seats.length).toBe(3);
    expect((await request(second, `/rooms/${code.slice(0, 3).toLowerCase()} ${code.slice(3)}`)).status).toBe(
      200,
    );
    expect((await request(second, '/rooms/222222')).status).toBe(404);
    expect((await request(second, '/rooms/%E0%A4%A')).status).toBe(400);
    await expect(
      watchRoom(second, code, { extraHeaders: { Origin: 'http://other.example' } }),
    ).rejects.toThrow();
  });

  test('follow a room by any of its codes, to its owner and to its heir', async () => {
    const { database, create, addCode } = await postgres.store();
    await create('AAAAAA', batch(1));
    await addCode('AAAAAA', 'BBBBBB');
    for (const id of ['a', 'b']) await renewLease(database.sql, member(id));
    expect(await findOwner(database.sql, 'BBBBBB', 'a')).toEqual(member('a'));
    expect(await findOwner(database.sql, 'AAAAAA', 'b')).toEqual(member('a'));
    await endLease(database.sql, 'a');
    expect(await findOwner(database.sql, 'BBBBBB', 'b')).toEqual(member('b'));
    expect((await createSqlStore(database, Date.now, 'b').open('AAAAAA')).ok).toBe(true);
  });

  test('pass a request on only once, even if the database sends it in a circle', async () => {
    const { first, second, store } = await startTwo();
    const { code } = await request(first, '/rooms', { mode: 'class' });
    const { sql } = store.database;
    await sql
      .insertInto('servers')
      .values({ id: 'ghost', url: second.url, lease_ends_at_ms: 9e15 })
      .execute();
    await sql.updateTable('rooms').set({ owner: 'ghost' }).execute();
    for (const server of [first, second])
      expect(await request(server, `/rooms/${code}`)).toEqual({ status: 503, error: 'unavailable' });
  });

  test('explain a database that they cannot use in one sentence, without its password', async () => {
    const newer = await postgres.createDatabase();
    const database = await openPostgres(newer, 'restore');
    await database.sql.updateTable('deerwood_format').set({ format: 99 }).execute();
    await database.close();
    const cases = [
      [newer, 'newer release'],
      [`${newer}missing`, 'does not exist'],
      [await postgres.createDatabase('-E', 'LATIN1', '-T', 'template0'), 'UTF8'],
      [`postgres://deerwood@127.0.0.1:${await freePort()}/none`, 'ECONNREFUSED'],
      ['mysql://deerwood@127.0.0.1/none', 'must look like'],
      ['postgres://deerwood:a/b@127.0.0.1/none', 'write / as %2F'],
    ];
    for (const [url, cause] of cases) {
      const { status, stderr } = await runDeerwood([], {
        DATABASE_URL: url.replace('@', ':hunter2@'),
        PORT: '0',
      });
      expect([status, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^.*${cause}.*\\.\\n$`))]);
      expect(stderr).not.toContain('hunter2');
    }
  });
});
