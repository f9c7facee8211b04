import type { Arena, Combatant } from './arena';
import { foesHp } from './encounter';

export function alliesOf(arena: Arena, { side }: Combatant): readonly Combatant[] {
  return side === 'heroes' ? arena.heroes : arena.enemies;
}

export function foesOf(arena: Arena, { side }: Combatant): readonly Combatant[] {
  return side === 'heroes' ? arena.enemies : arena.heroes;
}

export function countStanding(side: readonly Combatant[]): number {
  let count = 0;
  for (let slot = 0; slot < side.length; slot++) if (side[slot].hp > 0) count += 1;
  return count;
}

/** What is left of the encounter's HP. Summoned minions are no part of it. */
export function packHp({ encounter, enemies }: Arena): number {
  return foesHp(encounter, enemies);
}
