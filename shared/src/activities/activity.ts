// An activity: questions as plain data, and apart from them the key, so that one can be shown without the other.
import type { Cell } from '../life/cells';
import type { Grid } from '../life/grid';
import type { TrailId } from '../puzzles/chapters';

/** A small forest to look at. */
export interface Diagram {
  caption: string;
  grid: Grid;
  cells: readonly Cell[];
}

/** All that a student is shown. It gives no answer away, and survives JSON. */
export type Question = {
  /** Stored with answers, so it never changes. */
  id: string;
  prompt: string;
  /** The id of an earlier question, whose answer is shown with this one. */
  recalls?: string;
  /** What the question is about. */
  diagrams?: Diagram[];
} & (
  | { kind: 'words' }
  | { kind: 'number' }
  /** The answer is the index of a choice. */
  | { kind: 'choice'; choices: readonly string[] }
  /** The question's id is that of a puzzle of the trail, and the answer an attempt at it. The engine judges it. */
  | { kind: 'puzzle'; id: TrailId }
  | { kind: 'drawing'; grid: Grid }
  /** The student marks the forest as it is so many generations after `from`. */
  | { kind: 'by-hand'; from: Diagram; generations: number }
  /** The student's program prints `from`, and so many generations after it. The answer is those grids. */
  | { kind: 'printout'; from: Diagram; generations: number }
);

/** By question: its one right answer, as `readAnswer` gives it. A question that a person must judge has none. */
export type Key = Readonly<Record<string, string>>;

/** What the teacher's key prints under a question. */
export interface KeyNote {
  words: string;
  diagrams?: Diagram[];
}

/** A question, with the parts that stay with whoever marks it. */
export interface Item<Findings = unknown> {
  question: Question;
  /** Returns the one right answer. The server calls it between ticks of a game, so it must be quick. */
  solve?(): string;
  /** Work for `explain` that takes seconds, and so is done in a worker. */
  research?(): Findings;
  explain(findings: Findings): KeyNote;
}

export interface Activity {
  /** A student's seed picks their version. Every version has the same ids and kinds, in the same order. */
  items(seed: number): readonly Item[];
}

/** The version for paper, and for someone who works alone. */
export const commonSeed = 0;

export const questionsOf = (activity: Activity, seed: number): Question[] =>
  activity.items(seed).map(({ question }) => question);

/** As many as a few classes have students. Making a version takes milliseconds. */
const mostVersionsKept = 1000;

/** Returns `make`, remembering its latest versions. */
export function keepingVersions(make: (seed: number) => Item[]): (seed: number) => Item[] {
  const versions = new Map<number, Item[]>();
  return (seed) => {
    if (!versions.has(seed)) {
      if (versions.size === mostVersionsKept) versions.delete(versions.keys().next().value!);
      versions.set(seed, make(seed));
    }
    return versions.get(seed)!;
  };
}

const keys = new WeakMap<readonly Item[], Key>();

/** Runs the engine once for each version. */
export function keyOf(activity: Activity, seed: number): Key {
  const items = activity.items(seed);
  if (!keys.has(items)) {
    const solved = items.flatMap(({ question, solve }) => (solve ? [[question.id, solve()]] : []));
    keys.set(items, Object.fromEntries(solved));
  }
  return keys.get(items)!;
}
