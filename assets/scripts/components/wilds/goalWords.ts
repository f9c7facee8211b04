import { GOAL_MAKES } from '../../data/wilds/goals';
import { CHEST_IDS, LAND_IDS } from '../../data/wilds/lands';
import { SPECIES_IDS } from '../../data/wilds/species';
import type { GameState } from '../../rules/core';
import { currentGoal, shortfallFor } from '../../rules/systems/base';
import { stackWords } from '../text/stacks';
import { words } from '../text/words';

export function goalWords(state: GameState): string {
  const goal = currentGoal(state);
  if (!goal) return words('wilds.no_goal');
  const makes = GOAL_MAKES[goal];
  const shortfall = shortfallFor(state, goal);
  if (!makes || shortfall.length === 0) return words(`goal.${goal}`);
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
