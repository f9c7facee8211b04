import { BUILDING_IDS, BUILDINGS } from '../../../assets/scripts/data/base/buildings';
import { ORDER_IDS, ORDERS } from '../../../assets/scripts/data/base/caravans';
import { CRAFT_IDS, CRAFTS } from '../../../assets/scripts/data/base/crafts';
import { HALL_IDS, HALLS } from '../../../assets/scripts/data/base/pagoda';
import { JOB_IDS, JOBS, POSTS } from '../../../assets/scripts/data/base/rates';
import { LATE_TECHS, TECH_COSTS, TECH_IDS } from '../../../assets/scripts/data/base/techs';
import { WEATHER_IDS, WEATHERS } from '../../../assets/scripts/data/base/weathers';
import { isLateTech } from '../../../assets/scripts/rules/systems/base';
import type { Row } from '../output';
import { names, stackList } from './names';

function buildingRows(): Row[] {
  return BUILDING_IDS.map((id) => {
    const { width, depth, most, tech = null, costs } = BUILDINGS[id];
    const work = POSTS[id] ?? null;
    return { id, ...names(`building.${id}.name`), width, depth, most, work, tech, cost: stackList(costs[0]) };
  });
}

function craftRows(): Row[] {
  return CRAFT_IDS.map((id) => {
    const { makes, at = null, tech = null, cost } = CRAFTS[id];
    return { id, ...names(`item.${id}.name`), makes, at, tech, cost: stackList(cost) };
  });
}

function jobRows(): Row[] {
  return JOB_IDS.map((id) => {
    const { makes, at, workMs, tech = null, inputs } = JOBS[id];
    return { id, ...names(`item.${id}.name`), makes, at, workMs, tech, inputs: stackList(inputs) };
  });
}

function techRows(): Row[] {
  return TECH_IDS.map((id) => ({
    id,
    ...names(`tech.${id}.name`),
    opensAtStage: isLateTech(id) ? LATE_TECHS[id] : null,
    cost: stackList(TECH_COSTS[id]),
  }));
}

function orderRows(): Row[] {
  return ORDER_IDS.map((id) => ({
    id,
    ...names(`order.${id}.name`),
    goods: stackList(ORDERS[id].goods),
    pay: stackList(ORDERS[id].pay),
  }));
}

function hallRows(): Row[] {
  return HALL_IDS.map((id) => {
    const gives = Object.entries(HALLS[id].perk.bonuses ?? {}).map((bonus) => bonus.join(' '));
    return { id, ...names(`hall.${id}.name`), gives: gives.join(', '), cost: stackList(HALLS[id].cost) };
  });
}

function weatherRows(): Row[] {
  return WEATHER_IDS.map((id) => {
    const { level, effect } = WEATHERS[id];
    return {
      id,
      ...names(`weather.${id}.name`),
      level,
      on: effect.on,
      everyMs: effect.everyMs ?? null,
      does: effect.do[0].kind,
    };
  });
}

export const BASE_TABLES = [
  { name: 'buildings', description: "the base's buildings", rows: buildingRows },
  { name: 'crafts', description: 'what the player makes, by hand or at a building', rows: craftRows },
  { name: 'jobs', description: "what the base's workers make", rows: jobRows },
  { name: 'techs', description: "the base's technologies", rows: techRows },
  { name: 'orders', description: "the caravans' orders", rows: orderRows },
  { name: 'halls', description: "what the pagoda's storeys can be", rows: hallRows },
  { name: 'weathers', description: "the rain altar's weathers", rows: weatherRows },
];
