import { throwDice } from '../random';
import type { Arena } from './arena';
import { countStanding, type Combatant } from './combatants';

function taunter(side: readonly Combatant[], now: number): Combatant | undefined {
  for (let slot = 0; slot < side.length; slot++) {
    if (side[slot].statuses.taunt.endsAt > now && side[slot].hp > 0) return side[slot];
  }
}

function firstEnemy({ enemies, stage }: Arena): Combatant | undefined {
  for (let slot = stage.boss ? 1 : 0; slot < enemies.length; slot++) if (enemies[slot].hp > 0) return enemies[slot];
  return enemies[0].hp > 0 ? enemies[0] : undefined;
}

function anyHero(arena: Arena, fallen: Combatant | undefined): Combatant | undefined {
  const { heroes } = arena;
  let skip = Math.floor(throwDice(arena) * (countStanding(heroes) + (fallen ? 1 : 0)));
  for (let slot = 0; slot < heroes.length; slot++) {
    const hero = heroes[slot];
    if (hero.hp === 0 && hero !== fallen) continue;
    if (skip === 0) return hero;
    skip -= 1;
  }
}

/** Heroes gang up on whoever taunts, or else on the first enemy standing, minions first. */
export function pickEnemy(arena: Arena): Combatant | undefined {
  const { enemies } = arena;
  if (enemies.length === 1 && enemies[0].hp > 0) return enemies[0];
  return taunter(enemies, arena.now) ?? firstEnemy(arena);
}

/** Enemies pick whoever taunts, or else any hero. `fallen` is one who may be picked although he is down. */
export function pickHero(arena: Arena, fallen?: Combatant): Combatant | undefined {
  return taunter(arena.heroes, arena.now) ?? anyHero(arena, fallen);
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
