import { HYBRIDS } from '../../../assets/scripts/data/beasts/breeding';
import { ENCOUNTER_IDS } from '../../../assets/scripts/data/duel/encounters';
import { ENEMY_IDS } from '../../../assets/scripts/data/enemies';
import { ITEM_IDS } from '../../../assets/scripts/data/items';
import { REGION_IDS } from '../../../assets/scripts/data/regions';
import { DIRECTIONS } from '../../../assets/scripts/data/story/directions';
import { PLACES } from '../../../assets/scripts/data/story/maps';
import { TALENTS, type TalentId } from '../../../assets/scripts/data/talents';
import { RECIPES } from '../../../assets/scripts/data/trade/recipes';
import { SPECIES_IDS } from '../../../assets/scripts/data/wilds/species';
import { itemSources, lootTable } from '../../../assets/scripts/rules/systems/trade';
import { homeOf } from '../../../assets/scripts/rules/systems/wilds';
import { allStages } from '../tables/road';
import { eachRow, type Case, type Check } from './check';

function canBeLearnt(id: TalentId, waiting: readonly TalentId[] = []): boolean {
  if (!(id in TALENTS) || waiting.includes(id)) return false;
  const { needs } = TALENTS[id];
  return needs.every((need) => canBeLearnt(need, [...waiting, id]));
}

export const REACH_CHECKS: Check[] = [
  {
    id: 'item-sources',
    rule: ['每件物品都有出处', 'Each item can be obtained'],
    cases: () => ITEM_IDS.map((id) => [`items.${id}`, itemSources(id).length > 0]),
  },
  {
    id: 'recipe-materials',
    rule: ['配方的材料在该地区之前已有掉落', 'A recipe’s materials have dropped by its region'],
    cases: () =>
      eachRow('recipes', RECIPES, (where, { region, materials }) => {
        const passed = REGION_IDS.slice(0, REGION_IDS.indexOf(region) + 1);
        const dropped = passed.flatMap((id) => lootTable(id, false).all.map(({ item }) => item));
        return materials.map(({ item }): Case => [`${where} → ${item}`, dropped.includes(item)]);
      }),
  },
  {
    id: 'enemies-met',
    rule: ['每个敌人都在路上', 'Each enemy is on the road'],
    cases() {
      const met = new Set(allStages().map(({ enemy }) => enemy));
      return ENEMY_IDS.map((id) => [`enemies.${id}`, met.has(id)]);
    },
  },
  {
    id: 'encounters-met',
    rule: ['每场遭遇都出现在故事里', 'Each encounter is met in the story'],
    cases() {
      const met = new Set([
        ...Object.values(PLACES).flatMap(({ prowlers = [] }) => prowlers),
        ...Object.values(DIRECTIONS).map(({ fight }) => fight?.encounter),
      ]);
      return ENCOUNTER_IDS.map((id) => [`encounters.${id}`, met.has(id)]);
    },
  },
  {
    id: 'beast-dens',
    rule: ['每种灵兽都有巢穴，或育种可得', 'Each beast has a den, or can be bred'],
    cases: () => SPECIES_IDS.map((id) => [`beasts.${id}`, Boolean(homeOf(id)) || id in HYBRIDS]),
  },
  {
    id: 'talent-paths',
    rule: ['每个天赋都学得到', 'Each talent can be learnt'],
    cases: () => (Object.keys(TALENTS) as TalentId[]).map((id) => [`talents.${id}`, canBeLearnt(id)]),
  },
];
