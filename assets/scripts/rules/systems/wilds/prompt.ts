// What the one context button would do.
import type { ItemId } from '../../../data/items';
import { WANDERER } from '../../../data/wilds/tuning';
import type { GameState } from '../../core';
import { stepsBetween } from '../../world';
import { isUp } from './blows';
import { foeOf } from './fighting';
import { unlessReachable, unlessUsable } from './gathering';
import { hasCome } from './haunts';
import { isSpent, surveyOf, type Find } from './lands';
import { tilesApart } from './steps';
import type { Trip } from './trip';

export type Prompt = Find | { kind: 'beast'; index: number };

function wantedNode(state: GameState, trip: Trip, wanted: readonly ItemId[]): Find | undefined {
  const steps = ({ at }: Find): number => stepsBetween(trip.hero.walker.to, at);
  return surveyOf(trip.land)
    .finds.filter((find) => find.kind === 'node' && wanted.includes(find.item) && steps(find) <= WANDERER.noticeTiles)
    .sort((a, b) => steps(a) - steps(b))
    .find((find) => !unlessUsable(state, trip, find));
}

/** A haunt is offered at the wrong hour too, so that trying it says what it takes. */
function isOffered(state: GameState, trip: Trip, find: Find): boolean {
  if (find.kind !== 'haunt') return !unlessUsable(state, trip, find);
  return hasCome(state, find.rare) && !isSpent(state, find) && !unlessReachable(trip, find.at);
}

/**
 * A fight that is on comes first, then whatever he stands beside, then what is `wanted` for his goal.
 * Otherwise it is the nearest thing, and a resource rather than a beast as near.
 */
export function promptOf(state: GameState, trip: Trip, wanted: readonly ItemId[]): Prompt | undefined {
  const { hero, roamers } = trip;
  const foe = foeOf(trip) ?? roamers.find((roamer) => roamer.mood === 'chase' && isUp(trip, roamer));
  if (foe) return { kind: 'beast', index: roamers.indexOf(foe) };

  let best: Prompt | undefined;
  let least: number = WANDERER.noticeTiles + 1;
  for (const find of surveyOf(trip.land).finds) {
    const steps = stepsBetween(hero.walker.to, find.at);
    if (steps < least && isOffered(state, trip, find)) [best, least] = [find, steps];
  }
  roamers.forEach((roamer, index) => {
    const steps = tilesApart(hero, roamer);
    if (steps >= least || !isUp(trip, roamer) || unlessReachable(trip, roamer.walker.to)) return;
    [best, least] = [{ kind: 'beast', index }, steps];
  });
  return least > 1 ? (wantedNode(state, trip, wanted) ?? best) : best;
}
