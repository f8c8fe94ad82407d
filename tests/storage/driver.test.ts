// The SQLite connection in its worker thread.
import { sqliteDialect } from '@deerwood/server/storage/sqlite-driver';
import { Kysely, sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';

function connect(location = ':memory:') {
  const database = new Kysely({
    dialect: sqliteDialect({ location, pragmas: '', begin: 'begin immediate' }),
  });
  onTestFinished(() => database.destroy());
  return database;
}

test('a slow query leaves the calling thread free', async () => {
  const database = connect();
  await sql`select 1 as one`.execute(database);
  const count = sql`with recursive n(i) as (select 1 union all select i + 1 from n limit 500000) select max(i) as most from n`;
  const counting = count.execute(database);
  expect(await Promise.race([counting, new Promise((turn) => setImmediate(turn, 'free'))])).toBe('free');
  expect((await counting).rows).toEqual([{ most: 500_000 }]);
});

test('transactions take turns, and one that fails is rolled back and keeps its error code', async () => {
  const database = connect();
  await sql`create table numbers (n integer primary key)`.execute(database);
  const add = (...numbers) =>
    database.transaction().execute(async (transaction) => {
      for (const n of numbers) await sql`insert into numbers values (${n})`.execute(transaction);
    });
  const outcomes = await Promise.allSettled([add(1, 2), add(3, 1), add(4)]);
  expect(outcomes.map(({ reason }) => reason?.code)).toEqual([
    undefined,
    'SQLITE_CONSTRAINT_PRIMARYKEY',
    undefined,
  ]);
  const { rows } = await sql`select n from numbers order by n desc`.execute(database);
  expect(rows).toEqual([{ n: 4 }, { n: 2 }, { n: 1 }]);
});

test('text that is not UTF-8 comes back marked, and sound text as it is', async () => {
  const { rows } =
    await sql`select cast(x'41ff42' as text) as bad, ${'🦌\uFFFD'} as good, '' as empty`.execute(connect());
  expect(rows).toEqual([{ bad: 'A\0B', good: '🦌\uFFFD', empty: '' }]);
});
