import { TOP_LEVEL, type BuildingId } from '../../data/base/buildings';
import { CARAVAN } from '../../data/base/caravans';
import { MOST_STOREYS } from '../../data/base/pagoda';
import { BY_LEVEL, MEALS, POSTS, RAIDS } from '../../data/base/rates';
import { BENCH_LEVELS, type TechId } from '../../data/base/techs';
import { WEATHER_IDS, WEATHERS } from '../../data/base/weathers';
import type { ItemId } from '../../data/items';
import { DAY } from '../../data/wilds/tuning';
import {
  buildingOf,
  cargoOf,
  improved,
  keptAsFeed,
  lackedInput,
  mealInStock,
  nextStep,
  type Worker,
} from '../../rules/systems/base';
import { GlobalThis } from '../../state/GlobalThis';
import { amount, duration, words } from '../text/words';

export const buildingName = (id: BuildingId): string => words(`building.${id}.name`);
export const itemName = (id: ItemId): string => words(`item.${id}.name`);
export const techName = (id: TechId): string => words(`tech.${id}.name`);

export function workName(kind: BuildingId): string {
  const work = POSTS[kind];
  return work ? words(`base.work.${work}`) : '';
}

/** What a building does at a level. */
export function buildingDoes(kind: BuildingId, level: number): string {
  const { base } = GlobalThis.state;
  const at = level - 1;
  switch (kind) {
    case 'shelter':
      return words('base.does.shelter', { value: BY_LEVEL.workers[at] });
    case 'workbench':
      return words('base.does.workbench', { value: BENCH_LEVELS.filter((needed) => needed <= level).length });
    case 'storage':
      return words('base.does.storage', { value: amount(improved(base, 'ledgers', BY_LEVEL.storedItems[at])) });
    case 'hut':
      return words('base.does.hut', { value: BY_LEVEL.beds[at] });
    case 'trough':
      return words('base.does.trough', { value: duration(BY_LEVEL.mealLastsMs[at]) });
    case 'tower': {
      const value = improved(base, 'fire_arrows', BY_LEVEL.towerDamagePerSecond[at]);
      return words('base.does.tower', { value, range: RAIDS.towerRangeTiles });
    }
    case 'wall':
      return words('base.does.wall', { value: BY_LEVEL.wallStrength[at] });
    case 'caravan_post':
      return words('base.does.caravan_post', { value: duration(CARAVAN.awayMs[at]) });
    case 'drill_yard':
      return words('base.does.drill_yard', { value: BY_LEVEL.drilledTo[at] });
    case 'pagoda':
      return words(level < TOP_LEVEL ? 'base.does.pagoda' : 'base.does.pagoda.endless', { value: MOST_STOREYS[at] });
    case 'rain_altar':
      return words('base.does.rain_altar', { value: WEATHER_IDS.filter((id) => WEATHERS[id].level <= level).length });
    case 'drum_tower':
      return words('base.does.drum_tower', { value: BY_LEVEL.daredTo[at] });
    default:
      return words('base.does.work', {
        work: workName(kind),
        pace: BY_LEVEL.pacePercent[at],
        value: BY_LEVEL.trayBatches[at],
      });
  }
}

/** What a worker carries, lacks or makes. */
export function choreItem(worker: Worker): ItemId | undefined {
  const { state } = GlobalThis;
  if (worker.load) return cargoOf(state.base, worker)[0]?.item;
  const job = buildingOf(state.base, worker.post)?.job;
  if (!job) return undefined;
  return worker.chore === 'no_inputs' ? lackedInput(state, job)?.item : job;
}

/** An idle worker looks only now and then, so what it lacked may have come in since. */
function lackWords({ post }: Worker): string {
  const { state } = GlobalThis;
  const job = buildingOf(state.base, post)?.job;
  const lacked = job && lackedInput(state, job);
  if (!lacked) return words('chore.about_to_fetch');
  const kept = keptAsFeed(lacked.item);
  return words(kept > 0 ? 'chore.only_feed' : 'chore.no_inputs', {
    item: itemName(lacked.item),
    count: lacked.count,
    kept,
  });
}

function hungerWords(): string {
  const [millet, berries] = MEALS.map(({ count }) => count);
  return mealInStock(GlobalThis.state) ? words('chore.about_to_eat') : words('chore.no_food', { millet, berries });
}

export function choreWords(worker: Worker): string {
  if (worker.chore === 'no_inputs') return lackWords(worker);
  if (worker.chore === 'no_food') return hungerWords();
  const item = choreItem(worker);
  const chore = words(`chore.${worker.chore}`, { item: item ? itemName(item) : '' });
  const isStarving = worker.chore === 'working' && worker.startedAt >= worker.hungryAt;
  return isStarving ? words('chore.starving', { chore }) : chore;
}

export function nextStepWords(): string {
  const step = nextStep(GlobalThis.state);
  if ('building' in step) return words(`base.next.${step.kind}`, { name: buildingName(step.building) });
  return words(`base.next.${step.kind}`, { name: 'tech' in step ? techName(step.tech) : '' });
}

export function dayWords(now: number): string {
  const hours = words('base.hours').split(' ');
  const hour = hours[Math.floor(((now % DAY.lengthMs) * hours.length) / DAY.lengthMs)];
  return words('base.day', { day: Math.floor(now / DAY.lengthMs) + 1, hour });
}
