// A stage as an encounter.
import { DataTable } from '../../../data/DataTable';
import type { EnemyId } from '../../../data/enemies';
import { USUAL_RULES, type FightRules } from '../../../data/fightRules';
import type { LifeRules } from '../../../data/lifeRules';
import { bossEncounter, breedOf, type Encounter } from '../../combat';
import { listOf, percentOf, stageAt, type Road, type Stage } from '../../core';
import type { Life } from '../../party';

export function enemyInSlot(stage: Stage, slot: number): EnemyId {
  return slot < stage.packSize ? stage.enemy : stage.level.enemies[0];
}

/** A great amount would not come back whole from being multiplied and divided by a hundred. */
function scaled(amount: number, percent: number): number {
  return percent === 100 ? amount : percentOf(amount, percent);
}

/** A pack shares the stage's HP. */
function encounterOf(stage: Stage, rules: FightRules, life: LifeRules): Encounter {
  const { defence, packSize, chapter } = stage;
  const { limitMs } = life;
  const hp = scaled(stage.hp, stage.boss ? life.bossHpPercent : life.foeHpPercent);
  const attack = scaled(stage.attack, life.foeAttackPercent);
  const enemy = stage.kind;
  if (stage.boss) {
    return bossEncounter({
      enemy,
      minion: DataTable.enemies[enemyInSlot(stage, 1)],
      hp,
      attack,
      defence,
      chapter,
      rules,
      limitMs,
    });
  }
  const breed = breedOf(enemy, attack, defence, packSize);
  return {
    foes: listOf(packSize, (slot) => ({ breed, maxHp: Math.floor(hp / packSize) + (slot === 0 ? hp % packSize : 0) })),
    hp,
    boss: false,
    minion: breed,
    limitMs,
    chapter,
    rules,
    bossRules: [],
    terms: undefined,
  };
}

const TERMS = 4;

/**
 * Each try at a wall gets a full gourd, whatever the farming between has drunk.
 * A boss that has never been beaten cannot be made a sheep, or that would skip every wall.
 */
export function stageEncounter(road: Road, life: Life, id: number): Encounter {
  const fillsGourd = road.wall !== null && id === road.stage;
  const bossCanBeSheep = id <= road.highestStage;
  const key = id * TERMS + (fillsGourd ? 2 : 0) + (bossCanBeSheep ? 1 : 0);
  let encounter = life.encounters.get(key);
  if (!encounter) {
    encounter = encounterOf(stageAt(id), { ...USUAL_RULES, fillsGourd, bossCanBeSheep }, life.rules);
    life.encounters.set(key, encounter);
  }
  return encounter;
}
