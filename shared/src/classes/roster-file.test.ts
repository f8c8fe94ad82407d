// Rosters as teachers paste and export them.
import { expect, test } from 'vitest';
import { limits } from '../limits';
import { matchRoster, readRoster } from './roster-file';

const namesIn = (text, lastNameFirst = true) =>
  readRoster(text, lastNameFirst).value?.students.map(({ realName }) => realName);
const both = ['Ada Lovelace', 'Zoë de la Cruz'];

test.each([
  ['one name on each line', 'Ada Lovelace\nZoë de la Cruz\n'],
  [
    'CRLF, a byte order mark, spaces and empty rows',
    '\uFEFF Ada  Lovelace \r\n\r\n\r\nZoë de la Cruz\r\n\r\n',
  ],
  ['last name first', 'Lovelace, Ada\nde la Cruz, Zoë'],
  ['the same in quotes', '"Lovelace, Ada"\n"de la Cruz, Zoë"'],
  ['a numbered list under a title', 'Period 3:\n1. Ada Lovelace\n2) Zoë de la Cruz'],
  ['a heading', 'STUDENT NAME\nLovelace, Ada\nde la Cruz, Zoë'],
  ['two columns from a spreadsheet', 'Lovelace\tAda\nde la Cruz\tZoë'],
  ['names beside numbers', '1\tAda Lovelace\n2\tZoë de la Cruz'],
  [
    'a title above the header, and semicolons',
    'Year 8 marks;;\n;;\nSurname;Forename;Test 1\nLovelace;Ada;9,5\n;;\nde la Cruz;Zoë;7',
  ],
  ['a line that names the separator', 'sep=|\nfirst_name|last_name\nAda|Lovelace\nZoë|de la Cruz'],
  ['a name beside a surname', 'Name,Surname\nAda,Lovelace\nZoë,de la Cruz'],
  ['sums in French', 'Nom complet;Note\nAda Lovelace;9\nZoë de la Cruz;7\nMoyenne de la classe;8'],
  ['sums in Spanish', 'Estudiante;Nota\nAda Lovelace;9\nZoë de la Cruz;7\nPromedio;8'],
  ['a row of dashes, and one of sums', 'Name,Test 1\n-,-\nAda Lovelace,9\nZoë de la Cruz,7\nAverage,8'],
  ['a comment above a list', '# Exported on Monday\nAda Lovelace\nZoë de la Cruz'],
  ['French headings', 'Nom;Prénom\nLovelace;Ada\nde la Cruz;Zoë'],
  ['Spanish headings', 'Nombre,Apellido(s)\nAda,Lovelace\nZoë,de la Cruz'],
])('%s', (_, text) => expect(namesIn(text)).toEqual(both));

test('initials, numbers, twins of one name, and a list on one line will do', () => {
  expect(namesIn('AL\n17\nSam\nSam')).toEqual(['AL', '17', 'Sam', 'Sam']);
  expect(namesIn('ID\n1001\n1002')).toEqual(['1001', '1002']);
  expect(namesIn('Ada, Ben, Cy')).toEqual(['Ada', 'Ben', 'Cy']);
  expect(namesIn('Ada\tLovelace\nBen\tOkri', false)).toEqual(['Ada Lovelace', 'Ben Okri']);
});

test('an export from Canvas or Moodle keeps its ids, and nothing else', () => {
  const canvas =
    'Student,ID,SIS User ID,SIS Login ID,Section,Essay (12)\n    Points Possible,,,,,10\n"Lovelace, Ada",41,007,ada,8B,9\n"Student, Test",99,,x,8B,';
  expect(readRoster(canvas).value).toMatchObject({
    students: [
      {
        realName: 'Ada Lovelace',
        schoolIds: [
          ['ID', '41'],
          ['SIS User ID', '007'],
          ['SIS Login ID', 'ada'],
          ['Section', '8B'],
        ],
      },
    ],
    skipped: ['Points Possible, 10', 'Student, Test, 99, x, 8B'],
  });
  const moodle =
    '"First name","Last name","ID number",Institution,"Email address","Quiz (Real)"\nAda,Lovelace,007,,ada@school.example,-';
  expect(readRoster(moodle).value.students).toEqual([
    {
      realName: 'Ada Lovelace',
      schoolIds: [
        ['ID number', '007'],
        ['Email address', 'ada@school.example'],
      ],
    },
  ]);
});

test.each([
  ['empty', ' \n'],
  ['unclearColumns', 'Lovelace\tAda\tBlue\nOkri\tBen\tRed'],
  ['unclearColumns', 'Name,ID\nLovelace, Ada,41'],
  ['notText', 'Zo\uFFFD'],
  ['longName', 'a'.repeat(limits.realNameCharacters + 1)],
  ['tooMany', 'Sam\n'.repeat(limits.rosterStudents + 1)],
  ['tooLarge', ','.repeat(limits.rosterFileBytes + 1)],
])('%s is refused', (cause, text) => expect(readRoster(text).error.cause).toBe(cause));

test('a roster that is pasted again finds each student once, by id before name', () => {
  const sam = (id) => ({ realName: 'Sam', schoolIds: id ? [['ID', id]] : [] });
  const known = [sam('1'), sam('2')];
  const found = (entries) => matchRoster(entries, known).map((student) => known.indexOf(student));
  expect(found([{ ...sam('2'), realName: 'Samuel' }, sam('3'), sam('1')])).toEqual([1, -1, 0]);
  expect(found([sam(), sam(), sam()])).toEqual([0, 1, -1]);
});

test('an id that several have matches nobody', () => {
  const listOf = (...rows) => readRoster(['Name,Student ID,Email', ...rows].join('\n')).value.students;
  const known = listOf('Ada,1,N/A', 'Ben,2,N/A');
  expect(matchRoster(listOf('Abe,3,N/A', 'Ada,1,N/A', 'Ben,2,N/A'), known)).toEqual([undefined, ...known]);
});

test('a name that looks like a heading is a name', () => {
  expect(namesIn('Student 1\nStudent 2')).toEqual(['Student 1', 'Student 2']);
  expect(namesIn('AB\nID\nEF')).toEqual(['AB', 'ID', 'EF']);
});
