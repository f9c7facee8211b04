// Skills and passives. An action may be a blow, and a blow sets off passives, which are actions.
import { comesOff, percentOf, unhandled } from '../core';
import type { Arena, Combatant } from './arena';
import { alliesOf, foesOf } from './combatants';
import { holds } from './conditions';
import { atLeastOne, baseDamage, drawLuck } from './damage';
import { heal, raise, wound } from './health';
import type { Move, Passive } from './moves';
import { addStatus, endStatuses, swayPercent } from './statuses';
import { summon } from './summoning';
import { noteTaunts, pickEnemy, pickHero, standing, weakest } from './targets';
import { plan } from './turns';

type BlowKind = 'strike' | 'skill' | 'effect';

/** Five percentages multiply a blow. They are taken together, in whole numbers, and it is rounded down once. */
const PLAIN_FACTORS = 1e10;

/** One blow, worth `percent` of an ordinary one. A passive's own sets off no further passive. */
export function dealDamage(arena: Arena, from: Combatant, to: Combatant, kind: BlowKind, percent: number): void {
  const { now, dice } = arena;
  const luck = drawLuck(dice);
  const critical = comesOff(dice, from.critChancePercent);

  const plain = baseDamage(from.attack, to.defence, luck, from.beats === to.element);
  const factors =
    percent *
    (critical ? from.critPercent : 100) *
    (arena.encounter.boss ? 100 + from.bonuses.bossDamage : 100) *
    swayPercent(from.statuses.dealt, now) *
    swayPercent(to.statuses.taken, now);
  const amount = factors === PLAIN_FACTORS ? plain : atLeastOne(Math.floor((plain * factors) / PLAIN_FACTORS));

  if (critical) arena.totals.crits += 1;
  arena.emit?.({ type: 'DamageDealt', from, to, amount, critical, bySkill: kind === 'skill' });
  if (to.hp === 0) return to.ways?.takeBlowLying(arena, to, amount);
  wound(arena, to, amount);
  if (kind === 'effect') return;
  if (to.hp === 0) trigger(arena, from, from.moves.kill);
  if (critical) trigger(arena, from, from.moves.crit, to);
  if (to.moves.hit_taken !== undefined) trigger(arena, to, to.moves.hit_taken, from);
}

export function cast(arena: Arena, caster: Combatant): void {
  const { moves } = caster;
  caster.skillAt = arena.now + moves.cooldownMs;
  if (caster.side === 'heroes') arena.totals.casts += 1;
  arena.emit?.({ type: 'SkillCast', by: caster });
  perform(arena, caster, moves.skill);
  trigger(arena, caster, moves.cast);
}

/** Sets off a standing combatant's passives for one occasion. `foe` is the one hit, or hit by. */
export function trigger(arena: Arena, owner: Combatant, first: Passive | undefined, foe?: Combatant): void {
  for (let passive = first; passive !== undefined; passive = passive.next) {
    const { when, chancePercent } = passive;
    if (owner.hp === 0 || (when !== undefined && !holds(arena, owner, when))) continue;
    if (chancePercent === undefined || comesOff(arena.dice, chancePercent)) perform(arena, owner, passive.move, foe);
  }
}

/** All that is aimed at one foe goes to the same one while it stands: `opponent`, if there is one. */
export function perform(arena: Arena, owner: Combatant, first: Move | undefined, opponent?: Combatant): void {
  let foe = opponent;
  for (let move = first; move !== undefined; move = move.next) {
    if (move.target === 'foe') {
      if (foe === undefined || foe.hp === 0) foe = owner.side === 'heroes' ? pickEnemy(arena) : pickHero(arena, false);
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
  const { kind, amount } = move;
  switch (kind) {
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
      endStatuses(to.statuses, true);
      return plan(arena, to);
    case 'dispel':
      to.shield = 0;
      endStatuses(to.statuses, false);
      return plan(arena, to);
    case 'quicken':
      return quicken(arena, to, amount);
    case 'revive':
      return revive(arena, owner, amount);
    case 'summon':
      return summon(arena, amount);
    default:
      return unhandled(kind);
  }
}

function applyStatus(arena: Arena, to: Combatant, { status, power, durationMs }: Move): void {
  if (status === undefined) return;
  const { now } = arena;
  if (addStatus(to.statuses, status, power, now + durationMs, now) && status.delays) plan(arena, to);
  if (status.taunts) noteTaunts(arena, to);
  arena.emit?.({ type: 'StatusApplied', to, status: status.id });
}

function addFocus({ heroes }: Arena, points: number): void {
  for (let slot = 0; slot < heroes.length; slot++) heroes[slot].ways?.gainFocus(heroes[slot], points);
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
