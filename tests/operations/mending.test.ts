// What a backup makes of each kind of damage, and what a restore makes of each kind of room, in both databases.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { loadRoom } from '@deerwood/server/cli/backups';
import { backUp } from '@deerwood/server/storage/backup';
import { readPostgres } from '@deerwood/server/storage/postgres';
import { restoreBackup } from '@deerwood/server/storage/restore';
import { deleteUnused } from '@deerwood/server/storage/retention';
import { dayMs } from '@deerwood/server/storage/retention-clock';
import { readSqlite } from '@deerwood/server/storage/sqlite';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { usePostgres } from '../support/postgres';
import { tempFolder } from '../support/process';
import { sqliteStore } from '../support/stores';
import { addBatches, addRoom } from './backup-rooms';

const postgres = usePostgres();
const newFile = () => join(tempFolder(), 'rooms.backup');

function withCommands(store, reader) {
  const run = (text) => sql.raw(text).execute(store.database.sql);
  const batchAt = (id, sequence) => `where code = '${id}' and sequence = ${sequence}`;
  return {
    ...store,
    run,
    garble: (id, sequence, events = `'[{"cut'`) =>
      run(`update batches set events = ${events} ${batchAt(id, sequence)}`),
    lose: (id, sequence) => run(`delete from batches ${batchAt(id, sequence)}`),
    async backUp() {
      const path = newFile();
      return { path, ...(await backUp(reader, path, loadRoom)) };
    },
    restore: ({ path }, dateMs = Date.now()) =>
      restoreBackup(store.database, { path, dateMs, load: loadRoom }),
  };
}

async function inSqlite() {
  const store = await sqliteStore();
  return withCommands(store, await readSqlite(join(store.folder, 'deerwood.db')));
}

async function inPostgres() {
  const url = await postgres.createDatabase();
  return withCommands(await postgres.store(url), await readPostgres(url));
}

for (const { name, make, missing } of [
  { name: 'SQLite', make: inSqlite },
  { name: 'PostgreSQL', make: inPostgres, missing: postgres.missing },
]) {
  describe.skipIf(missing)(`in ${name}`, () => {
    test('a backup holds every room that opens, and names the others', async () => {
      const store = await make();
      for (const id of ['BADSNAP', 'GARBLED', 'GAP', 'OLDGAP', 'OLDGARBLED', 'SOUND', 'UNKNOWN'])
        await addRoom(store, id, 6, 3);
      await addRoom(store, 'EMPTY', 1);
      await store.run("update snapshots set state = 'ruined' where code = 'BADSNAP'");
      await store.garble('GARBLED', 5);
      await store.garble('OLDGARBLED', 2);
      await store.garble('UNKNOWN', 6, `'[{"type":"blankex"}]'`);
      await Promise.all([store.lose('GAP', 5), store.lose('OLDGAP', 2), store.lose('EMPTY', 1)]);

      const backup = await store.backUp();
      expect(backup).toMatchObject({
        saved: 4,
        damaged: ['EMPTY', 'GAP', 'GARBLED', 'UNKNOWN'],
        incomplete: ['OLDGAP', 'OLDGARBLED'],
      });
      const empty = await make();
      expect(await empty.restore(backup)).toEqual({ added: ['BADSNAP', 'OLDGAP', 'OLDGARBLED', 'SOUND'] });
      expect((await empty.open('BADSNAP')).value).toMatchObject({ sequence: 6, snapshot: null });
      expect((await empty.open('OLDGARBLED')).value.sequence).toBe(6);
    });

    test('a restore mends a damaged room, and keeps as much of what came later as it can', async () => {
      const store = await make();
      const ids = ['EARLY', 'LATE', 'LATEREPLAY', 'REPLAY', 'SOUND'];
      for (const id of ids) await addRoom(store, id, 4);
      const backup = await store.backUp();
      for (const id of ids) await addBatches(store, id, 5, 8, id.endsWith('REPLAY') ? 7 : 0);
      const journal = await store.read('SOUND', 1, 8);
      await Promise.all([
        store.garble('EARLY', 2),
        store.garble('LATE', 6),
        store.lose('REPLAY', 3),
        store.lose('LATEREPLAY', 6),
      ]);

      expect(await store.restore(backup)).toEqual({
        mended: ['EARLY', 'REPLAY'],
        rolledBack: ['LATE'],
        kept: ['LATEREPLAY', 'SOUND'],
      });
      for (const id of ['EARLY', 'REPLAY', 'SOUND']) expect(await store.read(id, 1, 99)).toEqual(journal);
      expect(await store.read('LATE', 1, 99)).toEqual(journal.slice(0, 4));
      expect(await Promise.all(ids.map((id) => store.isCurrent(id, 0)))).toEqual([
        false,
        false,
        true,
        false,
        true,
      ]);
      expect((await store.open('LATEREPLAY')).value.sequence).toBe(8);
    });

    test('a restore brings back a room that expired, and never one that was deleted on purpose', async () => {
      const store = await make();
      for (const id of ['DELETED', 'EXPIRED']) await addRoom(store, id, 3, 2);
      await store.addCode('EXPIRED', 'SECOND');
      const backup = await store.backUp();
      await store.end('DELETED');
      let dateMs = Date.now();
      function aWeekPasses() {
        dateMs += 7 * dayMs;
        return deleteUnused(store.database, { dateMs, keepDays: 5 });
      }

      for (const [weeks, error] of [
        [1, 'roomEnded'],
        [3, 'unknownRoom'],
      ]) {
        for (let week = 0; week < weeks; week++) await aWeekPasses();
        expect((await store.open('EXPIRED')).error).toBe(error);
        expect(await store.restore(backup, dateMs)).toEqual({ added: ['EXPIRED'], deleted: ['DELETED'] });
        await deleteUnused(store.database, { dateMs, keepDays: 5 });
        expect((await store.open(await store.resolve('SECOND'))).value.sequence).toBe(3);
      }

      // A later backup carries the difference to another database.
      await aWeekPasses();
      const other = await make();
      await other.restore(await store.backUp());
      expect(await other.restore(backup)).toEqual({ added: ['EXPIRED'], deleted: ['DELETED'] });
    });

    test('a restore leaves out a room that format 1 saved damaged, and one whose code another room has', async () => {
      const store = await make();
      await addRoom(store, 'OTHER', 1);
      await store.addCode('OTHER', 'TAKEN');
      const room = (code, events) => ({
        code,
        epoch: 1,
        ended: false,
        snapshot: null,
        batches: [{ sequence: 1, events }],
      });
      const lines = [
        { deerwoodBackup: 1 },
        room('BAD', '[{"cut'),
        room('TAKEN', '[]'),
        room('GOOD', '[]'),
        { rooms: 3 },
      ];
      const path = newFile();
      writeFileSync(path, gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join('')));
      expect(await store.restore({ path })).toEqual({
        damagedInBackup: ['BAD'],
        codeTaken: ['TAKEN'],
        added: ['GOOD'],
      });
      expect([await store.resolve('BAD'), await store.resolve('TAKEN')]).toEqual([undefined, 'OTHER']);
    });
  });
}

test('in SQLite, a byte that is not UTF-8 is damage to one room, which a restore mends', async () => {
  const store = await inSqlite();
  for (const id of ['AAAAAA', 'BBBBBB']) await addRoom(store, id, 3);
  const good = await store.backUp();
  await store.garble('AAAAAA', 2, "replace(events, 'Ada', cast(x'41ff61' as text))");
  expect(await store.backUp()).toMatchObject({ saved: 1, damaged: ['AAAAAA'] });
  expect(await store.restore(good)).toEqual({ mended: ['AAAAAA'], kept: ['BBBBBB'] });
});

test.skipIf(postgres.missing)(
  'a room that PostgreSQL cannot read is left out, and the rest are saved',
  async () => {
    const store = await inPostgres();
    for (const id of ['AAAAAA', 'BBBBBB', 'CCCCCC']) await addRoom(store, id, 1);
    await store.run(`
    create function ruined() returns text language plpgsql as 'begin raise data_corrupted; end';
    alter table batches rename to sound;
    create view batches as
      select code, sequence, case when code = 'BBBBBB' then ruined() else events end as events from sound`);
    expect(await store.backUp()).toMatchObject({ saved: 2, damaged: ['BBBBBB'] });
  },
);
