// The formula of a blow, on the road and in the wilds.
import { DataTable } from '../../data/DataTable';
import type { ElementId } from '../../data/elements';
import { BATTLE } from '../../data/tuning';
import type { Dice } from '../core';

export const LEAST_LUCK = (100 - BATTLE.spreadPercent) / 100;
const LUCK_RANGE = (2 * BATTLE.spreadPercent) / 100;

export function hasAdvantage(attacker: ElementId, defender: ElementId): boolean {
  return DataTable.elements[attacker].beats === defender;
}

/** The element that has the advantage over this one. */
export function counterOf(element: ElementId): ElementId {
  let counter = element;
  while (!hasAdvantage(counter, element)) counter = DataTable.elements[counter].beats;
  return counter;
}

/** From 0.9 to 1.1. */
export function drawLuck(dice: Dice): number {
  return LEAST_LUCK + dice.roll() * LUCK_RANGE;
}

/** `Math.max` takes twice the instructions, for the sake of NaN and -0. */
export function atLeastOne(amount: number): number {
  return amount > 1 ? amount : 1;
}

/** Critical hits and effects multiply on top. */
export function baseDamage(attack: number, defence: number, luck: number, advantage: boolean): number {
  const elementPercent = advantage ? BATTLE.advantagePercent : 100;
  return atLeastOne(Math.floor(((attack * elementPercent) / (100 + defence)) * luck));
}
