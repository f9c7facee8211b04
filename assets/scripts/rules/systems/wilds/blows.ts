// Damage in the wilds, and what comes of it. Nobody dies: a beast is dazed, and the player faints.
import { BATTLE } from '../../../data/tuning';
import { LAND_BOSSES, type LandBossId } from '../../../data/wilds/bosses';
import { SPECIES, type BeastElement } from '../../../data/wilds/species';
import { BEAST, ROAMING, WANDERER } from '../../../data/wilds/tuning';
import { baseDamage } from '../../combat';
import { draw, percentOf, type Game } from '../../core';
import { addItem } from '../../party';
import { walkerAt } from '../../world';
import { surveyOf } from './lands';
import { bringForward, dismount } from './riding';
import { beastStats, isLandBoss, overcomes, rowOf, wandererHp } from './stats';
import { trainTeam } from './team';
import type { Beast, Body, Pet, Roamer, Trip } from './trip';

/** The player, his companion, or a roamer's index. */
export type Who = 'hero' | 'pet' | number;

interface Blow {
  attack: number;
  /** The player's own blows have none. */
  element?: BeastElement;
  percent: number;
}

export function blowOf(beast: Beast, percent = 100): Blow {
  return { attack: beastStats(beast).attack, element: rowOf(beast.kind).element, percent };
}

/** Whether it can be hit: it is there, on its feet, and not inside an orb. */
export function isUp(trip: Trip, roamer: Roamer): boolean {
  return (
    roamer.mood !== 'gone' && roamer.mood !== 'dazed' && (!trip.thrown || trip.roamers[trip.thrown.roamer] !== roamer)
  );
}

function wound(game: Game, trip: Trip, who: Who, body: Body | Beast, { attack, element, percent }: Blow): void {
  const { now } = game.state;
  const luck = 1 + ((draw(game, 'wilds') * 2 - 1) * BATTLE.spreadPercent) / 100;
  const advantage = 'kind' in body && element !== undefined && overcomes(element, rowOf(body.kind).element);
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
  const { wilds, now } = game.state;
  const { hp, phases, essence } = LAND_BOSSES[boss];
  if (roamer.phase + 1 < phases.length) {
    Object.assign(roamer, { hp, phase: roamer.phase + 1, casts: 0 });
    game.emit?.({ type: 'LandBossRallied', at: roamer.walker.to });
    return;
  }
  const isFirst = !wilds.conquered.includes(trip.land);
  if (isFirst) wilds.conquered.push(trip.land);
  wilds.bossBackAt[trip.land] = now + ROAMING.bossReturnsMs;
  sendOff(trip, roamer, now + ROAMING.bossReturnsMs);
  addItem(game, { item: 'essence', count: essence });
  trainTeam(game, roamer.level * BEAST.bossExpPerLevel);
  game.emit?.({ type: 'LandBossBeaten', boss, at: roamer.walker.to, isFirst });
}

export function hitRoamer(game: Game, trip: Trip, roamer: Roamer, blow: Blow): void {
  const { now } = game.state;
  const index = trip.roamers.indexOf(roamer);
  wound(game, trip, index, roamer, blow);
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

/** Fainting costs nothing but the walk back. */
export function hitHero(game: Game, trip: Trip, blow: Blow): void {
  const { hero } = trip;
  if (game.state.now < hero.landsAt) return;
  wound(game, trip, 'hero', hero, blow);
  if (hero.hp > 0) return;

  const { camp } = surveyOf(trip.land);
  dismount(trip);
  Object.assign(hero, { walker: walkerAt(camp), hp: wandererHp(game.state.wilds), errand: { kind: 'rest' } });
  for (const pet of trip.pets) Object.assign(pet, { walker: walkerAt(camp), hp: beastStats(pet).hp });
  trip.target = null;
  trip.hazards = [];
  game.emit?.({ type: 'WandererFainted' });
}
