import type { Skill, Trigger } from '../../data/effects';
import { BATTLE } from '../../data/tuning';
import type { Game } from '../game';
import { rolls } from '../random';
import { perform } from './actions';
import { holds } from './conditions';
import type { Fighter } from './fighters';
import { freeOf } from './statuses';

/** When the fighter will cast if nothing else happens first; Infinity while its condition fails. */
export function castDueAt(game: Game, caster: Fighter): number {
  const { skill, body, cooldown } = caster;
  if (!skill || !holds(game, caster, skill.when)) return Infinity;
  const readyAt = Math.max(cooldown.skillAt, game.state.fight.startedAt + BATTLE.windUpMs);
  return freeOf(body, 'silence', freeOf(body, 'stun', readyAt));
}

export function cast(game: Game, caster: Fighter, skill: Skill): void {
  caster.cooldown.skillAt = game.state.now + skill.cooldownMs;
  if (caster.side === 'heroes') game.state.totals.casts += 1;
  game.emit?.({ type: 'SkillCast', by: caster });
  perform(game, caster, skill.do, 'skill');
  trigger(game, caster, 'cast');
}

/** Sets off the passive effects that a standing fighter has for this occasion. `foe` is the one hit, or hit by. */
export function trigger(game: Game, owner: Fighter, on: Trigger, foe?: Fighter): void {
  for (const effect of owner.effects) {
    if (effect.on !== on || owner.body.hp === 0 || (effect.when && !holds(game, owner, effect.when))) continue;
    if (effect.chancePercent !== undefined && !rolls(game.state.random, 'combat', effect.chancePercent)) continue;
    perform(game, owner, effect.do, 'effect', foe);
  }
}

/** From 0, just cast, to 1, ready. */
export function cooldownProgress({ skill, cooldown }: Fighter, now: number): number {
  return skill ? Math.max(1 - Math.max(cooldown.skillAt - now, 0) / skill.cooldownMs, 0) : 0;
}
