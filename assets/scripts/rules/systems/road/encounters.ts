// A stage as an encounter.
import { DataTable } from '../../../data/DataTable';
import type { EnemyId } from '../../../data/enemies';
import { USUAL_RULES, type FightRules } from '../../../data/fightRules';
import { BATTLE } from '../../../data/tuning';
import { bossEncounter, breedOf, type Encounter } from '../../combat';
import { LAST_STAGE, listOf, stageAt, type Road, type Stage } from '../../core';

export function enemyInSlot(stage: Stage, slot: number): EnemyId {
  return slot < stage.packSize ? stage.enemy : stage.level.enemies[0];
}

/** A pack shares the stage's HP. */
function encounterOf(stage: Stage, rules: FightRules): Encounter {
  const { hp, attack, defence, packSize, chapter } = stage;
  const enemy = DataTable.enemies[stage.enemy];
  if (stage.boss) {
    return bossEncounter({
      enemy,
      minion: DataTable.enemies[enemyInSlot(stage, 1)],
      hp,
      attack,
      defence,
      chapter,
      rules,
    });
  }
  const breed = breedOf(enemy, attack, defence, packSize);
  return {
    foes: listOf(packSize, (slot) => ({ breed, maxHp: Math.floor(hp / packSize) + (slot === 0 ? hp % packSize : 0) })),
    hp,
    boss: false,
    minion: breed,
    limitMs: BATTLE.limitMs,
    chapter,
    rules,
    bossRules: [],
    terms: undefined,
  };
}

const TERMS = 4;
/** Built once for each stage and terms, since farming starts thousands of fights in a moment. */
const built = new Array<Encounter | undefined>((LAST_STAGE + 1) * TERMS);

/**
 * Each try at a wall gets a full gourd, whatever the farming between has drunk.
 * A boss that has never been beaten cannot be made a sheep, or that would skip every wall.
 */
export function stageEncounter(road: Road, id: number): Encounter {
  const fillsGourd = road.wall !== null && id === road.stage;
  const bossCanBeSheep = id <= road.highestStage;
  const key = id * TERMS + (fillsGourd ? 2 : 0) + (bossCanBeSheep ? 1 : 0);
  return built[key] ?? (built[key] = encounterOf(stageAt(id), { ...USUAL_RULES, fillsGourd, bossCanBeSheep }));
}
