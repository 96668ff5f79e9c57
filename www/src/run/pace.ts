export interface Jobs {
  done: number;
  total: number;
  /** Those of `done` that an earlier run had finished. */
  resumed: number;
  secondsLeft?: number;
  stage?: string;
}

/** Workers start together, so the first few jobs say little about the pace. */
const FEWEST_TIMED = 4;

/** Estimates the time left from the jobs finished since it was made. */
export class Pace {
  readonly #began = performance.now();

  constructor(
    private readonly resumed: number,
    readonly stage?: string,
  ) {}

  at(done: number, total: number): Jobs {
    const { resumed, stage } = this;
    const timed = done - resumed;
    const seconds = (performance.now() - this.#began) / 1000;
    const secondsLeft = timed < FEWEST_TIMED ? undefined : (seconds / timed) * (total - done);
    return { done, total, resumed, secondsLeft, stage };
  }
}
