import { HARMFUL_STATUSES, HELPFUL_STATUSES, STATUS_IDS } from '../../data/effects';
import { fallenLeader, resumeTimers } from '../leader/down';
import { addFocus } from '../leader/focus';
import { percentOf } from '../percent';
import type { Arena } from './arena';
import { dealDamage, setHp } from './blows';
import { alliesOf, foesOf, type Combatant } from './combatants';
import type { Move } from './moves';
import { applyStatus, removeStatuses } from './statuses';
import { summon } from './summoning';
import { pickEnemy, pickHero, standing, weakest } from './targets';
import { plan } from './turns';

const HARMFUL = HARMFUL_STATUSES.map((id) => STATUS_IDS.indexOf(id));
const HELPFUL = HELPFUL_STATUSES.map((id) => STATUS_IDS.indexOf(id));

/** All that is aimed at one foe goes to the same one while it stands: `opponent`, if there is one. */
export function perform(arena: Arena, owner: Combatant, first: Move | undefined, opponent?: Combatant): void {
  let foe = opponent;
  for (let move = first; move !== undefined; move = move.next) {
    if (move.target === 'foe') {
      if (foe === undefined || foe.hp === 0) foe = owner.side === 'heroes' ? pickEnemy(arena) : pickHero(arena);
      if (foe !== undefined) performOn(arena, owner, move, foe);
    } else if (move.target === 'self') {
      performOn(arena, owner, move, owner);
    } else {
      performOnSide(arena, owner, move);
    }
  }
}

/** A group is those who stand as the action begins. */
function performOnSide(arena: Arena, owner: Combatant, move: Move): void {
  const { target } = move;
  const side = target === 'allies' || target === 'weakest_ally' ? alliesOf(arena, owner) : foesOf(arena, owner);
  if (side.length === 1) return performOn(arena, owner, move, side[0]);
  if (target === 'allies' || target === 'foes') {
    const group = standing(side);
    for (let at = 0, size = group.length; at < size; at++) performOn(arena, owner, move, group[at]);
  } else {
    const neediest = weakest(side);
    if (neediest) performOn(arena, owner, move, neediest);
  }
}

function performOn(arena: Arena, owner: Combatant, move: Move, to: Combatant): void {
  // An effect that an earlier target set off may have felled this one.
  if (to.hp === 0) return;
  const { amount } = move;
  switch (move.kind) {
    case 'status':
      return applyStatus(arena, to, move);
    case 'damage':
      return dealDamage(arena, owner, to, move.ofSkill ? 'skill' : 'effect', amount);
    case 'focus':
      return addFocus(arena, amount);
    case 'heal':
      return heal(arena, to, amount);
    case 'shield':
      to.shield = Math.max(to.shield, percentOf(to.maxHp, amount));
      return arena.emit?.({ type: 'Shielded', to, amount: to.shield });
    case 'cleanse':
      return removeStatuses(arena, to, HARMFUL);
    case 'dispel':
      to.shield = 0;
      return removeStatuses(arena, to, HELPFUL);
    case 'quicken':
      return quicken(arena, to, amount);
    case 'revive':
      return revive(arena, owner, amount);
    case 'summon':
      return summon(arena, amount);
  }
}

export function heal(arena: Arena, to: Combatant, hpPercent: number): void {
  const amount = Math.min(Math.max(percentOf(to.maxHp, hpPercent), 1), to.maxHp - to.hp);
  if (amount === 0) return;
  // Past 2^53 the sum can round to just over full.
  setHp(arena, to, Math.min(to.hp + amount, to.maxHp));
  arena.emit?.({ type: 'Healed', to, amount });
}

/** Puts a fallen combatant back on its feet. */
export function raise(arena: Arena, fallen: Combatant, hpPercent: number): void {
  if (fallen === fallenLeader(arena)) {
    resumeTimers(arena);
    arena.totals.revivals += 1;
  } else {
    fallen.strikeAt = arena.now + fallen.strikeMs;
  }
  arena.ranksChanged = true;
  heal(arena, fallen, hpPercent);
  arena.emit?.({ type: 'FighterRose', who: fallen });
}

function revive(arena: Arena, owner: Combatant, hpPercent: number): void {
  const fallen = alliesOf(arena, owner).find(({ hp }) => hp === 0);
  if (fallen) raise(arena, fallen, hpPercent);
}

function quicken(arena: Arena, who: Combatant, ms: number): void {
  // Never to this very instant, or two skills could set each other off for ever.
  if (who.skillAt > arena.now) who.skillAt = Math.max(who.skillAt - ms, arena.now + 1);
  plan(arena, who);
}
