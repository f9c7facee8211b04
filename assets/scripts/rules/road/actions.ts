import { HARMFUL_STATUSES, HELPFUL_STATUSES, type Action, type Target } from '../../data/effects';
import type { Game } from '../game';
import { strikeMs } from '../heroes/profile';
import { fallenLeader, resumeTimers } from '../leader/down';
import { addFocus } from '../leader/focus';
import { percentOf } from '../percent';
import { dealDamage, setHp, type BlowKind } from './damage';
import { summon } from './enemies';
import { alliesOf, type Fighter } from './fighters';
import { applyStatus, removeStatuses } from './statuses';
import { pickFoe, pickTargets } from './targets';

/** An action's percentage, once the caster's skill bonus is added. */
export function empowered(percent: number, skillBonusPercent: number): number {
  return percentOf(percent, 100 + skillBonusPercent);
}

/**
 * A skill's damage, healing and shields grow with the skill bonus. A passive effect's do not.
 * All that is aimed at one foe goes to the same one while it stands: `opponent`, if there is one.
 */
export function perform(
  game: Game,
  owner: Fighter,
  actions: readonly Action[],
  kind: 'skill' | 'effect',
  opponent?: Fighter,
): void {
  let foe = opponent;
  for (const action of actions) {
    if (action.kind === 'summon') summon(game, action.hpPercent);
    else if (action.kind === 'focus') addFocus(game, action.points);
    else if (action.kind === 'revive') revive(game, owner, action.hpPercent);
    else if (action.target !== 'foe') {
      for (const target of pickTargets(game, owner, action.target)) performOn(game, owner, action, target, kind);
    } else {
      if (!foe || foe.body.hp === 0) foe = pickFoe(game, owner);
      if (foe) performOn(game, owner, action, foe, kind);
    }
  }
}

export function heal(game: Game, to: Fighter, hpPercent: number): void {
  const amount = Math.min(Math.max(percentOf(to.maxHp, hpPercent), 1), to.maxHp - to.body.hp);
  if (amount === 0) return;
  setHp(game, to, to.body.hp + amount);
  game.emit?.({ type: 'Healed', to, amount });
}

/** Puts a fallen fighter back on its feet. For a hero, that calls off a wipe. */
export function raise(game: Game, fallen: Fighter, hpPercent: number): void {
  const { state } = game;
  if (fallen === fallenLeader(game)) {
    resumeTimers(game, fallen);
    state.totals.revivals += 1;
  } else {
    fallen.body.strikeAt = state.now + strikeMs(fallen);
  }
  if (fallen.side === 'heroes') state.fight.wipedAt = null;
  heal(game, fallen, hpPercent);
  game.emit?.({ type: 'FighterRose', who: fallen });
}

function revive(game: Game, owner: Fighter, hpPercent: number): void {
  const fallen = alliesOf(game, owner).find(({ body }) => body.hp === 0);
  if (fallen) raise(game, fallen, hpPercent);
}

function performOn(
  game: Game,
  owner: Fighter,
  action: Extract<Action, { target: Target }>,
  to: Fighter,
  kind: BlowKind,
): void {
  const { now } = game.state;
  const { body } = to;
  // An effect that an earlier target set off may have felled this one.
  if (body.hp === 0) return;
  const bonus = kind === 'skill' ? owner.skillBonusPercent : 0;
  switch (action.kind) {
    case 'damage':
      return dealDamage(game, owner, to, kind, empowered(action.attackPercent, bonus));
    case 'heal':
      return heal(game, to, empowered(action.hpPercent, bonus));
    case 'shield':
      body.shield = Math.max(body.shield, percentOf(to.maxHp, empowered(action.hpPercent, bonus)));
      return game.emit?.({ type: 'Shielded', to, amount: body.shield });
    case 'status': {
      const power = action.status === 'poison' ? percentOf(owner.attack, action.percent) : action.percent;
      applyStatus(body, { id: action.status, power, endsAt: now + action.durationMs }, now);
      return game.emit?.({ type: 'StatusApplied', to, status: action.status });
    }
    case 'cleanse':
      return removeStatuses(body, HARMFUL_STATUSES);
    case 'dispel':
      body.shield = 0;
      return removeStatuses(body, HELPFUL_STATUSES);
    case 'quicken':
      // Never to this very instant, or two skills could set each other off for ever.
      if (to.cooldown.skillAt > now) to.cooldown.skillAt = Math.max(to.cooldown.skillAt - action.ms, now + 1);
  }
}
