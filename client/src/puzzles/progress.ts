// How far this browser's owner has come on the trail. It loads no puzzle, so the profile and the opening screen can use it.

import { type Cell, cellsOf, moved } from '@deerwood/shared/life/cells';
import { makeAttempt } from '@deerwood/shared/puzzles/attempt';
import {
  type ChapterId,
  chapters,
  mostStars,
  type TrailId,
  trailIds,
} from '@deerwood/shared/puzzles/chapters';
import { computed } from '@preact/signals';
import { stored } from '../browser/storage';

interface PuzzleProgress {
  /** The most that any try has earned. */
  stars: number;
  /** The deer as they were last left, as `makeAttempt` writes them. */
  attempt: string;
}

function isProgress(value: unknown): boolean {
  const { stars, attempt } = Object(value);
  return Number.isInteger(stars) && stars >= 0 && stars <= mostStars && typeof attempt === 'string';
}

const progress = stored<Partial<Record<TrailId, PuzzleProgress>>>({
  key: 'puzzles.trail',
  version: 1,
  initial: {},
  parse: (value) =>
    Object.fromEntries(Object.entries(value as object).filter(([, each]) => isProgress(each))),
});

/** The Lab's challenges became puzzles of the same ids. Each kept a drawing of 9 × 9 cells, and whether it was solved. */
const [challengeDrawings, solvedChallenges] = ['answers', 'solved'].map((part) =>
  stored<Partial<Record<TrailId, string>>>({
    key: `lessons.challenges.${part}`,
    version: 1,
    initial: {},
    parse: Object,
  }),
);
/** Solving these asked as much as three stars do. */
const hardChallenges: readonly TrailId[] = ['six-stand-still', 'long-life'];

export function starsOf(id: TrailId): number {
  const asChallenge = solvedChallenges!.value[id] ? (hardChallenges.includes(id) ? mostStars : 1) : 0;
  return Math.max(progress.value[id]?.stars ?? 0, asChallenge);
}

/** `corner` is that of the puzzle's 9 × 9 cells, if it was a challenge. */
export const savedAttempt = (id: TrailId, corner: Cell): string =>
  progress.peek()[id]?.attempt ??
  makeAttempt([moved(cellsOf(String(challengeDrawings!.peek()[id] ?? '')), ...corner)]);

/** Stars only ever rise, whichever tab earned them. */
export function saveAttempt(id: TrailId, attempt: string, stars = 0): void {
  progress.update((latest) => ({
    ...latest,
    [id]: { attempt, stars: Math.max(stars, latest[id]?.stars ?? 0) },
  }));
}

export const trailStars = computed(() => ({
  earned: trailIds.reduce((sum, id) => sum + starsOf(id), 0),
  outOf: mostStars * trailIds.length,
}));

/** Those in which every puzzle has a star. */
export const finishedChapters = computed((): ChapterId[] =>
  chapters.filter(({ puzzles }) => puzzles.every((id) => starsOf(id) > 0)).map(({ id }) => id),
);

/** The first without a star, at `/trail/ID`. Undefined once the trail has been walked. */
export const nextPuzzle = computed(() => trailIds.find((id) => starsOf(id) === 0));
