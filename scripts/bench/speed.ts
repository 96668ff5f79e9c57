/** What one parser costs on one treebank. */
export interface Speed {
  trainingSeconds: number;
  wordsPerSecond: number;
  peakMegabytes: number;
}

/** The median time of some runs, and the last run's result. */
export async function timed<Result>(
  runs: number,
  work: () => Result | Promise<Result>,
): Promise<{ seconds: number; result: Result }> {
  const times: number[] = [];
  for (;;) {
    const start = performance.now();
    const result = await work();
    times.push((performance.now() - start) / 1000);
    if (times.length >= runs) {
      return { seconds: times.sort((a, b) => a - b)[Math.floor(runs / 2)] ?? NaN, result };
    }
  }
}

/** Words per second, without the time that it takes to open the model. */
export async function parsingRate<Input>(
  parse: (input: Input) => unknown,
  inputs: { full: Input; empty: Input; words: number },
  runs: number,
): Promise<number> {
  const full = await timed(runs, () => parse(inputs.full));
  const empty = await timed(runs, () => parse(inputs.empty));
  return inputs.words / (full.seconds - empty.seconds);
}
