// The gradebook's spreadsheet, as Canvas, Moodle and a person read it.
import { makeCsv } from '@deerwood/shared/csv';
import { expect, test } from 'vitest';
import { gradebookSheet } from './gradebook-sheet';

const assignment = (id) => ({ id, title: 'Quiz', activity: { kind: 'set' }, due: null, outOf: 4 });

function csvFor(...people) {
  const book = {
    timeZone: 'UTC',
    dateMs: 0,
    students: people.map(([realName, schoolIds], id) => ({
      id,
      realName,
      schoolIds: Object.entries(schoolIds),
      onRoster: true,
    })),
    assignments: ['a', 'b'].map(assignment),
    grades: [
      { student: 0, assignment: 'a', marks: 2.5 },
      { student: 0, assignment: 'b', marks: 0 },
    ],
    rounds: [],
  };
  return makeCsv(gradebookSheet(book)).trim().replaceAll('"', '').split('\r\n');
}

test('a roster from Canvas gives the columns and the row of points that Canvas imports', () => {
  expect(
    csvFor(['Zoë', { 'SIS User ID': '007', ID: '41' }], ['Ada', { 'SIS User ID': '', ID: '42' }]),
  ).toEqual([
    'Student,ID,SIS User ID,Section,Quiz,Quiz #2,Game points',
    'Points Possible,,,,4,4,',
    'Zoë,41,007,,2.5,0,',
    'Ada,42,,,,,',
  ]);
});

test('any other has one row for each student and no more, and neither a name nor an id becomes a formula', () => {
  expect(csvFor(['=1+1', { 'ID number': '=2' }], ['May 5', { 'ID number': '0012' }])).toEqual([
    'Student,ID number,Quiz (out of 4),Quiz (out of 4) #2,Game points',
    "'=1+1,'=2,2.5,0,",
    "'May 5,0012,,,",
  ]);
});
