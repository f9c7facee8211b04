// What each second in a land costs: an overlord mends and chills, and an empty belly hurts.
import { OVERLORD } from '../../../data/wilds/overlords';
import { STAKES } from '../../../data/wilds/tuning';
import { percentOf, type Game } from '../../core';
import { faint } from './blows';
import { mend } from './needs';
import { isFeasting, isOverlord, ruleOf } from './overlords';
import { beastStats, wandererHp } from './stats';
import type { Trip } from './trip';

function pulseOverlord(game: Game, trip: Trip): void {
  const { wilds } = game.state;
  const index = trip.roamers.findIndex(({ kind, mood }) => mood === 'chase' && isOverlord(kind));
  if (index < 0) return;
  const overlord = trip.roamers[index];
  const isEating = isFeasting(trip);
  mend(overlord, beastStats(overlord).hp, isEating ? OVERLORD.feastPercent : OVERLORD.mendsPercent);
  if (isEating) game.emit?.({ type: 'WildsHealed', who: index });
  if (ruleOf(overlord) === 'cold') wilds.belly = Math.max(wilds.belly - OVERLORD.coldBelly, 0);
}

function starve(game: Game, trip: Trip): void {
  const { hero } = trip;
  const amount = percentOf(wandererHp(game.state.wilds), STAKES.starvingPercent);
  hero.hp = Math.max(hero.hp - amount, 0);
  game.emit?.({ type: 'WildsBlow', who: 'hero', at: hero.walker.to, amount, advantage: false });
  if (hero.hp === 0) faint(game, trip);
}

/** `bellyBefore` is what it held before this second's hunger. */
export function pulsePerils(game: Game, trip: Trip, bellyBefore: number): void {
  const { wilds } = game.state;
  pulseOverlord(game, trip);
  const hasFallenTo = (mark: number): boolean => bellyBefore > mark && wilds.belly <= mark;
  if (hasFallenTo(STAKES.hungryBelly) || hasFallenTo(0)) game.emit?.({ type: 'HungerFelt' });
  if (bellyBefore === 0) starve(game, trip);
}
