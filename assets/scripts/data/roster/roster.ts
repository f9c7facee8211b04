import type { Hero } from '../heroes';

/** Checks each row against `Hero`, and keeps the ids as a type. */
export function roster<Id extends string>(rows: Record<Id, Hero>): Record<Id, Hero> {
  return rows;
}
