/** Counts the requests being held, and makes those beyond the slots wait their turn. */
export class Gate {
  private readonly running = new Set<() => void>();
  private readonly waiting = new Set<() => void>();

  constructor(private readonly slots: () => number) {}

  get held(): number {
    return this.running.size + this.waiting.size;
  }

  /** `leave` may be called more than once, and before the turn has come. */
  enter(): { turn: Promise<void>; leave: () => void } {
    let start!: () => void;
    const turn = new Promise<void>((resolve) => (start = resolve));
    this.waiting.add(start);
    this.advance();
    const leave = (): void => {
      this.waiting.delete(start);
      this.running.delete(start);
      this.advance();
    };
    return { turn, leave };
  }

  private advance(): void {
    for (const start of this.waiting) {
      if (this.running.size >= this.slots()) return;
      this.waiting.delete(start);
      this.running.add(start);
      start();
    }
  }
}
