// What an item is for in the story, the wilds or the base, read from their tables.
import { BUILDING_IDS, BUILDINGS, type BuildingId } from '../../data/base/buildings';
import { ORDER_IDS, ORDERS } from '../../data/base/caravans';
import { CRAFT_IDS, CRAFTS } from '../../data/base/crafts';
import { HALL_IDS, HALLS } from '../../data/base/pagoda';
import { DRILL, JOB_IDS, JOBS, MEALS } from '../../data/base/rates';
import { TECH_COSTS, TECH_IDS } from '../../data/base/techs';
import { OFFERING } from '../../data/base/weathers';
import { REMEDY_IDS } from '../../data/duel/remedies';
import type { ItemId, Stack } from '../../data/items';
import { AIDS } from '../../data/realms';
import { QUEST_IDS, QUESTS } from '../../data/story/quests';
import { FOOD_IDS, FOODS, ORB_IDS, ORBS, TOOLS, WEAPON_IDS, WEAPONS } from '../../data/wilds/kit';
import { NODE_IDS, NODES } from '../../data/wilds/nodes';
import { moveWords } from '../duel/words';
import { duration, listed, words } from '../text/words';

/** Wood goes into a score of things. */
const MOST_NAMES = 5;

function lineIf<Id extends ItemId>(item: ItemId, ids: readonly Id[], line: (id: Id) => string): string[] {
  return ids.filter((id) => id === item).map(line);
}

function toolLines(item: ItemId): string[] {
  return (['axe', 'pick'] as const).flatMap((kind) => {
    const grade = TOOLS[kind].findIndex((id) => id === item) + 1;
    if (grade === 0) return [];
    const yields = NODE_IDS.filter((id) => NODES[id].tool === kind && NODES[id].yields[grade] > 0).map((id) =>
      words('use.yield', {
        item: words(`item.${id}.name`),
        count: NODES[id].yields[grade],
        swings: NODES[id].swings[grade],
      }),
    );
    return [words('use.tool', { yields: listed(yields) })];
  });
}

function kitLines(item: ItemId): string[] {
  return [
    ...lineIf(item, FOOD_IDS, (id) => words('use.food', { ...FOODS[id] })),
    ...lineIf(item, ORB_IDS, (id) => words('use.orb', { times: ORBS[id].powerPercent / 100 })),
    ...lineIf(item, WEAPON_IDS, (id) => {
      const { attack, swingMs, reachTiles, sweeps } = WEAPONS[id];
      const weapon = words('use.weapon', { attack, time: duration(swingMs), reachTiles });
      return sweeps ? words('use.sweeps', { weapon }) : weapon;
    }),
    ...toolLines(item),
  ];
}

/** What these buildings take for their services. */
const FEES: Partial<Record<BuildingId, readonly Stack[]>> = {
  caravan_post: ORDER_IDS.flatMap((id) => ORDERS[id].goods),
  drill_yard: [DRILL.each, ...DRILL.perLevel],
  pagoda: HALL_IDS.flatMap((id) => HALLS[id].cost),
  rain_altar: OFFERING,
};

function baseLines(item: ItemId): string[] {
  const takes = (cost: readonly Stack[]): boolean => cost.some((stack) => stack.item === item);
  const names = [
    ...BUILDING_IDS.filter((id) => BUILDINGS[id].costs.some(takes) || takes(FEES[id] ?? [])).map((id) =>
      words(`building.${id}.name`),
    ),
    ...JOB_IDS.filter((id) => takes(JOBS[id].inputs)).map((id) => words(`item.${id}.name`)),
    ...CRAFT_IDS.filter((id) => takes(CRAFTS[id].cost)).map((id) => words(`item.${id}.name`)),
    ...TECH_IDS.filter((id) => takes(TECH_COSTS[id])).map((id) => words(`tech.${id}.name`)),
  ].filter((name, index, all) => all.indexOf(name) === index);
  const values = { names: listed(names.slice(0, MOST_NAMES)), more: names.length - MOST_NAMES };
  return [
    ...(names.length > 0 ? [words(values.more > 0 ? 'use.base_more' : 'use.base', values)] : []),
    ...(takes(MEALS) ? [words('use.feed')] : []),
    ...(AIDS.cores.items.includes(item) ? [words('use.refine')] : []),
    ...(AIDS.pills.items.includes(item) ? [words('use.pill')] : []),
  ];
}

function storyLines(item: ItemId): string[] {
  const quests = QUEST_IDS.filter((id) => {
    const { goal } = QUESTS[id];
    return goal.kind === 'collect' && goal.item === item;
  });
  return [
    ...lineIf(item, REMEDY_IDS, (id) => words('use.remedy', { effect: moveWords(id) })),
    ...quests.map((id) => words('use.quest', { quest: words(`quest.${id}.name`) })),
  ];
}

export function ventureLines(item: ItemId): string[] {
  return [...storyLines(item), ...kitLines(item), ...baseLines(item)];
}
