import { BUILDINGS } from '../../../assets/scripts/data/base/buildings';
import { ORDERS } from '../../../assets/scripts/data/base/caravans';
import { CRAFTS } from '../../../assets/scripts/data/base/crafts';
import { HALLS } from '../../../assets/scripts/data/base/pagoda';
import { DRILL, JOBS } from '../../../assets/scripts/data/base/rates';
import { TECH_COSTS } from '../../../assets/scripts/data/base/techs';
import { OFFERING } from '../../../assets/scripts/data/base/weathers';
import { BREEDING } from '../../../assets/scripts/data/beasts/breeding';
import type { Stack } from '../../../assets/scripts/data/items';
import { SPOTS } from '../../../assets/scripts/data/story/maps';
import { QUESTS } from '../../../assets/scripts/data/story/quests';
import type { Reward } from '../../../assets/scripts/data/story/reward';
import { RECIPES } from '../../../assets/scripts/data/trade/recipes';
import { HAUNTS } from '../../../assets/scripts/data/wilds/haunts';
import { LANDS } from '../../../assets/scripts/data/wilds/lands';
import { eachRow } from './check';

interface PlacedStack {
  where: string;
  item: string;
  count: number;
}

function placed(where: string, stacks: readonly Stack[]): PlacedStack[] {
  return stacks.map(({ item, count }) => ({ where, item, count }));
}

function paid(where: string, { items = {} }: Reward): PlacedStack[] {
  return Object.entries(items).map(([item, count]) => ({ where, item, count }));
}

/** Every price, prize and errand that is counted in items. */
export function allStacks(): PlacedStack[] {
  return [
    ...eachRow('recipes', RECIPES, (where, { materials }) => placed(where, materials)),
    ...eachRow('crafts', CRAFTS, (where, { cost }) => placed(where, cost)),
    ...eachRow('jobs', JOBS, (where, { inputs }) => placed(where, inputs)),
    ...eachRow('buildings', BUILDINGS, (where, { costs }) => placed(where, costs.flat())),
    ...eachRow('techs', TECH_COSTS, placed),
    ...eachRow('orders', ORDERS, (where, { goods, pay }) => placed(where, [...goods, ...pay])),
    ...eachRow('halls', HALLS, (where, { cost }) => placed(where, cost)),
    ...eachRow('haunts', HAUNTS, (where, { bait }) => placed(where, bait ? [bait] : [])),
    ...placed('offering', OFFERING),
    ...placed('drill', [DRILL.each, ...DRILL.perLevel]),
    ...placed('breeding', BREEDING.cost),
    ...eachRow('lands', LANDS, (where, { chests }) => placed(where, Object.values(chests))),
    ...eachRow('quests', QUESTS, (where, { reward }) => paid(where, reward)),
    ...eachRow('quests', QUESTS, (where, { goal }) => placed(where, goal.kind === 'collect' ? [goal] : [])),
    ...eachRow('spots', SPOTS, (where, spot) => paid(where, 'holds' in spot ? spot.holds : {})),
  ];
}
