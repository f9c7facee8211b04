// The player's side of a fight: his weapon, his companion and its skill.
import { MOVES } from '../../../data/wilds/moves';
import { SPECIES } from '../../../data/wilds/species';
import { BEAST, ROAMING, WANDERER } from '../../../data/wilds/tuning';
import type { Game, GameState, Refusal } from '../../core';
import { canReach, face, neighbour, slide, walkerAt } from '../../world';
import { blowOf, cancelHazards, hitRoamer, isUp } from './blows';
import { unlessReachable } from './gathering';
import { cast } from './hazards';
import { weaponStats } from './kit';
import { surveyOf } from './lands';
import { setErrand } from './moving';
import { isFeasting, ruleOf } from './overlords';
import { companionOf } from './riding';
import { takeStep, tileMsAt, tilesApart, tileTowards } from './steps';
import type { Pet, Roamer, Trip } from './trip';

export function targetOf({ roamers, target }: Trip): Roamer | undefined {
  return target === null ? undefined : roamers[target];
}

/** The target, while it can be hit. */
export function foeOf(trip: Trip): Roamer | undefined {
  const target = targetOf(trip);
  return target && isUp(trip, target) ? target : undefined;
}

export function attackBeast({ state }: Game, trip: Trip, index: number): Refusal | undefined {
  const roamer = trip.roamers.find((_, at) => at === index);
  if (!roamer || roamer.mood === 'gone') return { reason: 'nothing_there' };
  const isInReach = tilesApart(trip.hero, roamer) <= weaponStats(state).reachTiles;
  const refusal = isInReach ? undefined : unlessReachable(trip, roamer.walker.to);
  if (refusal) return refusal;

  trip.target = index;
  setErrand(trip, { kind: 'fight' });
}

export function swingWeapon(game: Game, trip: Trip, foe: Roamer): void {
  const { hero } = trip;
  const { attack, swingMs, reachTiles, sweeps } = weaponStats(game.state);
  const isSwept = (other: Roamer): boolean =>
    other.mood === 'chase' && isUp(trip, other) && tilesApart(hero, other) <= reachTiles;
  face(hero.walker, foe.walker.to);
  hero.readyAt = game.state.now + swingMs;
  game.emit?.({ type: 'WildsSwung', who: 'hero', at: foe.walker.to });
  for (const roamer of trip.roamers.filter((other) => other === foe || (sweeps && isSwept(other)))) {
    hitRoamer(game, trip, roamer, { attack, percent: 100 });
  }
}

/** It keeps up with a running player, whatever its own speed. */
function follow(trip: Trip, pet: Pet, foe: Roamer | undefined, now: number): void {
  const { onFoot } = surveyOf(trip.land);
  const { hero } = trip;
  if (tilesApart(pet, hero) > ROAMING.leashTiles || !canReach(onFoot, pet.walker.to, hero.walker.to)) {
    pet.walker = walkerAt(hero.walker.to);
    return;
  }
  const goal = foe ?? hero;
  // It does not stand on his toes.
  const aside = tilesApart(pet, hero) === 0 ? slide(onFoot, pet.walker.to, 'w') : undefined;
  const next =
    tilesApart(pet, goal) > 1
      ? tileTowards(onFoot, pet.walker.to, goal.walker.to)
      : aside && neighbour(pet.walker.to, aside);
  const ownMs = Math.min(tileMsAt(SPECIES[pet.kind].speed), WANDERER.tileMs);
  if (next) takeStep(pet, next, now, tilesApart(pet, goal) > 2 ? Math.min(ownMs, WANDERER.runTileMs) : ownMs);
}

/** It joins a fight that has begun, and starts none. Under a rider, it strikes from where he is. */
export function actCompanion(game: Game, trip: Trip, pet: Pet): void {
  const { now } = game.state;
  const target = foeOf(trip);
  const foe = target?.mood === 'patrol' ? undefined : target;
  pet.actAt = now + ROAMING.glanceMs;
  if (trip.hero.riding) pet.walker = walkerAt(trip.hero.walker.to);
  if (foe && tilesApart(pet, foe) <= (trip.hero.riding ? weaponStats(game.state).reachTiles : 1)) {
    if (now < pet.readyAt) return;
    face(pet.walker, foe.walker.to);
    pet.readyAt = now + BEAST.strikeMs;
    game.emit?.({ type: 'WildsSwung', who: 'pet', at: foe.walker.to });
    hitRoamer(game, trip, foe, blowOf(pet));
  } else if (!trip.hero.riding) {
    follow(trip, pet, foe, now);
  }
}

export function skillRefusal({ now }: GameState, trip: Trip): Refusal | undefined {
  const pet = companionOf(trip);
  if (!pet) return { reason: 'no_companion' };
  if (now < pet.skillAt) return { reason: 'beast_skill_not_ready' };
  const { strikes, rangeTiles } = MOVES[SPECIES[pet.kind].skill];
  const foe = foeOf(trip);
  if (strikes.length === 0) return undefined;
  if (!foe || tilesApart(trip.hero.riding ? trip.hero : pet, foe) > rangeTiles) return { reason: 'no_beast_in_range' };
}

export function useSkill(game: Game, trip: Trip): Refusal | undefined {
  const refusal = skillRefusal(game.state, trip);
  if (refusal) return refusal;

  const [pet] = trip.pets;
  if (trip.hero.riding) pet.walker = walkerAt(trip.hero.walker.to);
  const foe = foeOf(trip);
  cast(game, trip, null, SPECIES[pet.kind].skill, foe ?? pet);
  if (foe && ruleOf(foe) === 'feast' && isFeasting(trip)) {
    cancelHazards(trip, trip.roamers.indexOf(foe));
    game.emit?.({ type: 'FeastSpoilt', at: foe.walker.to });
  }
}
