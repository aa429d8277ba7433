/** The budget stays a small integer, which a JavaScript engine stores without allocating. */
const MOST = 0x1fffffff;

/** The work left before a run must yield, in units of roughly one pair test, or 20 ns. */
export class Budget {
  left = 0;

  grant(units: number): void {
    this.left = Math.ceil(Math.min(units, MOST));
  }

  exhaust(): void {
    this.left = -MOST;
  }
}
