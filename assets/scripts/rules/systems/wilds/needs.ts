// Hunger, stamina and mending. None of it runs outside a land.
import { FOODS, type FoodId } from '../../../data/wilds/kit';
import { NEEDS } from '../../../data/wilds/tuning';
import { percentOf, type Game, type Refusal } from '../../core';
import { lackingItems, takeItems } from '../../party';
import { isWalking } from '../../world';
import { isNight } from './daylight';
import { noteDeed } from './state';
import { beastStats, wandererHp, wandererStamina } from './stats';
import type { Body, Trip } from './trip';

export function mend(body: Body, fullHp: number, percent: number): void {
  body.hp = Math.min(body.hp + percentOf(fullHp, percent), fullHp);
}

export function isFighting(trip: Trip): boolean {
  return trip.roamers.some(({ mood }) => mood === 'chase');
}

export function pulse({ state }: Game, trip: Trip): void {
  const { wilds, now } = state;
  const { hero } = trip;
  trip.pulseAt = now + NEEDS.pulseMs;
  if (isNight(now)) noteDeed(wilds, 'saw_night');
  if (Math.floor(now / NEEDS.pulseMs) % NEEDS.pulsesPerBellyPoint === 0) wilds.belly = Math.max(wilds.belly - 1, 0);
  if (!hero.running || hero.riding || !isWalking(hero.walker, now)) {
    hero.stamina = Math.min(hero.stamina + NEEDS.staminaPerPulse, wandererStamina(wilds));
  }
  if (now < trip.lastBlowAt + NEEDS.calmMs || isFighting(trip)) return;
  if (wilds.belly > 0) mend(hero, wandererHp(wilds), NEEDS.healPercentPerPulse);
  for (const pet of trip.pets) mend(pet, beastStats(pet).hp, NEEDS.healPercentPerPulse);
}

export function eat(game: Game, item: FoodId): Refusal | undefined {
  const { wilds, now } = game.state;
  const hero = wilds.trip?.hero;
  const bite = [{ item, count: 1 }];
  const lacking = lackingItems(game.state, bite);
  if (lacking) return lacking;
  if (hero && now < hero.chewedAt) return { reason: 'still_chewing' };
  if (wilds.belly === NEEDS.fullBelly && !(hero && hero.hp < wandererHp(wilds))) return { reason: 'not_hungry' };

  takeItems(game, bite);
  wilds.belly = Math.min(wilds.belly + FOODS[item].fills, NEEDS.fullBelly);
  noteDeed(wilds, 'ate');
  if (hero) {
    mend(hero, wandererHp(wilds), FOODS[item].healPercent);
    hero.chewedAt = now + NEEDS.chewMs;
  }
  game.emit?.({ type: 'WildsHealed', who: 'hero' });
}
