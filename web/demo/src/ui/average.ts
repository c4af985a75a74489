const WINDOW = 20;

/** The mean of the last few samples. Browsers round their clocks, so one sample of a short time says little. */
export class Average {
  private readonly samples: number[] = [];

  /** 0 before the first sample. */
  get value(): number {
    return this.samples.reduce((sum, sample) => sum + sample, 0) / (this.samples.length || 1);
  }

  add(sample: number): void {
    if (this.samples.push(sample) > WINDOW) this.samples.shift();
  }

  reset(): void {
    this.samples.length = 0;
  }
}
