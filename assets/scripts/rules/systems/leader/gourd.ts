import { GOURD, SIP_THRESHOLDS, type SipThreshold } from '../../../data/leader';
import {
  arenaTime,
  gameTime,
  heal,
  isBelow,
  NEVER,
  trigger,
  type Arena,
  type Combatant,
  type Encounter,
} from '../../combat';
import type { Game, Refusal } from '../../core';
import { leaderOf } from './fighter';
import type { Gourd } from './state';

export function sipsWhenFull(game: Readonly<Game>): number {
  return Math.max(leaderOf(game)?.bonuses.sips ?? 0, 0);
}

export function sipsLeft(game: Readonly<Game>): number {
  return Math.max(sipsWhenFull(game) - game.state.leader.gourd.sipsTaken, 0);
}

export function sipDueAt(arena: Arena, gourd: Gourd, leader: Combatant): number {
  const wanted = isBelow(leader, gourd.thresholdPercent) || (gourd.asked && leader.hp > 0);
  return wanted && gourd.sipsTaken < leader.bonuses.sips ? arenaTime(arena, gourd.nextSipAt) : NEVER;
}

export function sip(arena: Arena, gourd: Gourd, leader: Combatant): void {
  gourd.asked = false;
  gourd.sipsTaken += 1;
  gourd.nextSipAt = gameTime(arena, arena.now + GOURD.sipGapMs);
  arena.totals.sips += 1;
  arena.emit?.({ type: 'Sipped', by: leader });
  heal(arena, leader, leader.bonuses.sipHeal);
  trigger(arena, leader, leader.moves.sip);
}

/** The fight plays the sip, at once unless he is still swallowing: what it sets off may end the fight. */
export function askForSip(game: Game): Refusal | undefined {
  const { leader: own, fight } = game.state;
  const leader = leaderOf(game);
  if (!leader || sipsWhenFull(game) === 0) return { reason: 'no_gourd' };
  if (sipsLeft(game) === 0) return { reason: 'gourd_empty' };
  if (leader.body.hp === 0) return { reason: 'leader_down' };
  const useful = leader.body.hp < leader.maxHp || leader.moves.sip !== undefined;
  if (!useful || fight.endedAt !== null) return { reason: 'not_thirsty' };
  own.gourd.asked = true;
}

export function setSipThreshold({ state }: Game, percent: SipThreshold): Refusal | undefined {
  if (!SIP_THRESHOLDS.includes(percent)) return { reason: 'no_such_threshold' };
  state.leader.gourd.thresholdPercent = percent;
}

function refill(gourd: Gourd): void {
  gourd.sipsTaken = 0;
  gourd.fights = 0;
}

export function restGourd(gourd: Gourd): void {
  refill(gourd);
  gourd.nextSipAt = 0;
}

/** Field by field, since every trial makes one. */
export function copyGourd({ sipsTaken, thresholdPercent, asked, nextSipAt, chapter, fights }: Gourd): Gourd {
  return { sipsTaken, thresholdPercent, asked, nextSipAt, chapter, fights };
}

export function refillRefusal(game: Readonly<Game>): Refusal | undefined {
  if (sipsWhenFull(game) === 0) return { reason: 'no_gourd' };
  if (game.state.leader.gourd.sipsTaken === 0) return { reason: 'gourd_full' };
}

export function refillAtShrine(game: Game): Refusal | undefined {
  const refusal = refillRefusal(game);
  if (refusal) return refusal;
  refill(game.state.leader.gourd);
}

/** As a fight opens. */
export function carryGourd(gourd: Gourd, { chapter, rules }: Encounter): void {
  if (chapter !== gourd.chapter || gourd.fights >= GOURD.refillFights || rules.fillsGourd) refill(gourd);
  gourd.chapter = chapter;
  gourd.fights += 1;
  gourd.asked = false;
}
