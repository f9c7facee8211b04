import { flog, knockDown } from '../leader/down';
import { rollsDice } from '../random';
import { atLeastOne, baseDamage, drawLuck } from '../road/damage';
import type { Arena } from './arena';
import { packHp, type Combatant } from './combatants';
import { trigger } from './skills';
import { swayPercent } from './statuses';
import { plan } from './turns';

export type BlowKind = 'strike' | 'skill' | 'effect';

/** Five percentages multiply a blow. They are taken together, in whole numbers, and it is rounded down once. */
const PLAIN_FACTORS = 1e10;

/** One blow, worth `percent` of an ordinary one. */
export function dealDamage(arena: Arena, from: Combatant, to: Combatant, kind: BlowKind, percent: number): void {
  const { now } = arena;
  const luck = drawLuck(arena);
  const critical = rollsDice(arena, from.critChancePercent);

  const plain = baseDamage(from.attack, to.defence, luck, from.beats === to.element);
  const factors =
    percent *
    (critical ? from.critPercent : 100) *
    (arena.stage.boss ? 100 + from.bonuses.bossDamage : 100) *
    swayPercent(from.statuses.might, from.statuses.weak, now) *
    swayPercent(to.statuses.exposed, to.statuses.guard, now);
  const amount = factors === PLAIN_FACTORS ? plain : atLeastOne(Math.floor((plain * factors) / PLAIN_FACTORS));

  if (critical) arena.totals.crits += 1;
  arena.emit?.({ type: 'DamageDealt', from, to, amount, critical, bySkill: kind === 'skill' });
  // Of the fallen, only the leader is ever aimed at.
  if (to.hp === 0) return flog(arena, to, amount);
  wound(arena, to, amount);
  if (kind === 'effect') return;
  if (to.hp === 0) trigger(arena, from, from.moves.kill);
  if (critical) trigger(arena, from, from.moves.crit, to);
  trigger(arena, to, to.moves.hit_taken, from);
}

/** Takes an amount off the shield, and then off HP. */
export function wound(arena: Arena, to: Combatant, amount: number): void {
  const hp = to.hp - (to.shield > 0 ? pastShield(to, amount) : amount);
  if (hp > 0) setHp(arena, to, hp);
  else fell(arena, to);
}

function pastShield(to: Combatant, amount: number): number {
  const absorbed = Math.min(amount, to.shield);
  to.shield -= absorbed;
  return amount - absorbed;
}

function fell(arena: Arena, who: Combatant): void {
  setHp(arena, who, 0);
  arena.ranksChanged = true;
  if (who.side === 'enemies') arena.totals.kills += 1;
  else if (who.leads) knockDown(arena);
  arena.emit?.({ type: 'FighterFell', who });
}

export function setHp(arena: Arena, who: Combatant, hp: number): void {
  who.hp = hp;
  // The leader sips by his HP.
  if (who.leads) plan(arena, who);
  else if (arena.emit !== undefined && who.side === 'enemies') reportPackHp(arena);
}

function reportPackHp(arena: Arena): void {
  arena.emit?.({ type: 'EnemyHpChanged', hp: packHp(arena), maxHp: arena.stage.hp });
}
