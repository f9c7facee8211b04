import type { Arena, Combatant } from './arena';
import { countStanding } from './combatants';
import { endOf } from './statuses';

/** After any change that could make a combatant's taunts last longer. */
export function noteTaunts(arena: Arena, { statuses }: Combatant): void {
  arena.tauntsEndAt = Math.max(arena.tauntsEndAt, endOf(statuses.taunts));
}

function taunter(side: readonly Combatant[], now: number): Combatant | undefined {
  for (let slot = 0; slot < side.length; slot++) {
    if (endOf(side[slot].statuses.taunts) > now && side[slot].hp > 0) return side[slot];
  }
}

function firstEnemy({ enemies, encounter }: Arena): Combatant | undefined {
  for (let slot = encounter.boss ? 1 : 0; slot < enemies.length; slot++) if (enemies[slot].hp > 0) return enemies[slot];
  return enemies[0].hp > 0 ? enemies[0] : undefined;
}

function isInReach({ hp, ways }: Combatant, lyingToo: boolean): boolean {
  return hp > 0 || (lyingToo && ways?.fellAt() !== undefined);
}

function anyHero({ heroes, dice }: Arena, lyingToo: boolean): Combatant | undefined {
  let count = 0;
  for (let slot = 0; slot < heroes.length; slot++) if (isInReach(heroes[slot], lyingToo)) count += 1;
  let skip = Math.floor(dice.roll() * count);
  if (count === heroes.length) return heroes[skip];
  for (let slot = 0; slot < heroes.length; slot++) {
    if (!isInReach(heroes[slot], lyingToo)) continue;
    if (skip === 0) return heroes[slot];
    skip -= 1;
  }
}

/** Heroes gang up on whoever taunts, or else on the first enemy standing, minions first. */
export function pickEnemy(arena: Arena): Combatant | undefined {
  const { enemies } = arena;
  if (enemies.length === 1 && enemies[0].hp > 0) return enemies[0];
  return (arena.tauntsEndAt > arena.now ? taunter(enemies, arena.now) : undefined) ?? firstEnemy(arena);
}

/** Enemies pick whoever taunts, or else any hero. Only a strike is aimed at one who lies where he fell. */
export function pickHero(arena: Arena, lyingToo: boolean): Combatant | undefined {
  return (arena.tauntsEndAt > arena.now ? taunter(arena.heroes, arena.now) : undefined) ?? anyHero(arena, lyingToo);
}

export function standing(side: readonly Combatant[]): readonly Combatant[] {
  return countStanding(side) === side.length ? side : side.filter(({ hp }) => hp > 0);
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
