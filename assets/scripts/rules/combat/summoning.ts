import { percentOf } from '../core';
import type { Arena, Combatant } from './arena';
import { gameTime } from './clock';
import { enemyBody, enemyFighter } from './enemies';
import { liftFighter } from './lifting';
import type { EnemyBody } from './record';
import { plan } from './turns';

/** Puts a new enemy into the fight, in place of whoever had the slot. */
export function bringIn(arena: Arena, slot: number, body: EnemyBody): Combatant {
  const { record, enemies } = arena.fight;
  const newcomer = enemyFighter(arena.encounter, body, slot);
  record.enemies[slot] = body;
  enemies[slot] = newcomer;
  liftFighter(arena, newcomer);
  plan(arena, newcomer);
  return newcomer;
}

/** Takes the first minion's place that is free, if there is one. */
export function summon(arena: Arena, hpPercent: number): void {
  const { foes, hp, minion, rules } = arena.encounter;
  const { enemies } = arena;
  let slot = foes.length;
  while (slot < enemies.length && enemies[slot].hp > 0) slot += 1;
  if (slot >= foes.length + rules.mostMinions) return;

  bringIn(arena, slot, enemyBody(minion, Math.max(percentOf(hp, hpPercent), 1), 1, gameTime(arena, arena.now)));
  arena.emit?.({ type: 'Summoned', slot });
}
