// Skills and passives. An action may be a blow, and a blow sets off passives, which are actions.
import { SOONEST_QUICKENED_MS } from '../../data/effects';
import { BATTLE } from '../../data/tuning';
import { comesOff, unhandled } from '../core';
import { cutsWindUp, giveStatus, passCue, windsUp } from './afflicting';
import type { Arena, Combatant } from './arena';
import { blowDamage, burstDamage, shareDamage } from './blows';
import { alliesOf, foesOf } from './combatants';
import { isDue } from './conditions';
import { drawLuck } from './damage';
import { takesPart } from './fighters';
import { heal, raise, shield, wound } from './health';
import type { Move, Passive } from './moves';
import { endStatuses, wearOff } from './statuses';
import { summon } from './summoning';
import { pickEnemy, pickHero, pickHeroBehind, standing, weakest } from './targets';
import { plan } from './turns';
import { pastWards } from './wards';

/**
 * One blow. With no `move`, it is a strike. If it goes by attack, it is worth `percent` of an ordinary one.
 * It is one function because an engine would box each amount that it passed to the next.
 */
export function dealDamage(arena: Arena, from: Combatant, to: Combatant, percent: number, move?: Move): void {
  let amount: number;
  let critical = false;
  if (move === undefined || move.kind === 'damage') {
    const luck = drawLuck(arena.dice);
    critical = comesOff(arena.dice, from.critChancePercent);
    if (critical) arena.totals.crits += 1;
    amount = blowDamage(arena, from, to, luck, percent * (critical ? from.critPercent : 100));
  } else {
    amount = move.kind === 'burst' ? burstDamage(arena, to, move) : shareDamage(arena, from, to, move);
    if (amount === 0) return;
  }
  const unwarded = amount;
  if (to.moves.isWarded) {
    const delivery = move === undefined ? 'strike' : move.ofSkill && move.target === 'foes' ? 'sweep' : 'other';
    amount = pastWards(arena, to, amount, delivery);
    wearOff(to.statuses, move === undefined ? 1 : move.count);
  }
  arena.emit?.({
    type: 'DamageDealt',
    from,
    to,
    amount,
    critical,
    bySkill: move?.ofSkill ?? false,
    isStrike: move === undefined,
    isWarded: amount < unwarded,
    isShielded: to.shield > 0,
  });
  if (to.hp === 0) return to.ways?.takeBlowLying(arena, to, amount);
  const wasShielded = to.shield > 0;
  from.dealt += wound(arena, to, amount);
  if (to.hp === 0) {
    trigger(arena, from, from.moves.kill);
    mourn(arena, to);
  }
  if (critical) trigger(arena, from, from.moves.crit, to);
  if (to.moves.hit_taken !== undefined) trigger(arena, to, to.moves.hit_taken, from);
  if (wasShielded && to.shield === 0) triggerSide(arena, alliesOf(arena, to), 'shield_broken', from);
}

export function cast(arena: Arena, caster: Combatant): void {
  const { moves } = caster;
  if (moves.windUpMs > 0 && windsUp(arena, caster)) return;
  caster.skillAt = arena.now + moves.cooldownMs;
  arena.emit?.({ type: 'SkillCast', by: caster, element: caster.element });
  perform(arena, caster, moves.skill);
  trigger(arena, caster, moves.cast);
  if (caster.side === 'enemies') return;
  arena.totals.casts += 1;
  passCue(arena, caster);
  triggerSide(arena, arena.enemies, 'foe_cast', caster);
}

/** Sets off a standing combatant's passives for one occasion. `foe` is the one hit, or hit by. */
export function trigger(arena: Arena, owner: Combatant, first: Passive | undefined, foe?: Combatant): void {
  if (first === undefined || arena.chained === BATTLE.longestChain) return;
  arena.chained += 1;
  for (let passive: Passive | undefined = first; passive !== undefined; passive = passive.next) {
    if (owner.hp === 0 || !isDue(arena, owner, passive, foe)) continue;
    if (passive.isPairing) arena.emit?.({ type: 'PairingFired', by: owner });
    perform(arena, owner, passive.move, foe);
  }
  arena.chained -= 1;
}

/** After any fall. */
export function mourn(arena: Arena, fallen: Combatant): void {
  if (fallen.side === 'enemies') return;
  const { heroes } = arena;
  for (let slot = 0; slot < heroes.length; slot++) trigger(arena, heroes[slot], heroes[slot].moves.ally_fell);
}

function triggerSide(arena: Arena, side: readonly Combatant[], on: 'shield_broken' | 'foe_cast', foe: Combatant): void {
  for (let slot = 0; slot < side.length; slot++) {
    const { moves } = side[slot];
    trigger(arena, side[slot], on === 'foe_cast' ? moves.foe_cast : moves.shield_broken, foe);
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
  if (target === 'allies' || target === 'foes' || target === 'front_row') {
    const group = standing(target === 'front_row' ? side.slice(0, BATTLE.frontRow) : side);
    for (let at = 0, size = group.length; at < size; at++) performOn(arena, owner, move, group[at]);
  } else {
    const one = target === 'back_foe' ? pickHeroBehind(arena) : weakest(side);
    if (one) performOn(arena, owner, move, one);
  }
}

function performOn(arena: Arena, owner: Combatant, move: Move, to: Combatant): void {
  // An effect that an earlier target set off may have felled this one.
  if (to.hp === 0) return;
  const { kind, amount } = move;
  if (arena.emit !== undefined && move.origin !== undefined)
    arena.emit({ type: 'Acted', by: owner, to, kind, origin: move.origin });
  switch (kind) {
    case 'status':
      return applyStatus(arena, owner, to, move);
    case 'damage':
    case 'maul':
    case 'sap':
    case 'burst':
      return dealDamage(arena, owner, to, amount, move);
    case 'focus':
      return addFocus(arena, amount);
    case 'heal':
      return heal(arena, to, amount, owner);
    case 'shield':
      return shield(arena, to, amount, owner);
    case 'cleanse':
      endStatuses(to.statuses, 'harm');
      return plan(arena, to);
    case 'dispel':
      to.shield = 0;
      endStatuses(to.statuses, 'help');
      return plan(arena, to);
    case 'quicken':
      return move.ofSkill && to === owner ? undefined : quicken(arena, to, amount);
    case 'revive':
      return revive(arena, owner, amount);
    case 'summon':
      return summon(arena, amount);
    default:
      return unhandled(kind);
  }
}

function applyStatus(arena: Arena, owner: Combatant, to: Combatant, move: Move): void {
  const { status } = move;
  if (status === undefined) return;
  giveStatus(arena, owner, to, status, move);
  if (status.stopsSkills && move.ofSkill && cutsWindUp(arena, to)) trigger(arena, to, to.moves.cut_short, owner);
}

function addFocus({ heroes }: Arena, points: number): void {
  for (let slot = 0; slot < heroes.length; slot++) heroes[slot].ways?.gainFocus(heroes[slot], points);
}

function revive(arena: Arena, owner: Combatant, hpPercent: number): void {
  const fallen = alliesOf(arena, owner).find((ally) => ally.hp === 0 && takesPart(ally));
  if (fallen) raise(arena, fallen, hpPercent, owner);
}

function quicken(arena: Arena, who: Combatant, ms: number): void {
  const soonestAt = arena.now + SOONEST_QUICKENED_MS;
  if (who.skillAt > soonestAt) who.skillAt = Math.max(who.skillAt - ms, soonestAt);
  plan(arena, who);
}
