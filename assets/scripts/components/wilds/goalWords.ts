import { GOAL_MAKES } from '../../data/wilds/goals';
import { CHEST_IDS, LAND_IDS, LANDS } from '../../data/wilds/lands';
import { OVERLORDS } from '../../data/wilds/overlords';
import { SPECIES_IDS } from '../../data/wilds/species';
import { NEEDS, STAKES } from '../../data/wilds/tuning';
import { percentOf, type GameState } from '../../rules/core';
import { currentGoal, shortfallFor } from '../../rules/systems/base';
import { hasRisen, wandererHp, type Trip } from '../../rules/systems/wilds';
import { directionTo, stepsBetween } from '../../rules/world';
import { stackWords } from '../text/stacks';
import { duration, stageWords, words } from '../text/words';

function bundleWords({ wilds: { bundles, trip } }: GameState): string {
  const here = trip && bundles[trip.land];
  const [land] = LAND_IDS.filter((each) => bundles[each]);
  if (!here) return words('wilds.bundle.there', { land: words(`land.${land}.name`) });
  const from = trip.hero.walker.to;
  const way = words(`wilds.way.${directionTo(from, here.at) ?? 'n'}`);
  return words('wilds.bundle.here', { way, count: stepsBetween(from, here.at) });
}

/** In a land, hunger comes before any goal. */
export function hungerWords({ wilds }: GameState, { hero }: Trip): string | undefined {
  if (wilds.belly > 0) return wilds.belly <= STAKES.hungryBelly ? words('wilds.hungry') : undefined;
  const pulses = Math.ceil(hero.hp / percentOf(wandererHp(wilds), STAKES.starvingPercent));
  return words('wilds.starving', { time: duration(pulses * NEEDS.pulseMs) });
}

function outlookWords(state: GameState): string {
  const land = LAND_IDS.find((each) => !hasRisen(state, each));
  if (!land) return words('wilds.no_goal');
  const stage = stageWords(OVERLORDS[LANDS[land].overlord].comesAtStage);
  return words('wilds.more_to_come', { stage, land: words(`land.${land}.name`) });
}

export function goalWords(state: GameState): string {
  const goal = currentGoal(state);
  if (!goal) return outlookWords(state);
  if (goal === 'bundle') return bundleWords(state);
  const makes = GOAL_MAKES[goal];
  const shortfall = shortfallFor(state, goal);
  if (!makes || shortfall.length === 0) return words(`wilds.goal.${goal}`);
  const name = words('item' in makes ? `item.${makes.item}.name` : `building.${makes.building}.name`);
  return words('wilds.shortfall', { name, items: stackWords(shortfall) });
}

export function progressWords({ wilds }: GameState): string {
  return words('wilds.progress', {
    caught: wilds.codex.length,
    species: SPECIES_IDS.length,
    bosses: wilds.conquered.length,
    lands: LAND_IDS.length,
    opened: wilds.chests.length,
    chests: CHEST_IDS.length,
  });
}
