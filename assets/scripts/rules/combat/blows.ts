// What a blow comes to, before any ward.
import type { Arena, Combatant } from './arena';
import { atLeastOne, baseDamage, drawLuck } from './damage';
import type { Move } from './moves';
import { sumsOf, takeStatus } from './statuses';

/** Five percentages multiply a blow. They are taken together, in whole numbers, and it is rounded down once. */
const PLAIN_FACTORS = 1e10;

/** `strength` is two of those percentages: the blow's own, times that of a critical hit. */
export function blowDamage(arena: Arena, from: Combatant, to: Combatant, luck: number, strength: number): number {
  const { now } = arena;
  const plain = baseDamage(from.attack, to.defence, luck, from.beats === to.element);
  const factors =
    strength *
    (arena.encounter.boss ? 100 + from.bonuses.bossDamage : 100) *
    sumsOf(from.statuses, now).dealt *
    sumsOf(to.statuses, now).taken;
  return factors === PLAIN_FACTORS ? plain : atLeastOne(Math.floor((plain * factors) / PLAIN_FACTORS));
}

/** It uses up a status that wounds, for so many times what that would do at a strike. */
export function burstDamage({ now }: Arena, to: Combatant, { status, amount }: Move): number {
  return status === undefined ? 0 : takeStatus(to.statuses, status, now) * amount;
}

/** Of a share of its target's HP. Defence and statuses count against a maul, and nothing against a sap. */
export function shareDamage({ dice, now }: Arena, from: Combatant, to: Combatant, { kind, amount }: Move): number {
  if (kind === 'sap') return baseDamage((to.maxHp * amount) / 100, 0, drawLuck(dice), false);
  const factors = amount * sumsOf(from.statuses, now).dealt * sumsOf(to.statuses, now).taken;
  return baseDamage((to.maxHp * factors) / 1e6, to.defence, drawLuck(dice), false);
}
