import type { Combatant } from '../arena/combatants';

/** The leader as the battle sees him; nothing, for a party without him. */
export function leaderOf<Hero extends Combatant>({ heroes }: { readonly heroes: readonly Hero[] }): Hero | undefined {
  return heroes.length > 0 && heroes[0].leads ? heroes[0] : undefined;
}
