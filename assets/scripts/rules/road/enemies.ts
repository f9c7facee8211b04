// The other side of a fight: the stage's own enemies, and after them any minions that a boss has called.
import { DataTable } from '../../data/DataTable';
import type { EnemyId } from '../../data/enemies';
import { SHEEP } from '../../data/leader';
import { BATTLE } from '../../data/tuning';
import type { Game } from '../game';
import { sumBonuses } from '../heroes/perks';
import { strikeMs } from '../heroes/profile';
import { percentOf } from '../percent';
import type { EnemyBody, Fight } from '../state';
import type { Fighter } from './fighters';
import { stageAt, type Stage } from './stages';

const NO_BONUSES = sumBonuses([]);

export function enemyInSlot(stage: Stage, slot: number): EnemyId {
  return slot < stage.packSize ? stage.enemy : stage.level.enemies[0];
}

/** No enemy is born with so little HP, so its saved body is all the record that a sheep needs. */
export function isSheep({ maxHp }: Pick<Fighter, 'maxHp'>): boolean {
  return maxHp === SHEEP.hp;
}

function enemyBody(id: EnemyId, maxHp: number, turn: number, now: number): EnemyBody {
  const enemy = DataTable.enemies[id];
  const skillAt = now + (enemy.trick?.firstAfterMs ?? 0);
  return { hp: maxHp, maxHp, shield: 0, strikeAt: now + strikeMs(enemy) * turn, statuses: [], skillAt };
}

/** A pack shares the stage's HP, and takes turns, so that it strikes as often as one of its kind alone would. */
export function enemyBodies({ enemy, hp, packSize }: Stage, now: number): EnemyBody[] {
  const bodies: EnemyBody[] = [];
  for (let slot = 0; slot < packSize; slot++) {
    bodies.push(enemyBody(enemy, Math.floor(hp / packSize) + (slot === 0 ? hp % packSize : 0), slot + 1, now));
  }
  return bodies;
}

export function enemyFighters(fight: Fight): Fighter[] {
  const stage = stageAt(fight.stage);
  return fight.enemies.map((body, slot) => {
    const { element, attackSpeed, trick, effects = [] } = DataTable.enemies[enemyInSlot(stage, slot)];
    const minion = slot >= stage.packSize;
    const fighter: Fighter = {
      element,
      maxHp: body.maxHp,
      attack: minion ? percentOf(stage.attack, BATTLE.minionAttackPercent) : stage.attack,
      defence: stage.defence,
      attackSpeed: attackSpeed / stage.packSize,
      critChancePercent: 0,
      critPercent: 100,
      skillBonusPercent: 0,
      skill: trick,
      effects,
      bonuses: NO_BONUSES,
      side: 'enemies',
      slot,
      body,
      cooldown: body,
    };
    return isSheep(body) ? { ...fighter, attack: SHEEP.attack, skill: undefined, effects: [] } : fighter;
  });
}

/** Takes the first minion's place that is free, if there is one. */
export function summon(game: Game, hpPercent: number): void {
  const { fight, now } = game.state;
  const stage = stageAt(fight.stage);
  let slot = stage.packSize;
  while (slot < fight.enemies.length && fight.enemies[slot].hp > 0) slot += 1;
  if (slot >= stage.packSize + BATTLE.mostMinions) return;

  fight.enemies[slot] = enemyBody(enemyInSlot(stage, slot), Math.max(percentOf(stage.hp, hpPercent), 1), 1, now);
  game.enemies[slot] = enemyFighters(fight)[slot];
  game.emit?.({ type: 'Summoned', slot });
}
