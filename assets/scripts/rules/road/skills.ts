import type { Action, Condition, Skill } from '../../data/effects';
import { BATTLE } from '../../data/tuning';
import type { Game } from '../game';
import { percentOf } from '../percent';
import { dealDamage, setHp } from './damage';
import { alliesOf, countStanding, totalHp, type Fighter } from './fighters';
import { stageAt } from './stages';
import { applyStatus, freeAt } from './statuses';
import { pickTargets } from './targets';

/** A condition may read HP but never the time: it is checked only when something happens. */
function holds(game: Game, caster: Fighter, condition: Condition): boolean {
  if (condition.if === 'always') return true;
  const stage = stageAt(game.state.fight.stage);
  switch (condition.if) {
    case 'boss':
      return stage.boss;
    case 'ally-below':
      return anyBelow(alliesOf(game, caster), condition.hpPercent);
    case 'pack-above':
      return countStanding(game.enemies) > 1 && totalHp(game.enemies) * 100 > stage.hp * condition.hpPercent;
    case 'no-boss-below':
      return !stage.boss || totalHp(game.enemies) * 100 > stage.hp * condition.hpPercent;
  }
}

function anyBelow(fighters: readonly Fighter[], hpPercent: number): boolean {
  for (const { body, maxHp } of fighters) if (body.hp > 0 && body.hp * 100 < maxHp * hpPercent) return true;
  return false;
}

/** When the fighter will cast if nothing else happens first; Infinity while its condition fails. */
export function castDueAt(game: Game, caster: Fighter): number {
  if (!caster.skill || !holds(game, caster, caster.skill.when)) return Infinity;
  return freeAt(caster.body, Math.max(caster.cooldown.skillAt, game.state.fight.startedAt + BATTLE.windUpMs));
}

export function cast(game: Game, caster: Fighter, skill: Skill): void {
  caster.cooldown.skillAt = game.state.now + skill.cooldownMs;
  game.emit?.({ type: 'SkillCast', by: caster });
  for (const action of skill.do) {
    for (const target of pickTargets(game, caster, action.target)) perform(game, caster, action, target);
  }
}

/** An action's percentage, once the caster's skill power is added. */
export function empowered(percent: number, skillBonusPercent: number): number {
  return percentOf(percent, 100 + skillBonusPercent);
}

function perform(game: Game, caster: Fighter, action: Action, to: Fighter): void {
  const { body, maxHp } = to;
  switch (action.kind) {
    case 'damage':
      dealDamage(game, caster, to, empowered(action.attackPercent, caster.skillBonusPercent));
      return;
    case 'heal': {
      const amount = Math.min(percentOf(maxHp, empowered(action.hpPercent, caster.skillBonusPercent)), maxHp - body.hp);
      if (amount === 0) return;
      setHp(game, to, body.hp + amount);
      game.emit?.({ type: 'Healed', to, amount });
      return;
    }
    case 'shield':
      body.shield = Math.max(body.shield, percentOf(maxHp, empowered(action.hpPercent, caster.skillBonusPercent)));
      game.emit?.({ type: 'Shielded', to, amount: body.shield });
      return;
    case 'status':
      applyStatus(body, { id: action.status, percent: action.percent, endsAt: game.state.now + action.durationMs });
      game.emit?.({ type: 'StatusApplied', to, status: action.status });
      return;
  }
}

/** From 0, just cast, to 1, ready. */
export function cooldownProgress({ skill, cooldown }: Fighter, now: number): number {
  return skill ? 1 - Math.max(cooldown.skillAt - now, 0) / skill.cooldownMs : 0;
}
