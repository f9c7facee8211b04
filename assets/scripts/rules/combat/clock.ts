// An arena counts from the start of its fight. The game's own clock soon outgrows an engine's small integers.

export interface ArenaClock {
  /** On the game's clock. Every other time in an arena is counted from it. */
  readonly startedAt: number;
  now: number;
}

/** Later than any fight lasts, and still a small integer, as `Infinity` is not. */
export const NEVER = 30_000_000;

/** All that was due before the fight is due at its start. */
export function arenaTime({ startedAt }: Pick<ArenaClock, 'startedAt'>, gameAt: number): number {
  return Math.min(Math.max(gameAt - startedAt, 0), NEVER);
}

export function gameTime({ startedAt }: ArenaClock, arenaAt: number): number {
  return startedAt + arenaAt;
}
