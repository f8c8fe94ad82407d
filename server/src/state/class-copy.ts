// What an awake room knows of its class. It is read from the class's tables and never journaled, so that no journal
// holds a name or an answer that would have to be erased.
import type { Work } from '@deerwood/shared/classes/work';
import type { Look } from '@deerwood/shared/game/looks';
import type { LessonId } from '@deerwood/shared/lessons/ids';
import type { ShownAnswer } from '@deerwood/shared/protocol/intents';
import type { Settings } from '@deerwood/shared/protocol/settings';

/** What a room may change about a student. */
export interface StudentDetails {
  realName: string | null;
  /** In the game. */
  name: string | null;
  look: Look | null;
  team: number | null;
  cardHash: string | null;
}

export interface StudentCopy extends StudentDetails {
  onRoster: boolean;
  schoolId?: string;
  seed: number;
}

export interface ClassCopy {
  /** Of the teacher's key as it is today. */
  keyHash: string | null;
  name: string;
  kept: boolean;
  /** The roster in its order, and the guests who have a seat or a card. */
  students: Map<string, StudentCopy>;
  /** The ids of those who were erased or merged into another. None is used again. */
  retired: Set<string>;
  /** For the lessons that were given in this room, by student. */
  work: Map<LessonId, Map<string, Work>>;
  shownAnswer: ShownAnswer | null;
  /** Rises whenever something but the work changes. */
  changes: number;
}

export type ClassUpdate =
  | { type: 'added'; id: string; details: Partial<StudentDetails> }
  | { type: 'changed'; id: string; details: Partial<StudentDetails> }
  /** Their seat has gone to another. They are forgotten if they were a guest who left nothing. */
  | { type: 'dropped'; id: string }
  | { type: 'erased'; id: string }
  | { type: 'lesson'; lesson: LessonId }
  | { type: 'settings'; settings: Settings }
  | { type: 'roomDeleted' };

export const blankClassCopy = (): ClassCopy => ({
  keyHash: null,
  name: '',
  kept: false,
  students: new Map(),
  retired: new Set(),
  work: new Map(),
  shownAnswer: null,
  changes: 0,
});

const newStudent: StudentCopy = {
  realName: null,
  name: null,
  look: null,
  team: null,
  cardHash: null,
  onRoster: false,
  seed: 0,
};

/** Lets the rest of the tick see an update that has yet to be stored. */
export function applyToCopy(copy: ClassCopy, update: ClassUpdate): void {
  const { students } = copy;
  copy.changes++;
  if (update.type === 'added') students.set(update.id, { ...newStudent, ...update.details });
  if (update.type === 'changed') Object.assign(students.get(update.id) ?? {}, update.details);
  if (update.type === 'erased') {
    students.delete(update.id);
    copy.retired.add(update.id);
  }
}
