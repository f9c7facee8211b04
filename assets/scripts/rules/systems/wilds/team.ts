import type { TraitId } from '../../../data/beasts/traits';
import type { SpeciesId } from '../../../data/wilds/species';
import { BEAST, TEAM_SIZE, TOP_BEAST_LEVEL } from '../../../data/wilds/tuning';
import { percentOf, type Game, type GameState, type Refusal } from '../../core';
import { refit } from '../../party';
import { knackPercent, type OwnedBeast } from './beast';
import { isFighting } from './needs';
import { bringForward, dismount, unlessOnFirmGround } from './riding';
import { beastStats } from './stats';
import { newBody, type Pet, type Trip } from './trip';

export function beastOf({ wilds }: GameState, uid: number): OwnedBeast | undefined {
  return wilds.beasts.find((beast) => beast.uid === uid);
}

export function isOnTeam({ wilds }: GameState, uid: number): boolean {
  return wilds.team.includes(uid);
}

export function teamOf(state: GameState): OwnedBeast[] {
  return state.wilds.team.flatMap((uid) => beastOf(state, uid) ?? []);
}

/** Brings a trip's pets into line with the team. Those who were there already keep their wounds. */
export function muster(game: Game): void {
  const { wilds, now } = game.state;
  const { trip } = wilds;
  game.emit?.({ type: 'BeastsChanged' });
  if (!trip) return;
  if (trip.pets[0]?.uid !== wilds.team[0]) dismount(trip);
  const tripNow = trip.paused ? trip.commandedAt : now;
  trip.pets = teamOf(game.state).map(({ uid, species: kind, level }): Pet => {
    const present = trip.pets.find((pet) => pet.uid === uid);
    if (present) return Object.assign(present, { level });
    return { ...newBody(trip.hero.walker.to, beastStats({ kind, level }).hp, tripNow), uid, kind, level, skillAt: 0 };
  });
  trip.dueAt = now;
}

/** Puts a new beast in the box. */
export function addBeast(game: Game, species: SpeciesId, level: number, traits: TraitId[] = []): OwnedBeast {
  const { wilds } = game.state;
  const beast = { uid: wilds.nextUid, species, level, exp: 0, traits };
  wilds.nextUid += 1;
  wilds.beasts.push(beast);
  game.emit?.({ type: 'BeastsChanged' });
  return beast;
}

export function leaveTeam(game: Game, uid: number): void {
  const { wilds } = game.state;
  wilds.team = wilds.team.filter((member) => member !== uid);
  muster(game);
}

/** Not in mid-fight, where sending a beast away and calling it back would heal it. */
export function unlessMovable(state: GameState, uid: number): Refusal | undefined {
  const { trip, team } = state.wilds;
  if (!beastOf(state, uid)) return { reason: 'beast_not_owned' };
  if (trip && isFighting(trip)) return { reason: 'in_a_wild_fight' };
  return trip && team[0] === uid ? unlessOnFirmGround(trip) : undefined;
}

/** On a full team it takes the place of the last. */
export function joinTeam(game: Game, uid: number): void {
  const { wilds } = game.state;
  if (!wilds.team.includes(uid)) wilds.team = [...wilds.team.slice(0, TEAM_SIZE - 1), uid];
  muster(game);
}

export function releaseBeast(game: Game, uid: number): void {
  const { wilds } = game.state;
  wilds.beasts = wilds.beasts.filter((beast) => beast.uid !== uid);
  leaveTeam(game, uid);
  if (game.state.roadBeast === uid) refit(game);
}

export function leadTeam(game: Game, trip: Trip, uid: number): Refusal | undefined {
  const pet = trip.pets.find((member) => member.uid === uid);
  if (!pet) return { reason: 'beast_not_owned' };
  if (pet.hp === 0) return { reason: 'beast_is_down' };
  const refusal = unlessOnFirmGround(trip);
  if (refusal) return refusal;
  bringForward(game, trip, pet);
}

export function expToGrow({ level }: OwnedBeast): number {
  return level * BEAST.expPerLevel;
}

/** Each member of the team gains all of it. */
export function trainTeam(game: Game, exp: number): void {
  for (const beast of teamOf(game.state)) {
    beast.exp += percentOf(exp, knackPercent('exp', beast));
    while (beast.level < TOP_BEAST_LEVEL && beast.exp >= expToGrow(beast)) {
      beast.exp -= expToGrow(beast);
      beast.level += 1;
      game.emit?.({ type: 'BeastGrew', species: beast.species, level: beast.level });
    }
  }
  muster(game);
}
