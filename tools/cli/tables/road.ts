import { BOSS_RULE_IDS } from '../../../assets/scripts/data/bossRules';
import { ACHIEVEMENT_IDS } from '../../../assets/scripts/data/daily/achievements';
import { DataTable } from '../../../assets/scripts/data/DataTable';
import { ENEMY_IDS } from '../../../assets/scripts/data/enemies';
import { HERO_IDS } from '../../../assets/scripts/data/heroes';
import { ITEM_IDS } from '../../../assets/scripts/data/items';
import { REGION_IDS } from '../../../assets/scripts/data/regions';
import { TALENT_IDS } from '../../../assets/scripts/data/talents';
import { translate } from '../../../assets/scripts/data/text';
import { RECIPE_IDS } from '../../../assets/scripts/data/trade/recipes';
import { LAST_STAGE, stageAt, type Stage } from '../../../assets/scripts/rules/core';
import { stageName } from '../../../assets/scripts/rules/systems/road';
import type { Row } from '../output';
import { names, stackList } from './names';

export function allStages(): Stage[] {
  return Array.from({ length: LAST_STAGE }, (_, index) => stageAt(index + 1));
}

function stageRows(): Row[] {
  return allStages().map(({ id, chapter, boss, hp, attack, gold, defence, enemy, packSize }) => {
    return { id, chapter, name: stageName('zh', id), boss, hp, attack, gold, defence, enemy, packSize };
  });
}

function heroRows(): Row[] {
  return HERO_IDS.map((id) => {
    const { rarity, element, role, base, defence, attackSpeed, joinsAtStage = null } = DataTable.heroes[id];
    return {
      id,
      ...names(`hero.${id}.name`),
      rarity,
      element,
      role,
      attack: base.attack,
      hp: base.hp,
      skill: base.skillPower,
      defence,
      attackSpeed,
      skillName: translate('zh', `hero.${id}.skill.name`),
      cooldownMs: DataTable.rarities[rarity].skillCooldownMs,
      joinsAtStage,
    };
  });
}

function enemyRows(): Row[] {
  const stages = allStages();
  return ENEMY_IDS.map((id) => {
    const { element, defence, attackSpeed } = DataTable.enemies[id];
    const [first] = stages.filter(({ enemy }) => enemy === id);
    return { id, ...names(`enemy.${id}.name`), boss: first.boss, element, defence, attackSpeed, firstStage: first.id };
  });
}

function bossRuleRows(): Row[] {
  const bosses = allStages().filter(({ boss }) => boss);
  return BOSS_RULE_IDS.map((id) => {
    const stages = bosses.filter(({ kind }) => kind.rules?.includes(id)).map((stage) => stage.id);
    const answers = DataTable.bossRules[id].answers.join(', ');
    return { id, ...names(`rule.${id}.name`), answers, stages: stages.join(', ') };
  });
}

function eastRows(): Row[] {
  return allStages().flatMap(({ id, chapter, boss, level, enemy, kind }) => {
    if (!boss || !level.leg) return [];
    const { leg, region } = level;
    return {
      id: level.id,
      ...names(`level.${level.id}.name`),
      chapter,
      leg,
      region,
      boss: enemy,
      stage: id,
      rules: (kind.rules ?? []).join(', '),
    };
  });
}

function itemRows(): Row[] {
  return ITEM_IDS.map((id) => {
    const item = DataTable.items[id];
    const { type, rarity, value } = item;
    const set = 'set' in item ? item.set : undefined;
    return { id, ...names(`item.${id}.name`), type, rarity, value, set: set ?? null, unique: 'unique' in item };
  });
}

function setRows(): Row[] {
  return REGION_IDS.map((id) => {
    const pieces = itemRows().filter(({ set }) => set === id).length;
    return { id, ...names(`set.${id}.name`), pieces, steps: DataTable.sets[id].steps.length };
  });
}

function recipeRows(): Row[] {
  return RECIPE_IDS.map((id) => {
    const { region, gold, makes, materials } = DataTable.recipes[id];
    return { id, ...names(`item.${id}.name`), region, gold, makes, materials: stackList(materials) };
  });
}

function talentRows(): Row[] {
  return TALENT_IDS.map((id) => {
    const { branch, tier, needs } = DataTable.talents[id];
    return { id, ...names(`talent.${id}.name`), branch, tier, needs: needs.join(', ') };
  });
}

function achievementRows(): Row[] {
  return ACHIEVEMENT_IDS.map((id) => {
    const { family, tier, goal } = DataTable.achievements[id];
    return { id, ...names(`achievement.${id}.name`), family, tier, goal };
  });
}

export const ROAD_TABLES = [
  { name: 'stages', description: 'every stage of the road', rows: stageRows },
  { name: 'east', description: "every chapter of the road east, and its boss's rules", rows: eastRows },
  { name: 'heroes', description: 'every hero, at training level 1', rows: heroRows },
  { name: 'enemies', description: 'every enemy and boss', rows: enemyRows },
  { name: 'boss-rules', description: 'every rule of a boss, and the heroes who answer it', rows: bossRuleRows },
  { name: 'items', description: 'every item', rows: itemRows },
  { name: 'sets', description: 'every set of gear', rows: setRows },
  { name: 'recipes', description: "the forge's recipes", rows: recipeRows },
  { name: 'talents', description: "the leader's talents", rows: talentRows },
  { name: 'achievements', description: 'every achievement', rows: achievementRows },
];
