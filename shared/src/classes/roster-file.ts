// Reads a roster as teachers have it: a list of names, or the export of a school's gradebook.
/// <reference path="../patterns/papaparse.d.ts" />
import Papa from 'papaparse';
import { limits } from '../limits';
import { fail, ok, type Result } from '../result';
import type { SchoolIds } from './requests';

export interface RosterEntry {
  realName: string;
  schoolIds: SchoolIds;
}

export interface ReadRoster {
  students: RosterEntry[];
  /** Lines that were taken for a title, or for no student. */
  skipped: string[];
  /** Some names came in two parts, and nothing said which part is which. */
  orderGuessed: boolean;
}

export type RosterRefusal =
  | { cause: 'empty' | 'tooLarge' | 'tooMany' | 'notText' }
  | { cause: 'unclearColumns' | 'longName'; line: string };

const headings = {
  name: /^((student|pupil|learner|full|display)s? ?(full )?)?names?$|^(student|pupil|learner|alumn[oa]|estudiante|eleve)s?$|^nombre (completo|y apellidos)$|^nom (complet|et prenom)$/,
  first: /^(student )?(first|given|fore) ?names?$|^(first|nombre|prenom)$/,
  last: /^(student )?(last|family|sur) ?names?$|^(last|apellidos?|apellido s|nom|nom de famille)$/,
  id: /^((student|pupil|sis user|sis login|user|login|local|state|integration) ?)?(id|number|id number)$|^(user ?name|e ?mail( address)?|section|correo|adresse de courriel|numero d identification)$/,
};

type Role = keyof typeof headings;

function roleOf(heading: string): Role | undefined {
  const plain = heading
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .trim();
  return (Object.keys(headings) as Role[]).find((role) => headings[role].test(plain));
}

const separators = ['\t', ';', ',', '|'];
const headerWithinRows = 15;
/** Canvas adds the first three to every export. Then come a sheet's sums, comments, and rows with no letter or digit. */
const notAStudent =
  /^(points possible|student, test|test student|(class )?(totals?|average|mean)|puntos posibles|points possibles|(promedio|moyenne)( .*)?)$|^(# |```)|^[^\p{L}\p{N}]*$/iu;

const cellsOf = (text: string, delimiter: string): string[][] =>
  Papa.parse(text, { delimiter, newline: '\n' }).data.map((row) =>
    row.map((cell) => cell.replace(/\s+/g, ' ').trim()),
  );

const filled = (row: string[]): string[] => row.filter((cell) => cell !== '');

/** The row that names the most columns, under whichever separator. One that names only ids counts for less. */
function findHeader(text: string) {
  const candidates = separators.flatMap((separator) => {
    const rows = cellsOf(text, separator);
    return rows.slice(0, headerWithinRows).map((row, at) => {
      const roles = row.map(roleOf);
      return {
        rows,
        at,
        roles,
        weight: roles.reduce((sum, role) => sum + (role ? (role === 'id' ? 1 : 3) : 0), 0),
      };
    });
  });
  // "ID" alone, further down, is somebody's initials.
  return candidates
    .filter(({ weight, at }) => weight > Number(at > 0))
    .sort((a, b) => b.weight - a.weight)[0];
}

/** "Lovelace, Ada" is Ada Lovelace, and "King, Jr., Martin" is Martin King, Jr. */
function uninverted(name: string, lastNameFirst: boolean): string {
  const parts = filled(name.split(/\s*,\s*/));
  if (parts.length < 2 || /^(jr|sr|i+v?)\.?$/i.test(parts.at(-1)!))
    return name.replace(/^[,\s]+|[,\s]+$/g, '');
  return lastNameFirst ? `${parts.at(-1)} ${parts.slice(0, -1).join(', ')}` : parts.join(' ');
}

function readTable(
  { rows, at, roles }: NonNullable<ReturnType<typeof findHeader>>,
  lastNameFirst: boolean,
): Result<ReadRoster, RosterRefusal> {
  const header = rows[at]!;
  const roster: ReadRoster = { students: [], skipped: [], orderGuessed: false };
  const skip = (row: string[]) => filled(row).length > 0 && roster.skipped.push(filled(row).join(', '));
  for (const row of rows.slice(0, at)) skip(row);
  for (const row of rows.slice(at + 1)) {
    if (filled(row.slice(header.length)).length > 0)
      return fail({ cause: 'unclearColumns', line: row.join(', ') });
    const cell = (role: Role) => row[roles.indexOf(role)] ?? '';
    // Beside a surname, a column called "Name" holds first names.
    const parts =
      cell('last') &&
      `${cell('first') || (cell('name').includes(cell('last')) ? '' : cell('name'))} ${cell('last')}`;
    const whole = cell('first')
      ? parts || cell('first')
      : cell('name').includes(cell('last'))
        ? cell('name')
        : parts;
    const name = whole.trim() || cell('id');
    if (!name || notAStudent.test(name) || row.join() === header.join()) {
      skip(row);
      continue;
    }
    const isInverted = !cell('first') && name.includes(',');
    roster.orderGuessed ||= isInverted;
    const ids = header.flatMap(
      (heading, i): SchoolIds => (roles[i] === 'id' ? [[heading, (row[i] ?? '').slice(0, 120)]] : []),
    );
    roster.students.push({
      realName: isInverted ? uninverted(name, lastNameFirst) : name,
      schoolIds: ids.slice(0, 6),
    });
  }
  return ok(roster);
}

const idHeadingOf = (cell: string) =>
  cell.includes('@') ? 'Email' : /^\S*\d{3}\S*$/.test(cell) ? 'ID' : undefined;

/** With no header, a first line is a title if it ends in a colon, or is the only one that stands apart. */
function hasTitle([first = '', second, ...others]: string[]): boolean {
  return first.endsWith(':') || (second === '' && others.length > 1 && !others.includes(''));
}

function readList(text: string, lastNameFirst: boolean): Result<ReadRoster, RosterRefusal> {
  const separator = separators.find((each) => text.includes(each)) ?? ',';
  const rows = cellsOf(text.trim().replace(/^[ ]*(\d+[.)]|[-*•])[ \t]+/gm, ''), separator).map(filled);
  const title = hasTitle(rows.map((row) => row.join(', '))) ? rows.splice(0, 1).flat() : [];
  const lines = rows.filter((row) => row.length > 0);
  // A single line of several names is a list.
  const people =
    lines.length === 1 && lines[0]!.length > 2 && !lines[0]!.some(idHeadingOf)
      ? lines[0]!.map((name) => [name])
      : lines;
  const roster: ReadRoster = { students: [], skipped: title, orderGuessed: false };
  for (const row of people) {
    const words = row.filter((cell) => !idHeadingOf(cell) && !/^\d+$/.test(cell));
    const parts = words.length > 0 ? words : row.slice(0, 1);
    if (parts.length > 2) return fail({ cause: 'unclearColumns', line: row.join(', ') });
    const name = parts.join(', ');
    if (notAStudent.test(name)) {
      roster.skipped.push(name);
      continue;
    }
    roster.orderGuessed ||= name.includes(',');
    const ids = row.flatMap(
      (cell): SchoolIds =>
        words.length > 0 && idHeadingOf(cell) ? [[idHeadingOf(cell)!, cell.slice(0, 120)]] : [],
    );
    roster.students.push({ realName: uninverted(name, lastNameFirst), schoolIds: ids.slice(0, 6) });
  }
  return ok(roster);
}

export function readRoster(typed: string, lastNameFirst = true): Result<ReadRoster, RosterRefusal> {
  if (typed.length > limits.rosterFileBytes) return fail({ cause: 'tooLarge' });
  // What a browser makes of a workbook, or of text in an old encoding.
  if (/[\0\uFFFD]/.test(typed)) return fail({ cause: 'notText' });
  const text = typed.replace(/\r\n?/g, '\n').replace(/^\uFEFF?(sep=.\n)?/i, '');
  const header = findHeader(text);
  const read = header ? readTable(header, lastNameFirst) : readList(text, lastNameFirst);
  if (!read.ok) return read;
  const { students } = read.value;
  if (students.length === 0) return fail({ cause: 'empty' });
  if (students.length > limits.rosterStudents) return fail({ cause: 'tooMany' });
  const long = students.find(({ realName }) => [...realName].length > limits.realNameCharacters);
  return long ? fail({ cause: 'longName', line: long.realName.slice(0, 100) }) : read;
}

/** For each entry, the student who is that person already: by the school's ids, or else by name, each at most once. */
export function matchRoster<Known extends { realName: string | null; schoolIds: SchoolIds }>(
  entries: readonly RosterEntry[],
  known: readonly Known[],
): (Known | undefined)[] {
  type Person = { schoolIds: SchoolIds };
  const idUnder = ({ schoolIds }: Person, heading: string) => schoolIds.find(([own]) => own === heading)?.[1];
  // A value that two people have, such as "N/A" or a parent's address, says nothing of who someone is.
  const isOwn = ([heading, id]: SchoolIds[number]) =>
    id !== '' &&
    !/^(section|number)$/i.test(heading) &&
    [entries, known].every((people) => people.filter((each) => idUnder(each, heading) === id).length <= 1);
  const ownIds = new Map<Person, SchoolIds>(
    [...entries, ...known].map((person) => [person, person.schoolIds.filter(isOwn)]),
  );
  /** For each kind of id that both have, whether it is the same. */
  const compare = (entry: Person, student: Person) =>
    ownIds.get(entry)!.flatMap(([heading, id]) =>
      ownIds
        .get(student)!
        .filter(([own]) => own === heading)
        .map(([, other]) => other === id),
    );
  const left = new Set(known);
  const take = (fits: (student: Known) => boolean) => {
    const student = [...left].find(fits);
    if (student) left.delete(student);
    return student;
  };
  const byId = entries.map((entry) =>
    take((student) => compare(entry, student).length > 0 && compare(entry, student).every(Boolean)),
  );
  return entries.map(
    (entry, i) =>
      byId[i] ??
      take((student) => {
        const same = compare(entry, student);
        return (
          student.realName?.toLowerCase() === entry.realName.toLowerCase() &&
          (same.length === 0 || same.includes(true))
        );
      }),
  );
}
