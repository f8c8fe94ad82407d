// When rooms expire, by a date that may be wrong.
import { deleteUnused } from '@deerwood/server/storage/retention';
import { dayMs } from '@deerwood/server/storage/retention-clock';
import { createSqlStore } from '@deerwood/server/storage/sql-store';
import { describe, expect, test } from 'vitest';
import { usePostgres } from '../support/postgres';
import { batch, sqliteStore } from '../support/stores';

const postgres = usePostgres();
const firstDayMs = Date.UTC(2026, 8, 1);
const in1970 = -firstDayMs / dayMs;

for (const { name, make, missing } of [
  { name: 'SQLite', make: sqliteStore },
  { name: 'PostgreSQL', make: postgres.store, missing: postgres.missing },
]) {
  describe.skipIf(missing)(`in ${name}`, () => {
    /** A computer whose date is given in days from the first. */
    async function startComputer(...ids) {
      const { database } = await make();
      let dateMs = firstDayMs;
      const store = createSqlStore(database, () => dateMs);
      for (const id of ids) await store.create(id, batch(1));
      const live = async () =>
        (
          await database.sql
            .selectFrom('rooms')
            .select('code')
            .where('ended', '=', 0)
            .orderBy('code')
            .execute()
        ).map(({ code }) => code);
      function sweepOn(day) {
        dateMs = firstDayMs + day * dayMs;
        return deleteUnused(database, { dateMs, keepDays: 30 });
      }
      return {
        ...store,
        database,
        live,
        sweepOn,
        async use(id, used = true) {
          const { epoch, sequence } = (await store.open(id)).value;
          await store.append(id, epoch, { ...batch(sequence + 1), used });
        },
        /** Sweeps every so many days, and returns the day on which each room went. */
        async runFrom(day, every = 1) {
          const went = {};
          for (const last = day + 400; day < last && (await live()).length > 0; day += every) {
            const before = await live();
            await sweepOn(day);
            const after = await live();
            for (const id of before) if (!after.includes(id)) went[id] = day;
          }
          return went;
        },
      };
    }

    test('only real use starts the days again, and a visit does not', async () => {
      const computer = await startComputer('UNUSED', 'VISITED', 'USED');
      await computer.sweepOn(5);
      await computer.use('VISITED', false);
      await computer.use('USED');
      expect(await computer.runFrom(6)).toEqual({ UNUSED: 31, VISITED: 31, USED: 36 });
    });

    test("an expired room's codes are forgotten after as many days again, and a deleted room's never", async () => {
      const computer = await startComputer('EXPIRED', 'DELETED');
      await computer.addCode('EXPIRED', 'SECOND');
      await computer.end('DELETED');
      await computer.runFrom(7, 7);
      expect((await computer.open('EXPIRED')).error).toBe('roomEnded');
      expect(await computer.read('EXPIRED', 1, 9)).toEqual([]);
      for (let day = 42; day <= 70; day += 7) await computer.sweepOn(day);
      expect((await computer.open('EXPIRED')).error).toBe('unknownRoom');
      expect((await computer.open('DELETED')).error).toBe('roomEnded');
      expect(await computer.create('SECOND', batch(1))).toBe(true);
    });

    test.for([
      ['a year ahead', 365],
      ['a month ahead', 60],
      ['a year behind', -365],
      ['in 1970', in1970],
    ])('one start with the date %s deletes nothing, and keeps nothing for long', async ([, wrongDay]) => {
      const computer = await startComputer('OLD', 'USED');
      for (const day of [7, 14, 21, 28]) await computer.sweepOn(day);
      expect(await computer.sweepOn(wrongDay)).toEqual({
        deleted: 0,
        classes: { deleted: 0, soon: 0 },
        dateDoubted: true,
      });
      await computer.use('USED');
      await computer.create('NEW', batch(1));
      await computer.sweepOn(wrongDay + 0.1);
      expect(await computer.runFrom(29)).toEqual({ OLD: 31, USED: 67, NEW: 67 });
    });

    test.for([365, -365])(
      'a date that stays %i days out is followed, and neither jump is counted',
      async (out) => {
        const computer = await startComputer('ROOM');
        for (let day = 0; day <= 10; day++) await computer.sweepOn(out + day);
        expect(await computer.runFrom(11)).toEqual({ ROOM: 32 });
      },
    );

    test('the first date that a database of format 1 sees can be wrong too', async () => {
      const computer = await startComputer('ROOM');
      await computer.database.sql.deleteFrom('retention_clock').execute();
      await computer.sweepOn(365);
      expect(await computer.runFrom(1)).toEqual({ ROOM: 31 });
    });

    test('a date that swings to and fro adds nothing up', async () => {
      const computer = await startComputer('ROOM');
      for (let i = 0; i < 10; i++) for (const day of [5, 0, 365, in1970]) await computer.sweepOn(day);
      expect(await computer.runFrom(6)).toEqual({ ROOM: 31 });
    });

    test.for([
      [7, 35],
      [14, 112],
    ])('on a computer that is started every %i days, a room goes on day %i', async ([every, day]) => {
      const computer = await startComputer('ROOM');
      expect(await computer.runFrom(every, every)).toEqual({ ROOM: day });
    });
  });
}
