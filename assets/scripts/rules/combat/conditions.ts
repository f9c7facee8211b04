import type { Condition } from '../../data/effects';
import type { Arena, Combatant } from './arena';
import { alliesOf, countStanding, foesOf, packHp } from './combatants';

export function isBelow({ hp, maxHp }: Combatant, hpPercent: number): boolean {
  return hp * 100 < maxHp * hpPercent && hp > 0;
}

function anyBelow(side: readonly Combatant[], hpPercent: number): boolean {
  for (let slot = 0; slot < side.length; slot++) if (isBelow(side[slot], hpPercent)) return true;
  return false;
}

/** A condition may read HP but never the time: it is checked only when something happens. */
export function holds(arena: Arena, owner: Combatant, condition: Condition): boolean {
  const { encounter } = arena;
  switch (condition.if) {
    case 'always':
      return true;
    case 'boss':
      return encounter.boss;
    case 'self_below':
      return isBelow(owner, condition.hpPercent);
    case 'ally_below':
      return anyBelow(alliesOf(arena, owner), condition.hpPercent);
    case 'foe_below':
      return anyBelow(foesOf(arena, owner), condition.hpPercent);
    case 'pack_above':
      return countStanding(arena.enemies) > 1 && packHp(arena) * 100 > encounter.hp * condition.hpPercent;
    case 'no_boss_below':
      return !encounter.boss || packHp(arena) * 100 > encounter.hp * condition.hpPercent;
  }
}
