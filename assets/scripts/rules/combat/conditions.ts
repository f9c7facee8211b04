import type { Condition } from '../../data/effects';
import type { StatusId } from '../../data/statuses';
import { comesOff } from '../core';
import type { Arena, Combatant } from './arena';
import { alliesOf, countStanding, foesOf, packHp } from './combatants';
import type { Passive } from './moves';
import { hasStatus } from './statuses';

export function isBelow({ hp, maxHp }: Combatant, hpPercent: number): boolean {
  return hp * 100 < maxHp * hpPercent && hp > 0;
}

function anyBelow(side: readonly Combatant[], hpPercent: number): boolean {
  for (let slot = 0; slot < side.length; slot++) if (isBelow(side[slot], hpPercent)) return true;
  return false;
}

/** A boss's pack is its minions. */
function isPackAbove({ enemies, encounter }: Arena, hpPercent: number): boolean {
  let standing = 0;
  let hp = 0;
  let maxHp = 0;
  for (let slot = encounter.boss ? 1 : 0; slot < enemies.length; slot++) {
    if (enemies[slot].hp > 0) standing += 1;
    hp += enemies[slot].hp;
    maxHp += enemies[slot].maxHp;
  }
  return standing > 1 && hp * 100 > maxHp * hpPercent;
}

function anyHas(side: readonly Combatant[], id: StatusId, at: number): boolean {
  for (let slot = 0; slot < side.length; slot++)
    if (side[slot].hp > 0 && hasStatus(side[slot].statuses, id, at)) return true;
  return false;
}

/** It is checked only when something happens, so mere time may end a condition but must never bring one about. */
export function holds(arena: Arena, owner: Combatant, condition: Condition, at: number, foe?: Combatant): boolean {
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
      return isPackAbove(arena, condition.hpPercent);
    case 'no_boss_below':
      return !encounter.boss || packHp(arena) * 100 > encounter.hp * condition.hpPercent;
    case 'self_has':
      return hasStatus(owner.statuses, condition.status, at);
    case 'foe_has':
      return foe ? hasStatus(foe.statuses, condition.status, at) : anyHas(foesOf(arena, owner), condition.status, at);
    case 'minions':
      return countStanding(arena.enemies) > 1;
    case 'foe_unshielded':
      return foe?.shield === 0;
    case 'advantage':
      return owner.beats === foesOf(arena, owner)[0].element;
  }
}

/** Whether a passive whose occasion has come goes off. */
export function isDue(arena: Arena, owner: Combatant, passive: Passive, foe?: Combatant): boolean {
  const { everyMs, when, unless, chancePercent } = passive;
  const { now } = arena;
  if (everyMs !== undefined && now % everyMs !== 0) return false;
  if (when !== undefined && !holds(arena, owner, when, now, foe)) return false;
  if (unless !== undefined && holds(arena, owner, unless, now, foe)) return false;
  return chancePercent === undefined || comesOff(arena.dice, chancePercent);
}
