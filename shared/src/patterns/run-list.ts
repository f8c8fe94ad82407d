// Gathers a pattern's runs. A large file has millions, and 16-bit numbers take a quarter of a plain array's memory.

/**
 * x, y and length of each unbroken row of deer, in reading order.
 * Six characters of RLE can mean 4,096 deer, so a list of cells could be vastly bigger than its file.
 */
export type Runs = Int16Array;

export class RunList {
  private numbers = new Int16Array(3 * 8);
  private used = 0;
  /** A run that starts here only lengthens the last one. */
  private nextX = -1;
  private lastY = -1;

  /** Pre: the run comes after all the others in reading order, and lies within the largest forest. */
  add(x: number, y: number, length = 1): void {
    if (this.used === this.numbers.length) this.grow();
    const { numbers, used } = this;
    if (x === this.nextX && y === this.lastY) numbers[used - 1]! += length;
    else {
      numbers[used] = x;
      numbers[used + 1] = y;
      numbers[used + 2] = length;
      this.used = used + 3;
    }
    this.nextX = x + length;
    this.lastY = y;
  }

  finish(): Runs {
    return this.numbers.subarray(0, this.used);
  }

  private grow(): void {
    const larger = new Int16Array(2 * this.used);
    larger.set(this.numbers);
    this.numbers = larger;
  }
}
