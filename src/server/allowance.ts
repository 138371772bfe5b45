/** A quantity of which only so much may be in use at once. */
export class Allowance {
  private used = 0;

  constructor(private readonly most: number) {}

  get idle(): boolean {
    return this.used === 0;
  }

  /** The way to give it back, which counts once however often it is called; null if there is not that much left. */
  take(amount = 1): (() => void) | null {
    if (this.used + amount > this.most) return null;
    this.used += amount;
    let owed = amount;
    return () => {
      this.used -= owed;
      owed = 0;
    };
  }
}
