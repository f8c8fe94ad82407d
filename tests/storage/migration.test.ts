// Bringing a database of an earlier format up to date.
import { join } from 'node:path';
import { hashSecret } from '@deerwood/server/secrets';
import { connectPostgres } from '@deerwood/server/storage/postgres';
import { formatOf, migrate, migrations } from '@deerwood/server/storage/schema';
import { sqliteDialect } from '@deerwood/server/storage/sqlite-driver';
import { Kysely } from 'kysely';
import { describe, expect, test } from 'vitest';
import { usePostgres } from '../support/postgres';
import { tempFolder } from '../support/process';
import { batch, sqliteStore } from '../support/stores';

const postgres = usePostgres();

const databases = [
  {
    name: 'SQLite',
    async create() {
      const folder = tempFolder();
      const dialect = sqliteDialect({ location: join(folder, 'deerwood.db'), pragmas: '', begin: 'begin' });
      return { sql: new Kysely({ dialect }), open: () => sqliteStore(folder) };
    },
  },
  {
    name: 'PostgreSQL',
    missing: postgres.missing,
    async create() {
      const url = await postgres.createDatabase();
      return { sql: connectPostgres(url, 1, 'long'), open: () => postgres.store(url) };
    },
  },
];

/** Writes a room with only the tables and columns of format 1. */
async function addFormat1Room(sql, code, journal, snapshot = undefined) {
  await sql.insertInto('rooms').values({ code, epoch: 3, ended: 0, used_at_ms: Date.now() }).execute();
  const rows = journal.map((events, i) => ({ code, sequence: i + 1, events }));
  await sql.insertInto('batches').values(rows).execute();
  if (snapshot)
    await sql
      .insertInto('snapshots')
      .values({ code, ...snapshot })
      .execute();
}

const withHost = (type, key) => JSON.stringify([{ type, hostKeyHash: hashSecret(key) }]);

for (const { name, missing, create } of databases) {
  describe.skipIf(missing)(`${name} of format 1`, () => {
    async function migrated(fill) {
      const { sql, open } = await create();
      await migrate(sql, undefined, migrations.slice(0, 1));
      await fill(sql);
      await sql.destroy();
      return open();
    }

    test("keeps its rooms, each with its code as its id, and learns each journal's size", async () => {
      const store = await migrated((sql) =>
        addFormat1Room(sql, 'AAAAAA', ['["é"]', '[2]', '[3]'], { sequence: 2, state: 'state' }),
      );
      expect(await formatOf(store.database.sql)).toBe(2);
      expect(await store.resolve('AAAAAA')).toBe('AAAAAA');
      expect(await store.create('AAAAAA', batch(1))).toBe(false);
      expect((await store.open('AAAAAA')).value).toEqual({
        epoch: 4,
        sequence: 3,
        snapshot: 'state',
        batches: ['[3]'],
        journalBytes: 12,
      });
      await store.append('AAAAAA', 4, batch(4, 'later'));
      expect((await store.open('AAAAAA')).value.journalBytes).toBe(15);
    });

    test("yields the latest hash of the host's key from a damaged journal, and none that a player typed", async () => {
      const typed = JSON.stringify([{ type: 'answered', answer: withHost('hostChanged', 'forged') }]);
      const store = await migrated(async (sql) => {
        await addFormat1Room(sql, 'AAAAAA', [
          withHost('opened', 'old'),
          '[{"cut',
          withHost('hostChanged', 'new'),
          typed,
        ]);
        await addFormat1Room(sql, 'BBBBBB', ['ruined', '[]'], {
          sequence: 1,
          state: withHost('state', 'key'),
        });
        await addFormat1Room(sql, 'CCCCCC', [withHost('opened', 'key'), '[]'], {
          sequence: 2,
          state: 'ruined',
        });
        await addFormat1Room(sql, 'DDDDDD', ['ruined']);
      });
      const hashes = await Promise.all([...'ABCD'].map((letter) => store.hostKeyHash(letter.repeat(6))));
      expect(hashes).toEqual([...['new', 'key', 'key'].map(hashSecret), undefined]);
    });

    test('still takes the writes of a server that has yet to be upgraded', async () => {
      const store = await migrated(async () => {});
      await store.create('BBBBBB', batch(1));
      await addFormat1Room(store.database.sql, 'AAAAAA', ['[1]']);
      expect(await store.resolve('AAAAAA')).toBe('AAAAAA');
      expect(await store.addCode('BBBBBB', 'AAAAAA')).toBe(false);
      expect((await store.open('AAAAAA')).value.batches).toEqual(['[1]']);
    });
  });
}

test('a migration runs once, and one that fails leaves nothing behind', async () => {
  const store = await sqliteStore();
  const { sql } = store.database;
  await store.create('AAAAAA', batch(1));
  const addColumn = ({ schema }) => schema.alterTable('rooms').addColumn('later', 'text').execute();
  const upgrade = (...steps) => migrate(sql, undefined, [...migrations, ...steps]);

  await expect(upgrade(addColumn, () => Promise.reject(new Error('cut short')))).rejects.toThrow('cut short');
  await upgrade(addColumn);
  await upgrade(addColumn);
  expect(await sql.selectFrom('rooms').select(['code', 'later']).execute()).toEqual([
    { code: 'AAAAAA', later: null },
  ]);
  await expect(upgrade()).rejects.toThrow('newer release');
});
