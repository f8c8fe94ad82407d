// Gathers writes that arrive close together into one commit, since waiting for the disk is most of what a commit costs.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

/** From the start of one commit to that of the next. Longer costs less work, and keeps a placement waiting longer. */
const leastIntervalMs = 50;
const largestGroup = 500;
const releasedAtOnce = 4;

interface Waiting<Write, Outcome> {
  write: Write;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

export interface Committer<Write, Outcome> {
  /** All or nothing. Returns an outcome for each write, in order. */
  commit(writes: Write[]): Promise<Outcome[]>;
  /** Whether one write may have spoilt its group, so that the others should be tried without it. */
  isDamage(error: unknown): boolean;
}

/** A room sends its frame as soon as it hears. Between a few of those, ticks that have come due get their turn. */
async function release<Write, Outcome>(group: Waiting<Write, Outcome>[], outcomes: Outcome[]): Promise<void> {
  for (const [i, { resolve }] of group.entries()) {
    if (i > 0 && i % releasedAtOnce === 0) await nextTurn();
    resolve(outcomes[i]!);
  }
}

export class GroupCommit<Write, Outcome> {
  private readonly waiting: Waiting<Write, Outcome>[] = [];
  private readonly committer: Committer<Write, Outcome>;
  private working: Promise<void> | undefined;

  constructor(committer: Committer<Write, Outcome>) {
    this.committer = committer;
  }

  /** A write that finds nothing going on is committed at once. */
  add(write: Write): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ write, resolve, reject });
      this.working ??= this.work();
    });
  }

  async finish(): Promise<void> {
    await this.working;
  }

  private async work(): Promise<void> {
    while (this.waiting.length > 0) {
      // A commit that was held up is followed at once, so that the rooms can catch up.
      const interval = sleep(leastIntervalMs);
      await this.settle(this.waiting.splice(0, largestGroup));
      if (this.waiting.length < largestGroup) await interval;
    }
    this.working = undefined;
  }

  private async settle(group: Waiting<Write, Outcome>[]): Promise<void> {
    try {
      const outcomes = await this.committer.commit(group.map(({ write }) => write));
      void release(group, outcomes);
    } catch (error) {
      if (group.length > 1 && this.committer.isDamage(error)) {
        await this.settle(group.slice(0, group.length >> 1));
        await this.settle(group.slice(group.length >> 1));
      } else {
        for (const { reject } of group) reject(error);
      }
    }
  }
}
