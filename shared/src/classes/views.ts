// What the routes of classes answer. All dates are milliseconds since 1970.
import type { KeyNote, Question } from '../activities/activity';
import type { OwnWork } from '../activities/answers';
import type { Look } from '../game/looks';
import type { LessonId } from '../lessons/ids';
import type { RoundSummary } from '../protocol/views';
import type { TrailId } from '../puzzles/chapters';
import type { Accuracy } from '../rounds/round-base';
import type { OwnQuestion } from './question-set';
import type { SchoolIds } from './requests';
import type { Points, Work } from './work';

/** A room that was opened for a class. */
export interface Period {
  /** The room's first code, which the teacher's key always opens. */
  room: string;
  /** Its present code. Null once the room is gone. */
  code: string | null;
  openedAtMs: number;
}

export interface ClassSummary {
  id: string;
  /** Empty until the teacher gives one. */
  name: string;
  timeZone: string;
  /** One that is not kept goes with its rooms. */
  kept: boolean;
  /** Until it is deleted, if nobody uses it. */
  daysLeft: number;
  students: number;
  latestPeriod: Period | null;
}

export interface QuestionSet {
  id: string;
  title: string;
  revision: number;
  questions: OwnQuestion[];
}

/** `GET /api/classes` */
export interface TeacherView {
  classes: ClassSummary[];
  sets: Pick<QuestionSet, 'id' | 'title'>[];
}

export interface Student {
  id: string;
  realName: string | null;
  /** In the game. Null until they have played. */
  name: string | null;
  /** False for a guest: someone who joined by a room's code, and has not been matched. */
  onRoster: boolean;
  schoolIds: SchoolIds;
  hasCard: boolean;
  /** Which version of each activity they get. */
  seed: number;
}

/** What an assignment asks, short of its questions. */
export type Assigned =
  | { kind: 'lesson'; lesson: LessonId }
  | { kind: 'puzzles'; puzzles: TrailId[] }
  | { kind: 'check' }
  | { kind: 'test'; draw: number }
  | { kind: 'set' };

/** The same with the questions and their key, as they were when it was assigned. For the teacher alone. */
export type AssignedActivity = Exclude<Assigned, { kind: 'set' }> | { kind: 'set'; questions: OwnQuestion[] };

export interface Assignment {
  id: string;
  /** Empty for one that goes by its activity's title, which is in each reader's language. */
  title: string;
  activity: Assigned;
  /** On the class's clocks, as `2026-09-01T16:30`. */
  due: string | null;
  /** The marks, comments and key have been given back. */
  released: boolean;
  assignedAtMs: number;
  questions: number;
  /** Each question is worth one mark. A lesson's question in words is, once it has been marked for anybody. */
  outOf: number;
}

/** Where one student stands with one assignment. Someone who has done nothing has none. */
export interface Progress {
  answered: number;
  handedIn: boolean;
  /** They changed it after it was due. */
  late: boolean;
  changedAtMs: number | null;
}

export interface Grade extends Progress {
  assignment: string;
  student: string;
  marks: number;
  /** Answers that count and wait for the teacher's judgement. */
  toMark: number;
}

export interface ClassRound extends RoundSummary {
  room: string;
  dateMs: number;
}

/** One student in one round. */
export interface RoundEntry {
  /** Their colony's, with the team that they were in then. Missing if they had gone by the end. */
  outcome?: { team: number | null; place: number; score: number; land: number; idle?: boolean };
  /** What the round is worth to them, if it counts and is not voided. */
  points: number;
  /** In a round that asks questions. A question is worth one mark, of which they can get a part. */
  quiz?: { answered: number; questions: number; score: number; marks: number };
  accuracy?: Accuracy;
}

/** `GET /api/classes/ID` */
export interface Gradebook extends Omit<ClassSummary, 'students' | 'latestPeriod'> {
  /** The roster comes first and in its order, and then the guests. */
  students: (Student & { hasWork: boolean })[];
  /** Oldest first. */
  assignments: Assignment[];
  /** Latest first. */
  periods: Period[];
  /** The server's date, since a device's own may be wrong. */
  dateMs: number;
  grades: Grade[];
  /** Finished rounds, oldest first, each with its entries by student. */
  rounds: (ClassRound & { entries: Record<string, RoundEntry> })[];
}

/** `GET /api/classes/ID/assignments/ID`. The page works out each version's questions and key from `activity`. */
export interface MarkingView {
  activity: AssignedActivity;
  /** By student. */
  submissions: Record<string, Progress & { work: Work }>;
}

/** `GET /api/work`: what the holder of a card sees first. */
export interface StudentHome {
  student: Pick<Student, 'id' | 'realName' | 'name'>;
  classId: string;
  className: string;
  timeZone: string;
  dateMs: number;
  /** The code of a room that the teacher has opened in the last day. */
  room: string | null;
  /** The codes of all the class's rooms. */
  rooms: string[];
  assignments: (Assignment & { progress: Progress | null; marks: number | null })[];
}

/** `GET /api/work/ID` */
export interface WorkView {
  assignment: StudentHome['assignments'][number];
  /** Only of a set. A page has the others. */
  questions?: Question[];
  work: OwnWork;
  /** Once it has been given back, after which nothing can be changed. */
  feedback?: Pick<Work, 'marks' | 'reviews'> & { points: Points; notes: Record<string, KeyNote> };
}

/** `GET /api/classes/ID/students/ID`: all that is held on one student. */
export interface StudentRecord {
  deerwoodStudent: 1;
  className: string;
  student: Student & { look: Look | null; team: number | null };
  work: (Progress & {
    handedInAtMs: number | null;
    assignment: Assignment;
    questions: Question[];
    work: Work;
  })[];
  rounds: (ClassRound & RoundEntry)[];
}
