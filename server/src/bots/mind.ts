// A bot's thinking, done a little at a time so that a room can share one budget among its bots.
import type { Cell } from '@deerwood/shared/life/cells';

/** One short piece of thinking. A cell-step is the work of running one cell for one generation. */
interface Effort {
  cellSteps: number;
  /** Replaces the best idea so far. */
  idea?: Cell[];
}

/** It may be cut off after any effort, and its last idea is then played. The round moves on between efforts. */
export type Thought = Generator<Effort, void>;

export class Mind {
  /** The best that the present thought has come up with. */
  idea: Cell[] | undefined;
  private thought: Thought | undefined;

  get thinking(): boolean {
    return this.thought !== undefined;
  }

  /** Drops the thought before, and its idea. Without a new one, the mind rests. */
  begin(thought?: Thought): void {
    this.thought = thought;
    this.idea = undefined;
  }

  /** Makes one more effort, and returns the cell-steps that it took. Pre: it is thinking. */
  ponder(): number {
    const effort = this.thought!.next();
    if (effort.done) this.thought = undefined;
    this.idea = effort.value?.idea ?? this.idea;
    return effort.value?.cellSteps ?? 0;
  }
}
