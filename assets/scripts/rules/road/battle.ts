import { BATTLE } from '../../data/tuning';
import type { Game } from '../game';
import type { Fight } from '../state';
import { dealDamage } from './damage';
import { countStanding, type Fighter } from './fighters';
import { lose, startNextFight, win } from './progress';
import { cast, castDueAt } from './skills';
import { freeAt, statusPercent } from './statuses';
import { pickFoe } from './targets';

export function timeLeftMs({ startedAt, endedAt }: Fight, now: number): number {
  return startedAt + BATTLE.limitMs - (endedAt ?? now);
}

function lostAt({ heroes, startedAt, wipedAt }: Fight): number {
  if (heroes.length === 0) return startedAt;
  return Math.min(startedAt + BATTLE.limitMs, wipedAt === null ? Infinity : wipedAt + BATTLE.wipeMs);
}

function strikeDueAt({ body }: Fighter): number {
  return freeAt(body, body.strikeAt);
}

function sideDueAt(game: Game, fighters: readonly Fighter[]): number {
  let due = Infinity;
  for (const fighter of fighters) {
    if (fighter.body.hp === 0) continue;
    // A stun or a condition can only delay a timer, so most timers need no closer look.
    if (fighter.body.strikeAt < due) due = Math.min(due, strikeDueAt(fighter));
    if (fighter.cooldown.skillAt < due) due = Math.min(due, castDueAt(game, fighter));
  }
  return due;
}

/** When something next happens on the road. */
export function battleDueAt(game: Game): number {
  const { fight } = game.state;
  if (fight.endedAt !== null) return fight.endedAt + BATTLE.marchMs;
  if (fight.wipedAt !== null) return lostAt(fight);
  return Math.min(lostAt(fight), sideDueAt(game, game.heroes), sideDueAt(game, game.enemies));
}

/** Plays the one thing that is due. On a tie: heroes by slot, then enemies, then the clock. */
export function stepBattle(game: Game): void {
  const { fight, now } = game.state;
  if (fight.endedAt !== null) {
    startNextFight(game);
  } else if (fight.wipedAt !== null) {
    lose(game, 'wiped_out');
  } else if (fight.heroes.length === 0) {
    lose(game, 'empty_party');
  } else if (actFirstDue(game, game.heroes)) {
    if (countStanding(game.enemies) === 0) win(game);
  } else if (actFirstDue(game, game.enemies)) {
    if (countStanding(game.heroes) === 0) fight.wipedAt = now;
  } else {
    lose(game, 'too_slow');
  }
}

function actFirstDue(game: Game, fighters: readonly Fighter[]): boolean {
  const { now } = game.state;
  for (const fighter of fighters) {
    if (fighter.body.hp === 0) continue;
    if (fighter.skill && fighter.cooldown.skillAt <= now && castDueAt(game, fighter) <= now) {
      cast(game, fighter, fighter.skill);
      return true;
    }
    if (fighter.body.strikeAt <= now && strikeDueAt(fighter) <= now) {
      strike(game, fighter);
      return true;
    }
  }
  return false;
}

function strike(game: Game, attacker: Fighter): void {
  const { now } = game.state;
  const { body, strikeMs } = attacker;
  // At least a millisecond, so that no amount of haste stops the clock.
  body.strikeAt = now + Math.max(Math.round((strikeMs * 100) / (100 + statusPercent(body, 'haste', now))), 1);
  const foe = pickFoe(game, attacker);
  if (foe) dealDamage(game, attacker, foe);
}
