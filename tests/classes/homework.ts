// A class that has been assigned the quiz, on a server whose date a test can move.
import { makeDrawing } from '@deerwood/shared/activities/answers';
import { studentRows } from '@deerwood/shared/classes/gradebook';
import { nextGenerationOf } from '@deerwood/shared/classes/question-set';
import { makeClass } from '../support/classes';
import { scaledClock, startTestServer } from '../support/server';

export async function setUp({ due = null, rate = 1, ...options } = {}) {
  const date = { ms: Date.UTC(2027, 2, 26, 12) };
  const server = await startTestServer({
    clock: Object.assign(scaledClock(rate), { dateMs: () => date.ms }),
  });
  const own = await makeClass(server, options);
  const id = await own.assign(undefined, due);
  const cells = async () => studentRows(await own.inClass('GET')).map(({ work }) => work[0]);
  const review = (student, question, change) =>
    own.inClass('PUT', `/assignments/${id}/students/${student.id}/reviews/${question}`, change);
  return { ...own, server, date, id, cells, review, view: (student) => student.call('GET', `/work/${id}`) };
}

export const rightDrawing = ({ questions }) =>
  makeDrawing(questions[3].from.grid, nextGenerationOf(questions[3].from));
