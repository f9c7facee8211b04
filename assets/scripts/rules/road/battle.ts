import { BATTLE } from '../../data/tuning';
import type { Game } from '../game';
import { leaderDueAt, readyLeader, stepLeader } from '../leader/turns';
import type { Fight, LossCause } from '../state';
import { countStanding, stageHp, type Fighter } from './fighters';
import { cast, castDueAt, trigger } from './skills';
import { freeOf } from './statuses';
import { strike } from './strike';

export type Outcome = 'won' | LossCause;

export function timeLeftMs({ startedAt, endedAt }: Fight, now: number): number {
  return startedAt + BATTLE.limitMs - (endedAt ?? now);
}

function lostAt({ startedAt, wipedAt }: Fight): number {
  return Math.min(startedAt + BATTLE.limitMs, wipedAt === null ? Infinity : wipedAt + BATTLE.wipeMs);
}

function strikeDueAt({ body }: Fighter): number {
  return freeOf(body, 'stun', body.strikeAt);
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

/** When something next happens in the fight under way. */
export function fightDueAt(game: Game): number {
  const { fight } = game.state;
  if (!fight.opened) return fight.startedAt;
  return Math.min(lostAt(fight), leaderDueAt(game), sideDueAt(game, game.heroes), sideDueAt(game, game.enemies));
}

/**
 * Plays the one thing that is due. On a tie: the leader's rising or sip, heroes by slot, then enemies, then the clock.
 * It pays nothing and leaves the road alone, so that a trial fight can run it too.
 */
export function stepFight(game: Game): Outcome | undefined {
  const { fight, now } = game.state;
  if (fight.heroes.length === 0) return 'empty_party';
  if (!fight.opened) open(game);
  else if (!stepLeader(game) && !actFirstDue(game, game.heroes) && !actFirstDue(game, game.enemies)) {
    return fight.wipedAt === null ? 'too_slow' : 'wiped_out';
  }

  if (stageHp(fight) === 0) return 'won';
  fight.wipedAt = countStanding(game.heroes) > 0 ? null : (fight.wipedAt ?? now);
}

function open(game: Game): void {
  game.state.fight.opened = true;
  readyLeader(game);
  for (const hero of game.heroes) trigger(game, hero, 'fight_start');
  for (const enemy of game.enemies) trigger(game, enemy, 'fight_start');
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
