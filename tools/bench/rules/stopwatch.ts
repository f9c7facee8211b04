/**
 * The lesser of the time that passed, which other programs inflate, and the CPU time used, which the engine's own
 * compiler threads do. Neither can be less than what the work took on this thread.
 */
export function timeMs(work: () => unknown): number {
  const usage = process.cpuUsage();
  const startedAt = performance.now();
  work();
  const passedMs = performance.now() - startedAt;
  const { user, system } = process.cpuUsage(usage);
  return Math.min(passedMs, (user + system) / 1000);
}

/** The least of so many readings: noise only ever adds. */
export function best(times: number, read: () => number): number {
  return Math.min(...Array.from({ length: times }, read));
}

/** For readings that are compared. They are taken in turn, since a machine's noise comes in spells of seconds. */
export function bestOfEach<Name extends string>(
  rounds: number,
  read: () => Record<Name, number>,
): Record<Name, number> {
  return Array.from({ length: rounds }, read).reduce((least, round) => {
    for (const name in least) least[name] = Math.min(least[name], round[name]);
    return least;
  });
}
