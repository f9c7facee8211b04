import type { HeroId } from '../../../data/heroes';
import type { ItemId } from '../../../data/items';
import type { Game, GameState, Refusal, Source } from '../../core';
import { findHero } from '../state';
import { findEntry, outfitOf, restack, singleOut, wearerOf } from './entries';
import { fits, isGear, outfitSources, outfitWith, outfitWithout } from './outfits';
import { slotLevelsOf } from './slots';
import type { Entry } from './state';

export function wornItems({ items }: GameState, heroId: HeroId): ItemId[] {
  return outfitOf(items, heroId).map(({ item }) => item);
}

export function gearSources(state: GameState, heroId: HeroId): Source[] {
  return outfitSources(outfitOf(state.items, heroId), slotLevelsOf(state, heroId));
}

/** Makes the hero wear exactly one of each of these, whoever had them. What comes off goes back to its stack. */
export function dress(game: Game, heroId: HeroId, outfit: readonly Entry[]): void {
  const { items } = game.state;
  const before = outfitOf(items, heroId);
  for (const piece of outfit) {
    const wearer = wearerOf(items, piece);
    if (wearer) items.worn[wearer] = items.worn[wearer]?.filter((uid) => uid !== piece.uid);
    else singleOut(items, piece);
  }
  items.worn[heroId] = outfit.map(({ uid }) => uid);
  for (const piece of before) restack(items, piece);
  game.emit?.({ type: 'ItemsChanged' });
}

export function wearRefusal(state: GameState, heroId: HeroId, entry: Entry): Refusal | undefined {
  if (!findHero(state, heroId)) return { reason: 'not_joined' };
  if (!fits(heroId, entry.item)) return { reason: 'does_not_fit' };
  const outfit = outfitOf(state.items, heroId);
  if (outfit.includes(entry)) return { reason: 'already_worn' };
  if (!outfitWith(outfit, entry).includes(entry)) return { reason: 'needs_gourd' };
}

/** `replacing` is the uid of the soak to take out, when there is a choice. */
export function wear(game: Game, heroId: HeroId, entry: Entry, replacing?: number): Refusal | undefined {
  const { items } = game.state;
  const refusal = wearRefusal(game.state, heroId, entry);
  if (refusal) return refusal;

  const displaced = replacing === undefined ? undefined : findEntry(items, replacing);
  dress(game, heroId, outfitWith(outfitOf(items, heroId), entry, displaced));
}

export function takeOff(game: Game, entry: Entry): Refusal | undefined {
  const { items } = game.state;
  const wearer = wearerOf(items, entry);
  if (!wearer) return { reason: 'not_worn' };
  dress(game, wearer, outfitWithout(outfitOf(items, wearer), entry));
}

/** When heroes change places. The leader keeps his gourd, and what a newcomer wore on the bench goes back to the bag. */
export function leaveGearInPlace(game: Game, before: readonly HeroId[], after: readonly HeroId[]): void {
  const { items } = game.state;
  const uidsOn = (heroId: HeroId, gear: boolean): number[] =>
    outfitOf(items, heroId)
      .filter(({ item }) => isGear(item) === gear)
      .map(({ uid }) => uid);
  for (const heroId of after) if (!before.includes(heroId)) dress(game, heroId, []);
  const outfits = after.map((heroId, place) => uidsOn(before[place], true).concat(uidsOn(heroId, false)));
  for (const heroId of before) items.worn[heroId] = [];
  after.forEach((heroId, place) => (items.worn[heroId] = outfits[place]));
  game.emit?.({ type: 'ItemsChanged' });
}
