import { GOURD, SIP_THRESHOLDS, type SipThreshold } from '../../data/leader';
import { heal } from '../arena/actions';
import type { Arena } from '../arena/arena';
import { arenaTime, gameTime, NEVER } from '../arena/clock';
import type { Combatant } from '../arena/combatants';
import { isBelow } from '../arena/conditions';
import { trigger } from '../arena/skills';
import type { Game } from '../game';
import type { Refusal } from '../refusal';
import { leaderOf } from './fighter';
import type { Gourd } from './state';

export function sipsWhenFull(game: Readonly<Game>): number {
  return Math.max(leaderOf(game)?.bonuses.sips ?? 0, 0);
}

export function sipsLeft(game: Readonly<Game>): number {
  return Math.max(sipsWhenFull(game) - game.state.leader.gourd.sipsTaken, 0);
}

export function sipDueAt(arena: Arena, leader: Combatant): number {
  const { gourd } = arena.leader;
  const wanted = isBelow(leader, gourd.thresholdPercent) || (gourd.asked && leader.hp > 0);
  return wanted && sipsLeft(arena.game) > 0 ? arenaTime(arena, gourd.nextSipAt) : NEVER;
}

export function sip(arena: Arena, leader: Combatant): void {
  const { gourd } = arena.leader;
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

export function refillRefusal(game: Readonly<Game>): Refusal | undefined {
  if (sipsWhenFull(game) === 0) return { reason: 'no_gourd' };
  if (game.state.leader.gourd.sipsTaken === 0) return { reason: 'gourd_full' };
}

export function refillAtShrine(game: Game): Refusal | undefined {
  const refusal = refillRefusal(game);
  if (refusal) return refusal;
  refill(game.state.leader.gourd);
}

/** As a fight opens. Each try at a wall gets a full gourd, whatever the farming between has drunk. */
export function carryGourd({ state, stage }: Game): void {
  const { road, fight } = state;
  const { gourd } = state.leader;
  const { chapter } = stage;
  const retrying = road.wall !== null && fight.stage === road.stage;
  if (chapter !== gourd.chapter || gourd.fights >= GOURD.refillFights || retrying) refill(gourd);
  gourd.chapter = chapter;
  gourd.fights += 1;
  gourd.asked = false;
}
