import { BOON_IDS, BOONS, MERIT, type BoonId } from '../../../data/boons';
import { INCENSE } from '../../../data/realms';
import { timesPerk, type Game, type GameState, type Refusal, type Source } from '../../core';
import { changeGold, refit } from '../../party';

/** Only ground that no earlier life covered is paid for, so that rebirth is a choice and not a chore. */
export function meritOnRebirth({ road, realm }: GameState): number {
  const depth = Math.max(road.reached - MERIT.freeStages, 0);
  return Math.max(Math.floor((depth * depth) / MERIT.divisor) - realm.meritEarned, 0);
}

/** The first stage that this life must clear for a rebirth to pay. It can lie past the road's end. */
export function meritStage({ realm }: GameState): number {
  return MERIT.freeStages + Math.ceil(Math.sqrt((realm.meritEarned + 1) * MERIT.divisor));
}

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

/** Resets the stage, gold and training. All else stays. */
export function rebirth(game: Game): Refusal | undefined {
  const { state } = game;
  const merit = meritOnRebirth(state);
  if (merit === 0) return { reason: 'nothing_to_gain' };

  state.realm.meritEarned += merit;
  state.totals.rebirths += 1;
  for (const hero of state.party.concat(state.bench)) hero.level = 1;
  changeGold(game, -state.gold);
  refit(game);
  game.hooks.onRebirth.forEach((hook) => hook(game));
  game.emit?.({ type: 'Reborn', merit });
}

export function realmSources(state: GameState): Source[] {
  const boons = BOON_IDS.filter((boon) => boonLevel(state, boon) > 0).map((boon): Source => ({
    kind: 'boons',
    name: `boon.${boon}.name`,
    perk: timesPerk(BOONS[boon].perk, boonLevel(state, boon)),
  }));
  if (state.realm.incense === 0) return boons;
  return boons.concat({
    kind: 'incense',
    name: 'realm.incense.title',
    perk: timesPerk(INCENSE.perk, state.realm.incense),
  });
}
