// What merit buys.
import { BOON_IDS, BOONS, type BoonId } from '../../../data/boons';
import { timesPerk, type Game, type GameState, type Refusal, type Source } from '../../core';

export function boonLevel({ realm }: GameState, boon: BoonId): number {
  return realm.boons[boon] ?? 0;
}

export function boonCost(state: GameState, boon: BoonId): number {
  return BOONS[boon].merit * (boonLevel(state, boon) + 1);
}

export function meritInHand(state: GameState): number {
  const spentOn = (boon: BoonId): number => (boonCost(state, boon) * boonLevel(state, boon)) / 2;
  return BOON_IDS.reduce((left, boon) => left - spentOn(boon), state.realm.meritEarned);
}

export function boonRefusal(state: GameState, boon: BoonId): Refusal | undefined {
  if (boonLevel(state, boon) >= BOONS[boon].mostLevels) return { reason: 'boon_complete' };
  if (boonCost(state, boon) > meritInHand(state)) return { reason: 'not_enough_merit' };
}

export function buyBoon({ state }: Game, boon: BoonId): Refusal | undefined {
  const refusal = boonRefusal(state, boon);
  if (refusal) return refusal;
  state.realm.boons[boon] = boonLevel(state, boon) + 1;
}

/** On the cheapest level, again and again. */
export function spendMerit(game: Game): Refusal | undefined {
  const { state } = game;
  const cheapest = (): BoonId | undefined =>
    BOON_IDS.reduce<BoonId | undefined>(
      (best, boon) =>
        boonRefusal(state, boon) || (best && boonCost(state, best) <= boonCost(state, boon)) ? best : boon,
      undefined,
    );
  if (!cheapest()) return { reason: 'not_enough_merit' };
  for (let boon = cheapest(); boon; boon = cheapest()) buyBoon(game, boon);
}

export function boonSources(state: GameState): Source[] {
  return BOON_IDS.filter((boon) => boonLevel(state, boon) > 0).map((boon): Source => ({
    kind: 'boons',
    name: `boon.${boon}.name`,
    perk: timesPerk(BOONS[boon].perk, boonLevel(state, boon)),
  }));
}
