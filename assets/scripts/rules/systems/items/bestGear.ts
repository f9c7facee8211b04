// Wear-the-best: a climb, one piece at a time, from what the hero wears and from each set.
import type { HeroId } from '../../../data/heroes';
import { ITEMS, type ItemId } from '../../../data/items';
import type { Game, GameState, Refusal } from '../../core';
import {
  dress,
  findHero,
  fits,
  isGear,
  isWearable,
  ofType,
  outfitOf,
  outfitWith,
  setPieces,
  setsAmong,
  slotTypesOf,
  wearersByUid,
  type Entry,
} from '../../party';
import { fittingOf, gearPower, type Fitting } from './power';

const SHORTLISTED = 2;

/** One copy of each item that the hero may take. The party takes from the bench; nobody robs the party. */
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

/** The first of the most powerful, so that a tie changes nothing. */
function strongest(fitting: Fitting, outfits: readonly Entry[][]): Entry[] {
  const powers = outfits.map((outfit) => gearPower(fitting, outfit));
  return outfits[powers.indexOf(Math.max(...powers))];
}

/** For each slot, the few pieces that are the most powerful by themselves. Only the last climb tries them all. */
function shortlist(fitting: Fitting, pieces: readonly Entry[]): Entry[] {
  const ranked = pieces
    .map((piece) => ({ piece, power: gearPower(fitting, [piece]) }))
    .sort((a, b) => b.power - a.power || a.piece.uid - b.piece.uid)
    .map(({ piece }) => piece);
  return slotTypesOf(fitting.heroId).flatMap((type) =>
    ofType(ranked, type).slice(0, type === 'soak' ? Infinity : SHORTLISTED),
  );
}

/** Each way of putting one more piece on. Only a soak has a choice of what to displace. */
function changesTo(start: readonly Entry[], pieces: readonly Entry[]): Entry[][] {
  const soaks = ofType(start, 'soak');
  const changes: Entry[][] = [];
  pieces.forEach((piece) => {
    if (start.includes(piece)) return;
    changes.push(outfitWith(start, piece));
    if (ITEMS[piece.item].type !== 'soak') return;
    for (let at = 0; at < soaks.length - 1; at++) changes.push(outfitWith(start, piece, soaks[at]));
  });
  return changes;
}

function climb(fitting: Fitting, start: Entry[], pieces: readonly Entry[]): Entry[] {
  const next = strongest(fitting, [start].concat(changesTo(start, pieces)));
  return next === start ? start : climb(fitting, next, pieces);
}

function bestOutfit(fitting: Fitting, worn: Entry[], pieces: readonly Entry[]): Entry[] {
  const likely = shortlist(fitting, pieces);
  const likelyGear = likely.filter(({ item }) => isGear(item));
  const climbed = climb(fitting, worn, likely);
  const inSets = setsAmong(pieces).map((set) => {
    const start = setPieces(pieces, set).reduce((outfit, piece) => outfitWith(outfit, piece), climbed);
    return climb(fitting, start, likelyGear);
  });
  return climb(fitting, strongest(fitting, [climbed, ...inSets]), pieces);
}

function listed(pieces: readonly Entry[]): string {
  return pieces.map(({ uid, item }) => `${uid} ${item}`).join();
}

/** For each hero, the last choice in which nothing beat what they wear. The search is repeated only for another. */
const settled = new Map<HeroId, string>();

function betterOutfit(state: GameState, heroId: HeroId): Entry[] | undefined {
  const worn = outfitOf(state.items, heroId);
  const pieces = candidates(state, heroId);
  const fitting = fittingOf(state, heroId);
  const choice = JSON.stringify([fitting.levels, listed(worn.concat(pieces))]);
  if (settled.get(heroId) === choice) return undefined;
  const best = bestOutfit(fitting, worn, pieces);
  if (best !== worn) return best;
  settled.set(heroId, choice);
}

function canImprove(state: GameState, heroId: HeroId): boolean {
  // Most gains are one piece away, and need no search.
  const worn = outfitOf(state.items, heroId);
  const nearby = [worn].concat(changesTo(worn, candidates(state, heroId)));
  return strongest(fittingOf(state, heroId), nearby) !== worn || betterOutfit(state, heroId) !== undefined;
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
