import { BATTLE } from '../../data/tuning';
import { percentOf } from '../percent';
import { enemyFighter, minionBody } from '../road/enemies';
import type { EnemyBody } from '../state';
import type { Arena } from './arena';
import { gameTime } from './clock';
import { liftFighter, type Combatant } from './combatants';
import { plan } from './turns';

/** Puts a new enemy into the fight, in place of whoever had the slot. */
export function bringIn(arena: Arena, slot: number, body: EnemyBody): Combatant {
  const { game } = arena;
  game.state.fight.enemies[slot] = body;
  const newcomer = enemyFighter(game, slot);
  game.enemies[slot] = newcomer;
  liftFighter(arena, newcomer);
  plan(arena, newcomer);
  return newcomer;
}

/** Takes the first minion's place that is free, if there is one. */
export function summon(arena: Arena, hpPercent: number): void {
  const { stage, enemies } = arena;
  let slot = stage.packSize;
  while (slot < enemies.length && enemies[slot].hp > 0) slot += 1;
  if (slot >= stage.packSize + BATTLE.mostMinions) return;

  bringIn(arena, slot, minionBody(stage, Math.max(percentOf(stage.hp, hpPercent), 1), gameTime(arena, arena.now)));
  arena.emit?.({ type: 'Summoned', slot });
}
