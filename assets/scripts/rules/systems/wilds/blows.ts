// Damage in the wilds, and what comes of it. Nobody dies: a beast is dazed, and the player faints.
import { BATTLE } from '../../../data/tuning';
import { LAND_BOSSES, type LandBossId } from '../../../data/wilds/bosses';
import { SPECIES } from '../../../data/wilds/species';
import { BEAST, ROAMING, STAKES, WANDERER } from '../../../data/wilds/tuning';
import { baseDamage } from '../../combat';
import { draw, percentOf, type Game } from '../../core';
import { walkerAt } from '../../world';
import { dropHaul } from './bundles';
import { conquer } from './conquest';
import { surveyOf } from './lands';
import { absorb, elementOf, isOverlord, rankPercent } from './overlords';
import { bringForward, dismount } from './riding';
import { beastStats, isLandBoss, overcomes, wandererHp } from './stats';
import { trainTeam } from './team';
import type { Body, Pet, Roamer, Trip } from './trip';

/** The player, his companion, or a roamer's index. */
export type Who = 'hero' | 'pet' | number;

interface Blow {
  attack: number;
  percent: number;
  /** Left out of the player's own, which have no element. */
  by?: Pet | Roamer;
}

export function blowOf(by: Pet | Roamer, percent = 100): Blow {
  const ranked = isOverlord(by.kind) ? percentOf(percent, rankPercent(by.level)) : percent;
  return { attack: beastStats(by).attack, percent: ranked, by };
}

/** Whether it can be hit: it is there, on its feet, and not inside an orb. */
export function isUp(trip: Trip, roamer: Roamer): boolean {
  return (
    roamer.mood !== 'gone' && roamer.mood !== 'dazed' && (!trip.thrown || trip.roamers[trip.thrown.roamer] !== roamer)
  );
}

function wound(game: Game, trip: Trip, who: Who, body: Body | Pet | Roamer, { attack, percent, by }: Blow): void {
  const { now } = game.state;
  const luck = 1 + ((draw(game, 'wilds') * 2 - 1) * BATTLE.spreadPercent) / 100;
  const advantage = 'kind' in body && by !== undefined && overcomes(elementOf(by), elementOf(body));
  const defence = 'kind' in body ? beastStats(body).defence : WANDERER.defence;
  const share = now < body.guardEndsAt ? percentOf(percent, BEAST.guardedPercent) : percent;
  const amount = Math.max(percentOf(baseDamage(attack, defence, luck, advantage), share), 1);
  body.hp = Math.max(body.hp - amount, 0);
  trip.lastBlowAt = now;
  game.emit?.({ type: 'WildsBlow', who, at: body.walker.to, amount, advantage });
}

/** Turns a roamer on the player, or away from him, by its temperament. */
export function provoke(roamer: Roamer, now: number): void {
  const temperament = isLandBoss(roamer.kind) ? 'fierce' : SPECIES[roamer.kind].temperament;
  const isHurt = roamer.hp * 100 < beastStats(roamer).hp * ROAMING.fleesBelowPercent;
  if (roamer.mood === 'patrol') {
    roamer.actAt = Math.max(now, roamer.walker.arrivesAt);
    roamer.readyAt = now + ROAMING.alarmMs;
    roamer.skillAt = Math.max(roamer.skillAt, now + 2 * ROAMING.alarmMs);
  }
  roamer.mood = temperament === 'timid' || (temperament === 'wary' && isHurt) ? 'flee' : 'chase';
  roamer.moodEndsAt = now + ROAMING.fleeMs;
}

export function cancelHazards(trip: Trip, index: number): void {
  trip.hazards = trip.hazards.filter(({ caster }) => caster !== index);
}

export function sendOff(trip: Trip, roamer: Roamer, backAt: number): void {
  roamer.mood = 'gone';
  roamer.actAt = backAt;
  if (trip.target === trip.roamers.indexOf(roamer)) trip.target = null;
}

function breakBar(game: Game, trip: Trip, roamer: Roamer, boss: LandBossId): void {
  const { hp, phases } = LAND_BOSSES[boss];
  if (roamer.phase + 1 < phases.length) {
    Object.assign(roamer, { hp, phase: roamer.phase + 1, casts: 0 });
    game.emit?.({ type: 'LandBossRallied', at: roamer.walker.to });
    return;
  }
  sendOff(trip, roamer, game.state.now + ROAMING.bossReturnsMs);
  conquer(game, trip.land, boss, roamer);
}

export function hitRoamer(game: Game, trip: Trip, roamer: Roamer, blow: Blow): void {
  const { now } = game.state;
  const index = trip.roamers.indexOf(roamer);
  const pet = blow.by && 'uid' in blow.by ? blow.by : undefined;
  const percent = isOverlord(roamer.kind) ? absorb(trip, roamer, pet, blow.percent) : blow.percent;
  wound(game, trip, index, roamer, { ...blow, percent });
  if (roamer.hp > 0) return provoke(roamer, now);

  cancelHazards(trip, index);
  if (isLandBoss(roamer.kind)) return breakBar(game, trip, roamer, roamer.kind);
  roamer.mood = 'dazed';
  roamer.actAt = now + ROAMING.dazedMs;
  trainTeam(game, roamer.level * BEAST.beatenExpPerLevel);
}

export function hitPet(game: Game, trip: Trip, pet: Pet, blow: Blow): void {
  wound(game, trip, 'pet', pet, blow);
  if (pet.hp > 0) return;
  const next = trip.pets.find(({ hp }) => hp > 0);
  if (next) bringForward(game, trip, next);
  game.emit?.({ type: 'CompanionFell', species: pet.kind });
}

/** He wakes at the camp, whole but without his haul. */
export function faint(game: Game, trip: Trip): void {
  const { hero } = trip;
  const { wilds } = game.state;
  const dropped = dropHaul(game, trip);
  wilds.belly = Math.max(wilds.belly, STAKES.wakingBelly);
  const { camp } = surveyOf(trip.land);
  dismount(trip);
  Object.assign(hero, { walker: walkerAt(camp), hp: wandererHp(wilds), errand: { kind: 'rest' } });
  for (const pet of trip.pets) Object.assign(pet, { walker: walkerAt(camp), hp: beastStats(pet).hp });
  trip.target = null;
  trip.hazards = [];
  game.emit?.({ type: 'WandererFainted', dropped });
}

export function hitHero(game: Game, trip: Trip, blow: Blow): void {
  const { hero } = trip;
  if (game.state.now < hero.landsAt) return;
  wound(game, trip, 'hero', hero, blow);
  if (hero.hp === 0) faint(game, trip);
}
