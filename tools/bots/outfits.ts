import type { HeroId } from '../../assets/scripts/data/heroes';
import { GEAR_TYPES } from '../../assets/scripts/data/items/item';
import type { SetId } from '../../assets/scripts/data/items/sets';
import { HOUR_MS } from '../../assets/scripts/data/tuning';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { ofType, setPieces, wearerOf } from '../../assets/scripts/rules/party';
import { hasBetterGear } from '../../assets/scripts/rules/systems/items';

/** In each slot, a piece of the first set that has one, unless a hero in `served` is wearing it. */
function wearSets(game: Game, heroId: HeroId, sets: readonly SetId[], served: readonly HeroId[]): void {
  const { items } = game.state;
  for (const type of GEAR_TYPES) {
    const pieces = ofType(items.entries, type);
    const piece = sets
      .flatMap((set) => setPieces(pieces, set))
      .find((entry) => !served.some((id) => id === wearerOf(items, entry)));
    if (piece) dispatch(game, { type: 'Wear', heroId, uid: piece.uid });
  }
}

export function dressParty(game: Game, sets?: readonly SetId[]): void {
  const { state } = game;
  // Wear-the-best always has something to say against a favourite set, so it is then asked only on the hour.
  if (sets && state.now % HOUR_MS !== 0) return;
  if (hasBetterGear(state)) dispatch(game, { type: 'WearBestParty' });
  if (!sets) return;
  const heroIds = state.party.map(({ id }) => id);
  heroIds.forEach((heroId, slot) => wearSets(game, heroId, sets, heroIds.slice(0, slot)));
}
