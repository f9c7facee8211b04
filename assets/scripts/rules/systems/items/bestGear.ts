// Wear-the-best: a climb, one piece at a time, from what the hero wears and from each set.
import type { HeroId } from '../../../data/heroes';
import { ITEMS, type ItemId } from '../../../data/items';
import type { ItemType } from '../../../data/items/item';
import type { Game, GameState, Refusal } from '../../core';
import {
  dress,
  findHero,
  fits,
  isGear,
  isWearable,
  outfitOf,
  outfitWith,
  slotLevelsOf,
  slotTypesOf,
  wearersByUid,
  type Entry,
} from '../../party';
import { appraisalOf, fittingOf, powerOf, type Appraisal } from './power';

const SHORTLISTED = 2;

/** An entry, with all that the search asks of it looked up once: it weighs thousands of outfits. */
interface Option {
  readonly entry: Entry;
  readonly item: ItemId;
  readonly type: ItemType;
  readonly appraisal: Appraisal;
}

/** One copy of each item that the hero may take, what he wears first. The party takes from the bench; nobody robs the party. */
function candidates({ items, party }: GameState, heroId: HeroId): Entry[] {
  const fights = (id: HeroId): boolean => party.some((hero) => hero.id === id);
  const best = new Map<ItemId, Entry>();
  const wearers = wearersByUid(items);
  for (const piece of outfitOf(items, heroId)) best.set(piece.item, piece);
  for (const entry of items.entries) {
    if (!fits(heroId, entry.item) || best.has(entry.item)) continue;
    const wearer = wearers.get(entry.uid);
    if (!wearer || (fights(heroId) && !fights(wearer))) best.set(entry.item, entry);
  }
  return Array.from(best.values());
}

function optionsOf(state: GameState, heroId: HeroId, entries: readonly Entry[]): { worn: Option[]; pieces: Option[] } {
  const fitting = fittingOf(state, heroId);
  const pieces = entries.map((entry) => {
    const { item } = entry;
    return { entry, item, type: ITEMS[item].type, appraisal: appraisalOf(entry, fitting) };
  });
  return { worn: pieces.slice(0, outfitOf(state.items, heroId).length), pieces };
}

/** The first of the most powerful, so that a tie changes nothing. */
function strongest(outfits: readonly Option[][]): Option[] {
  const powers = outfits.map(powerOf);
  return outfits[powers.indexOf(Math.max(...powers))];
}

/** For each slot, the few pieces that are the most powerful by themselves. Only the last climb tries them all. */
function shortlist(heroId: HeroId, pieces: readonly Option[]): Option[] {
  return slotTypesOf(heroId).flatMap((type) =>
    pieces
      .filter((piece) => piece.type === type)
      .map((piece) => ({ piece, power: powerOf([piece]) }))
      .sort((a, b) => b.power - a.power || a.piece.entry.uid - b.piece.entry.uid)
      .slice(0, type === 'soak' ? Infinity : SHORTLISTED)
      .map(({ piece }) => piece),
  );
}

/** The outfit, and each way of putting one more piece on. Only a soak has a choice of what to displace. */
function nearby(start: Option[], pieces: readonly Option[]): Option[][] {
  const soaks = start.filter(({ type }) => type === 'soak');
  const types = start.map(({ type }) => type);
  const outfits = [start];
  pieces.forEach((piece) => {
    if (start.includes(piece)) return;
    const { type } = piece;
    const place = type === 'soak' || type === 'gourd' ? -1 : types.indexOf(type);
    outfits.push(place < 0 ? outfitWith(start, piece) : swapped(start, place, piece));
    if (type === 'soak')
      for (let at = 0; at < soaks.length - 1; at++) outfits.push(outfitWith(start, piece, soaks[at]));
  });
  return outfits;
}

function swapped(outfit: readonly Option[], place: number, piece: Option): Option[] {
  const changed = outfit.slice();
  changed[place] = piece;
  return changed;
}

function climb(start: Option[], pieces: readonly Option[]): Option[] {
  const next = strongest(nearby(start, pieces));
  return next === start ? start : climb(next, pieces);
}

function bestOutfit(heroId: HeroId, worn: Option[], pieces: readonly Option[]): Option[] {
  const likely = shortlist(heroId, pieces);
  const likelyGear = likely.filter(({ item }) => isGear(item));
  const climbed = climb(worn, likely);
  const inSets = bySet(pieces).map((set) =>
    climb(
      set.reduce((outfit, piece) => outfitWith(outfit, piece), climbed),
      likelyGear,
    ),
  );
  return climb(strongest([climbed, ...inSets]), pieces);
}

/** The pieces of each set that there is among these. */
function bySet(pieces: readonly Option[]): Option[][] {
  const sets = new Map<number, Option[]>();
  pieces.forEach((piece) => {
    const { set } = piece.appraisal;
    if (set >= 0) sets.set(set, (sets.get(set) ?? []).concat(piece));
  });
  return Array.from(sets.values());
}

function listed(pieces: readonly Entry[]): string {
  return pieces.map(({ uid, item }) => `${uid} ${item}`).join();
}

/** For each hero, the last choice in which nothing beat what they wear. The search is repeated only for another. */
const settled = new Map<HeroId, string>();

function betterOutfit(state: GameState, heroId: HeroId): Entry[] | undefined {
  const entries = candidates(state, heroId);
  const choice = JSON.stringify([slotLevelsOf(state, heroId), state.items.worn[heroId], listed(entries)]);
  if (settled.get(heroId) === choice) return undefined;
  const { worn, pieces } = optionsOf(state, heroId, entries);
  const best = bestOutfit(heroId, worn, pieces);
  if (best !== worn) return best.map(({ entry }) => entry);
  settled.set(heroId, choice);
}

function canImprove(state: GameState, heroId: HeroId): boolean {
  // Most gains are one piece away, and need no search.
  const { worn, pieces } = optionsOf(state, heroId, candidates(state, heroId));
  return strongest(nearby(worn, pieces)) !== worn || betterOutfit(state, heroId) !== undefined;
}

let judged = { wardrobe: '', improvable: [] as HeroId[] };

/** Those of the party whom wear-the-best would improve. They are judged again only when the wardrobe has changed. */
export function improvableHeroes(state: GameState): readonly HeroId[] {
  const { items, party } = state;
  const heroIds = party.map(({ id }) => id);
  const wearables = items.entries.filter(({ item }) => isWearable(item));
  const wardrobe = JSON.stringify([heroIds, items.worn, items.slotLevels, listed(wearables)]);
  if (wardrobe !== judged.wardrobe) judged = { wardrobe, improvable: heroIds.filter((id) => canImprove(state, id)) };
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

/** They choose in the order of their places. What one hero takes off may suit another, so it goes round until nobody gains. */
export function wearBestParty(game: Game): Refusal | undefined {
  const anyGains = (): boolean => game.state.party.filter(({ id }) => !wearBest(game, id)).length > 0;
  if (!anyGains()) return { reason: 'nothing_better' };
  while (anyGains());
}
