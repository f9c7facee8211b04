import { ORDER_IDS, ORDERS } from '../../../assets/scripts/data/base/caravans';
import { HALL_IDS, HALLS } from '../../../assets/scripts/data/base/pagoda';
import { WEATHER_IDS, WEATHERS } from '../../../assets/scripts/data/base/weathers';
import { HAUNTS, RARE_IDS } from '../../../assets/scripts/data/wilds/haunts';
import { OVERLORD_IDS, OVERLORDS } from '../../../assets/scripts/data/wilds/overlords';
import { SPECIES } from '../../../assets/scripts/data/wilds/species';
import { homeOf } from '../../../assets/scripts/rules/systems/wilds';
import type { Row } from '../output';
import { names, stackList } from './names';

function overlordRows(): Row[] {
  return OVERLORD_IDS.map((id) => {
    const { comesAtStage, level, rule, trophy, phases } = OVERLORDS[id];
    return {
      id,
      ...names(`beast.${id}.name`),
      land: homeOf(id),
      comesAtStage,
      level,
      bars: phases.length,
      rule,
      trophy,
    };
  });
}

function hauntRows(): Row[] {
  return RARE_IDS.map((id) => {
    const { level, hours = null, bait, stillMs } = HAUNTS[id];
    const { comesAtStage = 0 } = SPECIES[id];
    return {
      id,
      ...names(`beast.${id}.name`),
      land: homeOf(id),
      comesAtStage,
      level,
      hours,
      bait: bait ? stackList([bait]) : null,
      stillMs,
    };
  });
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

export const LAND_TABLES = [
  { name: 'overlords', description: "the stronger forms of the lands' bosses", rows: overlordRows },
  { name: 'haunts', description: 'what brings each rare beast out', rows: hauntRows },
  { name: 'orders', description: "the caravans' orders", rows: orderRows },
  { name: 'halls', description: "what the pagoda's storeys can be", rows: hallRows },
  { name: 'weathers', description: "the rain altar's weathers", rows: weatherRows },
];
