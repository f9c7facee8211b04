import { SPECIES, type Species } from '../../../data/wilds/species';
import type { Way } from '../../../data/world/terrain';
import type { Game, Refusal } from '../../core';
import { groundOf, isOpen, walkerAt, type Ground } from '../../world';
import { surveyOf } from './lands';
import { noteDeed } from './state';
import type { Pet, Trip } from './trip';

/** The team's first, unless it is down. */
export function companionOf({ pets }: Trip): Pet | undefined {
  return pets.length > 0 && pets[0].hp > 0 ? pets[0] : undefined;
}

export function mountOf(trip: Trip): Species['mount'] {
  const companion = companionOf(trip);
  return trip.hero.riding && companion ? SPECIES[companion.kind].mount : undefined;
}

/** What glides over a chasm also clears a ditch. */
function waysOf(mount: Species['mount']): Way[] {
  const abilities = mount?.abilities ?? [];
  return abilities.includes('glide') ? ['walk', 'jump', ...abilities] : ['walk', ...abilities];
}

export function heroGround(trip: Trip): Ground {
  const { map, onFoot } = surveyOf(trip.land);
  return trip.hero.riding ? groundOf(map, waysOf(mountOf(trip))) : onFoot;
}

export function unlessOnFirmGround({ land, hero }: Trip): Refusal | undefined {
  return isOpen(surveyOf(land).onFoot, hero.walker.to) ? undefined : { reason: 'no_footing' };
}

/** One who loses his mount over water or a drop finds himself back at the camp. */
export function dismount(trip: Trip): void {
  if (!trip.hero.riding) return;
  trip.hero.riding = false;
  if (unlessOnFirmGround(trip)) trip.hero.walker = walkerAt(surveyOf(trip.land).camp);
  for (const pet of trip.pets) pet.walker = walkerAt(trip.hero.walker.to);
}

/** Makes it the companion. A rider stays in the saddle if the newcomer has one. */
export function bringForward(game: Game, trip: Trip, pet: Pet): void {
  if (!SPECIES[pet.kind].mount || unlessOnFirmGround(trip)) dismount(trip);
  pet.walker = walkerAt(trip.hero.walker.to);
  trip.pets = [pet, ...trip.pets.filter((other) => other !== pet)];
  trip.hazards = trip.hazards.filter(({ caster }) => caster !== null);
  game.state.wilds.team = trip.pets.map(({ uid }) => uid);
  game.emit?.({ type: 'BeastsChanged' });
}

export function firstMount({ pets }: Trip): Pet | undefined {
  return pets.find(({ kind, hp }) => hp > 0 && SPECIES[kind].mount);
}

export function setRiding(game: Game, trip: Trip, riding: boolean): Refusal | undefined {
  const mount = firstMount(trip);
  const refusal = unlessOnFirmGround(trip);
  if (refusal) return refusal;
  if (!riding) {
    dismount(trip);
    return;
  }
  if (!mount) return { reason: 'no_mount' };

  bringForward(game, trip, mount);
  trip.hero.riding = true;
  noteDeed(game.state.wilds, 'rode');
}
