// A rate limit: a bucket that is spent by use and refills steadily, up to a burst.

export class TokenBucket {
  private readonly burst: number;
  private readonly perMs: number;
  private left: number;
  private countedAtMs = 0;

  constructor(burst: number, perSecond: number) {
    this.burst = burst;
    this.perMs = perSecond / 1000;
    this.left = burst;
  }

  private leftAt(nowMs: number): number {
    return Math.min(this.burst, this.left + (nowMs - this.countedAtMs) * this.perMs);
  }

  /** Returns false, and spends nothing, if too little is left. */
  spend(nowMs: number, cost = 1): boolean {
    this.left = this.leftAt(nowMs);
    this.countedAtMs = nowMs;
    if (this.left < cost) return false;
    this.left -= cost;
    return true;
  }

  /** For a cost that is known only afterwards. It can leave a debt, which has to refill first. */
  charge(nowMs: number, cost: number): void {
    this.left = this.leftAt(nowMs) - cost;
    this.countedAtMs = nowMs;
  }

  has(nowMs: number, cost = 1): boolean {
    return this.leftAt(nowMs) >= cost;
  }
}
