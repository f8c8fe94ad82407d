// Whether a rush of hand-ins disturbs the rooms beside it, and whether a gradebook slows as a server gathers classes.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { assign } from '@deerwood/server/classes/assignments';
import { ClassStore, classRow } from '@deerwood/server/classes/class-store';
import { addClass } from '@deerwood/server/classes/classes';
import { gradebookOf } from '@deerwood/server/classes/gradebook';
import { addToRoster } from '@deerwood/server/classes/students';
import { saveAnswer } from '@deerwood/server/classes/submissions';
import { findOrAddTeacher } from '@deerwood/server/classes/teachers';
import { systemClock } from '@deerwood/server/clock';
import { secureRandom } from '@deerwood/server/secrets';
import { createSqlStore } from '@deerwood/server/storage/sql-store';
import { openSqlite } from '@deerwood/server/storage/sqlite';
import { tickIntervalMs } from '@deerwood/shared/game/time';
import { trailIds } from '@deerwood/shared/puzzles/chapters';
import { sql } from 'kysely';
import { makeClass } from '../support/classes';
import { fillUp, withServer } from './load/class';
import { percent, watch } from './load/stretch';
import { duration, figure, type Row, verdict } from './table';
import { median } from './timing';

const [roomsBeside, handIns, rushSeconds] = [20, 300, 10];
const [students, assignments] = [35, 40];

const numbers = (count: number) => Array.from({ length: count }, (_, i) => i);

/** Each hand-in is four answers and then the hand-in itself. The teachers' gradebooks are read all the while. */
const rush = () =>
  withServer(['--max-load', '100'], async (server, rooms): Promise<Row[]> => {
    const target = { url: `http://${server.address}` };
    const classes = [];
    while (classes.length < handIns / 30) {
      const made = await makeClass(target, { names: numbers(30).map(String) });
      classes.push({ ...made, work: await made.assign() });
    }
    await fillUp(rooms, server.address, roomsBeside);
    const calm = await watch(server, rooms, rushSeconds);

    const answers = {
      'q-why': 'It has three neighbours. '.repeat(10),
      'q-count': '4711',
      'q-pick': '1',
      'q-draw': '.O O',
    };
    const handingIn = classes.flatMap(({ students, work, inClass }, i) =>
      students.map(async (student, j) => {
        await sleep(((j * classes.length + i) / handIns) * (rushSeconds - 1) * 1000);
        for (const [question, answer] of Object.entries(answers))
          await student.answer(work, question, answer);
        await student.call('POST', `/work/${work}/hand-in`);
        if (j % 10 === 0) await inClass('GET');
      }),
    );
    const [busy] = await Promise.all([watch(server, rooms, rushSeconds), ...handingIn]);
    const books = await Promise.all(classes.map(({ inClass }) => inClass('GET')));
    const stored = books
      .flatMap(({ grades }) => grades)
      .filter(({ handedIn, answered }) => handedIn && answered === 4).length;
    const lateMs = tickIntervalMs / 5;
    return [
      {
        what: `${handIns} hand-ins in ${rushSeconds} s`,
        measured: `${stored} stored whole`,
        target: verdict('all', stored === handIns),
      },
      {
        what: `ticks over ${lateMs} ms late in ${roomsBeside} classes beside them`,
        measured: `${percent(busy.laterThan(lateMs))}, against ${percent(calm.laterThan(lateMs))} without them`,
        target: verdict('no more than without', busy.laterThan(lateMs) <= calm.laterThan(lateMs)),
      },
    ];
  });

/** One class is filled through the product's own code, and the others are copies of its rows. */
async function storeWith(count: number) {
  const folder = mkdtempSync(join(tmpdir(), 'deerwood-'));
  const store = createSqlStore(await openSqlite(join(folder, 'deerwood.db')), Date.now);
  const classes = new ClassStore({ store, clock: systemClock, random: secureRandom });
  const id = 'class-0';
  await addClass(classes, (await findOrAddTeacher(classes, '')).teacher, { id, name: 'Year 8' });
  await addToRoster(classes, id, {
    students: numbers(students).map((i) => ({ id: `student-${i}`, realName: `Student ${i}` })),
  });
  for (const i of numbers(assignments)) {
    const assignment = `work-${i}`;
    await assign(classes, id, {
      id: assignment,
      activity: { kind: 'puzzles', puzzles: [...trailIds] },
      due: '2027-01-01T09:00',
    });
    await Promise.all(
      numbers(students).map((j) =>
        saveAnswer(
          classes,
          { classId: id, assignment, student: `student-${j}` },
          { question: trailIds[0]!, answer: '4,4 5,4 4,5' },
        ),
      ),
    );
  }
  for (const [table, column] of Object.entries({
    classes: 'id',
    students: 'class_id',
    assignments: 'class_id',
    submissions: 'class_id',
  })) {
    const { rows } = await sql<object>`select * from ${sql.table(table)} limit 1`.execute(classes.sql);
    const columns = sql.join(
      Object.keys(rows[0]!).map((name) => (name === column ? sql`'class-' || n` : sql.ref(name))),
    );
    await sql`insert into ${sql.table(table)} with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ${count - 1})
      select ${columns} from copies, ${sql.table(table)} where ${sql.ref(column)} = ${id}`.execute(
      classes.sql,
    );
  }
  return {
    /** Another class each time, so that none is read from a cache that it warmed itself. */
    async openMs(turn: number) {
      const startMs = performance.now();
      const { grades } = await gradebookOf(
        classes,
        (await classRow(classes.sql, `class-${(turn * 37) % count}`))!,
      );
      if (grades.length !== students * assignments)
        throw new Error(`The gradebook has ${grades.length} grades.`);
      return performance.now() - startMs;
    },
    close: () => store.close().then(() => rmSync(folder, { recursive: true })),
  };
}

async function gradebooks(): Promise<Row> {
  const stores = [await storeWith(10), await storeWith(1000)];
  const times: number[][] = [[], []];
  for (const turn of numbers(21))
    for (const [i, store] of stores.entries()) times[i]!.push(await store.openMs(turn));
  for (const store of stores) await store.close();
  const [few, many] = times.map(median) as [number, number];
  return {
    what: `a gradebook of ${students} students and ${assignments} assignments`,
    measured: `${duration(many)} among 1,000 such classes, ${duration(few)} among 10: ${figure(many / few)} ×`,
    target: verdict('1.5 ×', many / few <= 1.5),
  };
}

export const measure = async (): Promise<Row[]> => [...(await rush()), await gradebooks()];
