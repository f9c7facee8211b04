// Each storey costs more than the last, so the pagoda takes whatever the base can spare, for as long as it is played.
import { HALL_IDS, HALLS, MOST_STOREYS, type HallId } from '../../../data/base/pagoda';
import { timesStacks } from '../../../data/base/stacks';
import type { Stack } from '../../../data/items';
import { timesPerk, type Game, type GameState, type Refusal, type Source } from '../../core';
import { lackingItems, refit, takeItems } from '../../party';
import { levelOf, unlessBuilt } from './site';
import type { BaseState } from './state';

export function storeysOf({ halls }: BaseState): number {
  return HALL_IDS.reduce((sum, hall) => sum + (halls[hall] ?? 0), 0);
}

export function storeyCost(base: BaseState, hall: HallId): Stack[] {
  return timesStacks(HALLS[hall].cost, storeysOf(base) + 1);
}

export function storeyRefusal(state: GameState, hall: HallId): Refusal | undefined {
  const { base } = state;
  if (!HALL_IDS.includes(hall)) return { reason: 'no_such_choice' };
  const refusal = unlessBuilt(base, 'pagoda');
  if (refusal) return refusal;
  if (storeysOf(base) >= MOST_STOREYS[levelOf(base, 'pagoda') - 1]) return { reason: 'building_too_low' };
  return lackingItems(state, storeyCost(base, hall));
}

export function raiseStorey(game: Game, hall: HallId): Refusal | undefined {
  const { base } = game.state;
  const refusal = storeyRefusal(game.state, hall);
  if (refusal) return refusal;

  takeItems(game, storeyCost(base, hall));
  base.halls[hall] = (base.halls[hall] ?? 0) + 1;
  refit(game);
}

export function pagodaSources({ base }: GameState): Source[] {
  const sources: Source[] = [];
  for (const hall of HALL_IDS) {
    const storeys = base.halls[hall];
    if (storeys) sources.push({ kind: 'base', name: `hall.${hall}.name`, perk: timesPerk(HALLS[hall].perk, storeys) });
  }
  return sources;
}
