import { CHEST_IDS, LAND_IDS } from '../../data/wilds/lands';
import { SPECIES_IDS } from '../../data/wilds/species';
import type { GameState } from '../../rules/state';
import { currentGoal } from '../../rules/wilds/goals';
import { words } from '../text/words';

export function goalWords(state: GameState): string {
  const goal = currentGoal(state);
  return words(goal ? `goal.${goal}` : 'wilds.no_goal');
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
