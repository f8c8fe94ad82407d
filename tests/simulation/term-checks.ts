// What must be true of a class's tables after any run: no work is lost or marked twice, and the erased are nowhere.
import assert from 'node:assert/strict';
import { classTableKeys } from '@deerwood/server/storage/class-schema';
import { keyOf, questionsOf } from '@deerwood/shared/activities/activity';
import { markQuestion, readAnswer } from '@deerwood/shared/activities/marking';
import { activityOf } from '@deerwood/shared/classes/assignments';
import { limits } from '@deerwood/shared/limits';
import { solvingAttempt } from './term';

const secretsIn = (value) => JSON.stringify(value).match(/Zq\d+x/g) ?? [];

async function readTables({ store }, names = Object.keys(classTableKeys)) {
  const tables = {};
  for (const name of names) tables[name] = await store.database.sql.selectFrom(name).selectAll().execute();
  return tables;
}

/** Adds to `holders`, by name or answer, the student who has it now. */
export async function noteSecrets(world, holders) {
  const { students, submissions } = await readTables(world, ['students', 'submissions']);
  for (const row of [...students, ...submissions])
    for (const secret of secretsIn(row)) holders.set(secret, row.student_id ?? row.id);
}

function checkSave(save, work, question, saves) {
  const { answer, question: id } = save;
  const what = `The answer ${answer} to ${id} was acknowledged`;
  assert(work, `${what}, and its work is missing`);
  if (question.kind === 'puzzle') {
    if (answer === solvingAttempt) assert.equal(work.marks[id]?.status, 'right', `${what}, and has no star`);
    return;
  }
  const displaced = work.displaced[id] ?? [];
  const isKept =
    work.answers[id] === answer ||
    displaced.includes(answer) ||
    displaced.length === limits.displacedAnswers ||
    saves.some((later) => later.question === id && later.replaces === answer);
  assert(isKept, `${what}, and is lost`);
}

function checkWork({ saves, handIns }, tables, idNow) {
  const submissionOf = ({ student, assignment }) =>
    tables.submissions.find((row) => row.student_id === idNow(student) && row.assignment_id === assignment);
  const activities = new Map(tables.assignments.map((row) => [row.id, activityOf(JSON.parse(row.activity))]));
  const isHere = ({ student }) => !tables.erasures.some(({ id }) => id === idNow(student));
  const hasOneName = ({ student }) => !tables.merges.some(({ into_id }) => into_id === idNow(student));

  for (const save of saves.filter((each) => each.acknowledged && isHere(each))) {
    const work = JSON.parse(submissionOf(save)?.work ?? 'null');
    const question = questionsOf(activities.get(save.assignment), 1).find(({ id }) => id === save.question);
    checkSave(save, work, question, saves);
    // A merge keeps the tries of only one of the two.
    if (!save.draft && hasOneName(save))
      assert(work.tries[question.id].includes(readAnswer(question, save.answer)), 'A try is lost');
  }
  for (const handIn of handIns.filter(isHere)) {
    const atMs = submissionOf(handIn)?.handed_in_at_ms;
    assert(atMs && atMs <= handIn.byMs, 'A hand-in was acknowledged, and is lost or dated later');
  }
  for (const row of tables.submissions) {
    const [work, activity] = [JSON.parse(row.work), activities.get(row.assignment_id)];
    for (const question of questionsOf(activity, work.seed).filter(({ id }) => work.marks[id])) {
      const { id } = question;
      assert.deepEqual(
        work.marks[id],
        markQuestion(question, keyOf(activity, work.seed), work),
        'A mark is not that of its answer',
      );
      const tries = work.tries[id] ?? [];
      assert.equal(new Set(tries).size, tries.length, 'A try was counted twice');
    }
    for (const secret of secretsIn(work)) {
      const { student } = saves.find(({ answer }) => answer === secret);
      assert.equal(idNow(student), row.student_id, 'An answer is in the work of another student');
    }
  }
}

/** `holders` is from `noteSecrets`. `shown` is all that the room would now tell anyone. */
export async function checkTerm(term, holders, { journal, shown }) {
  const tables = await readTables(term.world);
  assert.deepEqual(secretsIn(journal), [], 'A journal holds a name or an answer');
  if (tables.classes.length === 0) {
    assert(!term.isKept, 'A kept class is gone');
    assert.deepEqual(secretsIn(tables), [], 'A class that is gone has left a name or an answer');
    return;
  }
  const idNow = (id) => tables.merges.find((merge) => merge.id === id)?.into_id ?? id;
  const ids = new Set(tables.students.map(({ id }) => id));
  const erased = new Set([...term.erased, ...tables.erasures.map(({ id }) => id)]);
  for (const id of ids) assert(!erased.has(id) && idNow(id) === id, 'An erased or merged student is back');
  for (const row of [...tables.submissions, ...tables.results])
    assert(ids.has(row.student_id), 'Work or a result has no student');
  for (const secret of secretsIn([tables, shown]))
    assert(!erased.has(holders.get(secret)), `${secret} was erased, and is still there`);
  const realNames = tables.students.flatMap(({ real_name }) => real_name ?? []);
  assert.equal(new Set(realNames).size, realNames.length, 'Someone who joined once is in the class twice');
  checkWork(term, tables, idNow);
}
