import type { Game } from '../../../../assets/scripts/rules';
import { addBeast } from '../../../../assets/scripts/rules/systems/wilds';
import type { Detour } from '../Tourist';

/** With the longest names and lines, and a young one waiting. */
function withNest(game: Game) {
  const pheasant = addBeast(game, 'brocade_pheasant', 1, ['five_venoms', 'bell_breaker']);
  const silkworm = addBeast(game, 'ice_silkworm', 1, ['sandstorm', 'wound_licker']);
  game.state.breeding.nests.push({ parents: [pheasant, silkworm], readyAt: 0 });
}

export const BEAST_DETOURS: Detour[] = [
  [withNest, ['PartyTab RoadBeastRow TryoutRow InnTab Doors/breeding Take Done FirstParent TryoutRow']],
];
