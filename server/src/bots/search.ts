// A bot's search for a move, done in small steps so that a room can share one budget among its bots.
import type { Cell } from '@deerwood/shared/life/cells';

/** A cell-step is the work of running one cell for one generation. */
interface SearchStep {
  cellSteps: number;
  /** Replaces the best move so far. */
  best?: Cell[];
}

/** It may be cut off after any step, and its best move is then played. The round moves on between steps. */
export type Search = Generator<SearchStep, void>;

export class Searcher {
  best: Cell[] | undefined;
  private search: Search | undefined;

  get isSearching(): boolean {
    return this.search !== undefined;
  }

  /** Drops the search before, and what it found. */
  begin(search?: Search): void {
    this.search = search;
    this.best = undefined;
  }

  /** Takes one more step of a search that is under way, and returns its cost in cell-steps. */
  advance(): number {
    const step = this.search!.next();
    if (step.done) this.search = undefined;
    this.best = step.value?.best ?? this.best;
    return step.value?.cellSteps ?? 0;
  }
}
