import { STATUS_IDS } from '../../data/effects';
import { leaderClock } from '../leader/down';
import type { Fighter } from '../road/fighters';
import type { Stage } from '../road/stages';
import type { Arena } from './arena';
import { arenaTime, gameTime, type ArenaClock } from './clock';
import type { Statuses } from './statuses';

/** An arena's working copy of a fighter's body and cooldown. */
export interface Vitals {
  hp: number;
  shield: number;
  strikeAt: number;
  skillAt: number;
  readonly statuses: Statuses;
}

/** A fighter as an arena may see it: without the parts of the state that are then out of date. */
export type Combatant = Omit<Fighter, 'body' | 'cooldown'>;

export function liftFighter(clock: ArenaClock, fighter: Fighter): void {
  const { body, cooldown } = fighter;
  const { all } = fighter.statuses;
  fighter.hp = body.hp;
  fighter.shield = body.shield;
  fighter.strikeAt = arenaTime(clock, body.strikeAt);
  fighter.skillAt = arenaTime(clock, cooldown.skillAt);
  for (let at = 0; at < all.length; at++) all[at].endsAt = 0;
  for (let at = 0; at < body.statuses.length; at++) {
    const { id, power, endsAt } = body.statuses[at];
    const slot = fighter.statuses[id];
    slot.power = power;
    slot.endsAt = arenaTime(clock, endsAt);
  }
}

/** Once the state's clock is up to date. Statuses that have run out are dropped. */
export function putFighterBack(arena: Arena, fighter: Fighter): void {
  const { body, cooldown } = fighter;
  const { all } = fighter.statuses;
  const now = fighter.leads ? arenaTime(arena, leaderClock(arena.game.state)) : arena.now;
  let kept = 0;
  for (let at = 0; at < all.length; at++) {
    const { power, endsAt } = all[at];
    if (endsAt > now) body.statuses[kept++] = { id: STATUS_IDS[at], power, endsAt: gameTime(arena, endsAt) };
  }
  if (kept < body.statuses.length) body.statuses.length = kept;
  body.hp = fighter.hp;
  body.shield = fighter.shield;
  body.strikeAt = gameTime(arena, fighter.strikeAt);
  cooldown.skillAt = gameTime(arena, fighter.skillAt);
}

export function alliesOf(arena: Arena, { side }: Combatant): readonly Combatant[] {
  return side === 'heroes' ? arena.heroes : arena.enemies;
}

export function foesOf(arena: Arena, { side }: Combatant): readonly Combatant[] {
  return side === 'heroes' ? arena.enemies : arena.heroes;
}

export function countStanding(side: readonly Combatant[]): number {
  let count = 0;
  for (let slot = 0; slot < side.length; slot++) if (side[slot].hp > 0) count += 1;
  return count;
}

/** What is left of the stage's own HP. Summoned minions are no part of it. */
export function packHp({ stage, enemies }: { stage: Stage; enemies: readonly { hp: number }[] }): number {
  let total = 0;
  for (let slot = 0; slot < stage.packSize; slot++) total += enemies[slot].hp;
  return total;
}
