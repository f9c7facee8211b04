import { BOON_IDS, BOONS, MERIT, NEW_LIFE, type BoonId } from '../../../data/boons';
import { FEATURES } from '../../../data/features';
import { INCENSE } from '../../../data/realms';
import { modifierOf, percentOf, timesPerk, type Game, type GameState, type Refusal, type Source } from '../../core';
import { changeGold, refit } from '../../party';

/** What no life has yet taken, of the merit on the road up to a stage. */
export function meritLeft({ realm }: GameState, stage: number): number {
  const depth = Math.max(stage - MERIT.freeStages, 0);
  return Math.max(Math.floor((depth * depth) / MERIT.divisor) - realm.meritEarned, 0);
}

/** Another life on the same ground pays half as much again, and takes as long: so the moment is a choice. */
export function meritOnRebirth(state: GameState, stage = state.road.reached): number {
  return percentOf(meritLeft(state, stage), MERIT.sharePercent);
}

/** The most training that a new life begins with. */
export function keptLevel(game: Readonly<Game>): number {
  return percentOf(modifierOf(game, 'knee'), NEW_LIFE.keptPercent + modifierOf(game, 'keptPercent'));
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

export function rebirthRefusal({ road }: GameState): Refusal | undefined {
  return road.reached < FEATURES.rebirth.opensAtStage ? { reason: 'life_too_short' } : undefined;
}

/** Resets the stage, gold and the last of the training. All else stays. */
export function rebirth(game: Game): Refusal | undefined {
  const { state } = game;
  const refusal = rebirthRefusal(state);
  if (refusal) return refusal;

  const merit = meritOnRebirth(state);
  const kept = keptLevel(game);
  state.realm.meritEarned += merit;
  state.totals.rebirths += 1;
  for (const hero of state.party.concat(state.bench)) hero.level = Math.min(hero.level, kept);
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
