import { BATTLE } from '../../data/tuning';
import type { Arena, Combatant } from './arena';
import { countStanding } from './combatants';
import { sumsOf } from './statuses';

/** After any change that could make a combatant's taunts last longer. */
export function noteTaunts(arena: Arena, { statuses }: Combatant): void {
  arena.tauntsEndAt = Math.max(arena.tauntsEndAt, sumsOf(statuses, arena.now).tauntsUntil);
}

function taunter(side: readonly Combatant[], now: number): Combatant | undefined {
  for (let slot = 0; slot < side.length; slot++) {
    if (sumsOf(side[slot].statuses, now).tauntsUntil > now && side[slot].hp > 0) return side[slot];
  }
}

function firstEnemy({ enemies, encounter }: Arena): Combatant | undefined {
  for (let slot = encounter.boss ? 1 : 0; slot < enemies.length; slot++) if (enemies[slot].hp > 0) return enemies[slot];
  return enemies[0].hp > 0 ? enemies[0] : undefined;
}

function isInReach({ hp, ways }: Combatant, lyingToo: boolean): boolean {
  return hp > 0 || (lyingToo && ways?.fellAt() !== undefined);
}

function weightOf(slot: number): number {
  return slot < BATTLE.frontRow ? BATTLE.frontWeight : BATTLE.backWeight;
}

/** One of the heroes from `first` on, each as likely as his row makes him. */
function anyHero({ heroes, dice }: Arena, first: number, lyingToo: boolean): Combatant | undefined {
  let total = 0;
  for (let slot = first; slot < heroes.length; slot++) if (isInReach(heroes[slot], lyingToo)) total += weightOf(slot);
  let left = Math.floor(dice.roll() * total);
  for (let slot = first; slot < heroes.length; slot++) {
    if (!isInReach(heroes[slot], lyingToo)) continue;
    left -= weightOf(slot);
    if (left < 0) return heroes[slot];
  }
}

function tauntingHero({ tauntsEndAt, now, heroes }: Arena): Combatant | undefined {
  return tauntsEndAt > now ? taunter(heroes, now) : undefined;
}

/** Heroes gang up on whoever taunts, or else on the first enemy standing, minions first. */
export function pickEnemy(arena: Arena): Combatant | undefined {
  const { enemies } = arena;
  if (enemies.length === 1 && enemies[0].hp > 0) return enemies[0];
  return (arena.tauntsEndAt > arena.now ? taunter(enemies, arena.now) : undefined) ?? firstEnemy(arena);
}

/** Enemies pick whoever taunts, or else mostly the front row. Only a strike is aimed at one who lies where he fell. */
export function pickHero(arena: Arena, lyingToo: boolean): Combatant | undefined {
  return tauntingHero(arena) ?? anyHero(arena, 0, lyingToo);
}

export function pickHeroBehind(arena: Arena): Combatant | undefined {
  return tauntingHero(arena) ?? anyHero(arena, BATTLE.frontRow, false) ?? anyHero(arena, 0, false);
}

function stands({ hp }: Combatant): boolean {
  return hp > 0;
}

export function standing(side: readonly Combatant[]): readonly Combatant[] {
  return countStanding(side) === side.length ? side : side.filter(stands);
}

/** Of those standing, the first with the smallest share of its HP left. */
export function weakest(side: readonly Combatant[]): Combatant | undefined {
  let found: Combatant | undefined;
  let least = Infinity;
  for (let slot = 0; slot < side.length; slot++) {
    const { hp, maxHp } = side[slot];
    if (hp === 0 || hp / maxHp >= least) continue;
    found = side[slot];
    least = hp / maxHp;
  }
  return found;
}
