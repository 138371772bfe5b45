import { Bench } from 'tinybench';

const ROUNDS = 7;

/**
 * The seconds that one call of each job takes: the median of its best round. Jobs take turns, so that a busy
 * spell falls on all. Time `batch` calls at once if one is too short for the clock.
 */
export function race<Name extends string>(
  jobs: Record<Name, () => unknown>,
  batch = 1,
): Record<Name, number> {
  const best = {} as Record<Name, number>;
  // Results are kept, so that the compiler cannot drop the work.
  const results = new Array<unknown>(batch);
  for (let round = 0; round < ROUNDS; round++) {
    const bench = new Bench({ time: 150, iterations: 5, warmupTime: 50, warmupIterations: 1, throws: true });
    for (const [name, job] of Object.entries<() => unknown>(jobs)) {
      const calls = () => {
        for (let call = 0; call < batch; call++) results[call] = job();
      };
      bench.add(name, calls, { async: false });
    }
    for (const { name, result } of bench.runSync()) {
      if (result.state !== 'completed') throw new Error(`${name} ended as ${result.state}`);
      best[name as Name] = Math.min(best[name as Name] ?? Infinity, result.latency.p50 / 1000 / batch);
    }
  }
  return best;
}
