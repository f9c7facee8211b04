// Wear-the-best: a climb, one piece at a time, from what the hero wears and from each set.
import type { HeroId } from '../../data/heroes';
import { ITEMS, type ItemId } from '../../data/items';
import type { Game } from '../game';
import { findHero } from '../heroes/party';
import type { Refusal } from '../refusal';
import type { GameState } from '../state';
import { outfitOf, wearerOf } from './entries';
import { dress } from './gear';
import { fits, isGear, isWearable, slotTypesOf, ofType, outfitWith, setPieces, setsAmong } from './outfits';
import { gearPower } from './power';
import type { Entry } from './state';

const SHORTLISTED = 2;

/** The most enhanced copy of each item that the hero may take. The party takes from the bench; nobody robs the party. */
function candidates({ items, party }: GameState, heroId: HeroId): Entry[] {
  const fights = (id: HeroId): boolean => party.some((hero) => hero.id === id);
  const best = new Map<ItemId, Entry>();
  for (const piece of outfitOf(items, heroId)) best.set(piece.item, piece);
  for (const entry of items.entries) {
    if (!fits(heroId, entry.item) || entry.level <= (best.get(entry.item)?.level ?? -1)) continue;
    const wearer = wearerOf(items, entry);
    if (!wearer || (fights(heroId) && !fights(wearer))) best.set(entry.item, entry);
  }
  return Array.from(best.values());
}

/** The first of the most powerful, so that a tie changes nothing. */
function strongest(heroId: HeroId, outfits: readonly Entry[][]): Entry[] {
  const powers = outfits.map((outfit) => gearPower(heroId, outfit));
  return outfits[powers.indexOf(Math.max(...powers))];
}

/** For each slot, the few pieces that are the most powerful by themselves. Only the last climb tries them all. */
function shortlist(heroId: HeroId, pieces: readonly Entry[]): Entry[] {
  const ranked = pieces.slice().sort((a, b) => gearPower(heroId, [b]) - gearPower(heroId, [a]) || a.uid - b.uid);
  return slotTypesOf(heroId).flatMap((type) => ofType(ranked, type).slice(0, type === 'soak' ? Infinity : SHORTLISTED));
}

function climb(heroId: HeroId, start: Entry[], pieces: readonly Entry[]): Entry[] {
  const changes = pieces
    .filter((piece) => !start.includes(piece))
    .flatMap((piece) => {
      const rivals = ofType(start, ITEMS[piece.item].type);
      return [outfitWith(start, piece), ...rivals.slice(1).map((_, index) => outfitWith(start, piece, rivals[index]))];
    });
  const next = strongest(heroId, [start, ...changes]);
  return next === start ? start : climb(heroId, next, pieces);
}

function betterOutfit(state: GameState, heroId: HeroId): Entry[] | undefined {
  const worn = outfitOf(state.items, heroId);
  const pieces = candidates(state, heroId);
  const likely = shortlist(heroId, pieces);
  const climbed = climb(heroId, worn, likely);
  const inSets = setsAmong(pieces).map((set) => {
    const start = setPieces(pieces, set).reduce((outfit, piece) => outfitWith(outfit, piece), climbed);
    return climb(
      heroId,
      start,
      likely.filter(({ item }) => isGear(item)),
    );
  });
  const best = climb(heroId, strongest(heroId, [climbed, ...inSets]), pieces);
  return best === worn ? undefined : best;
}

let judged = { wardrobe: '', improvable: [] as HeroId[] };

/** Those of the party whom wear-the-best would improve. The search is repeated only when the wardrobe has changed. */
export function improvableHeroes(state: GameState): readonly HeroId[] {
  const { items, party } = state;
  const heroIds = party.map(({ id }) => id);
  const pieces = items.entries.filter(({ item }) => isWearable(item)).map(({ uid, item, level }) => [uid, item, level]);
  const wardrobe = JSON.stringify([heroIds, items.worn, pieces]);
  if (wardrobe !== judged.wardrobe) judged = { wardrobe, improvable: heroIds.filter((id) => betterOutfit(state, id)) };
  return judged.improvable;
}

export function hasBetterGear(state: GameState): boolean {
  return improvableHeroes(state).length > 0;
}

export function wearBest(game: Game, heroId: HeroId): Refusal | undefined {
  if (!findHero(game.state, heroId)) return { reason: 'not_joined' };
  let outfit = betterOutfit(game.state, heroId);
  if (!outfit) return { reason: 'nothing_better' };
  for (; outfit; outfit = betterOutfit(game.state, heroId)) dress(game, heroId, outfit);
}

/** The leader chooses first. What one hero takes off may suit another, so it goes round until nobody gains. */
export function wearBestParty(game: Game): Refusal | undefined {
  const anyGains = (): boolean => game.state.party.filter(({ id }) => !wearBest(game, id)).length > 0;
  if (!anyGains()) return { reason: 'nothing_better' };
  while (anyGains());
}
