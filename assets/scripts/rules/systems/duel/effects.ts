// What each effect of a move does to one target.
import { AILMENTS, BELL_IDS, HINDRANCES, type ConditionId, type MoveEffect } from '../../../data/duel/move';
import { DUEL } from '../../../data/duel/tuning';
import { percentOf } from '../../core';
import { hitCount, hitDamage, type Harm } from './damage';
import { isProof, thornsPercent } from './knacks';
import type { Field, Unit } from './state';
import { GUISE_SLOTS, has } from './units';

/** One thing that a turn did to someone, for the screen to show. */
export type Mark = { slot: number } & (
  | { kind: 'damage' | 'heal' | 'mp'; amount: number }
  | { kind: 'condition'; condition: ConditionId }
  | { kind: 'cured' | 'resisted' | 'shelled' | 'shattered' | 'disguised' | 'unmasked' | 'fooled' }
  | { kind: 'unplugged' | 'quelled' | 'overheard' | 'raised' | 'festered' }
);

/** A move that is being made. */
export interface Act {
  field: Field;
  by: number;
  marks: Mark[];
  /** From 0 up to 1. */
  draw: () => number;
  /** The slots of the foes that are proof against hindrances. */
  steadfast?: readonly number[];
}

export function hurt({ field, marks }: Act, slot: number, amount: number): void {
  const unit = field.units[slot];
  unit.hp = Math.max(unit.hp - amount, 0);
  marks.push({ slot, kind: 'damage', amount });
  if (unit.hp > 0) return;
  unit.conditions = {};
  unit.shell = 0;
}

export function afflict({ field, by, marks }: Act, slot: number, condition: ConditionId, turns: number): void {
  const { conditions, hp } = field.units[slot];
  if (hp === 0) return;
  // The turn in which a fighter gives itself a condition does not count against it.
  conditions[condition] = Math.max(conditions[condition] ?? 0, slot === by ? turns + 1 : turns);
  marks.push({ slot, kind: 'condition', condition });
}

function restore({ field, marks }: Act, slot: number, pool: 'hp' | 'mp', most: number): void {
  const unit = field.units[slot];
  const amount = Math.min(most, unit.stats[pool] - unit[pool]);
  unit[pool] += amount;
  if (amount > 0) marks.push({ slot, kind: pool === 'hp' ? 'heal' : 'mp', amount });
}

/** What a broken shell or a stopped bell leaves. */
export function layOpen(act: Act, slot: number, kind: 'shattered' | 'quelled'): void {
  act.marks.push({ slot, kind });
  afflict(act, slot, 'stun', 1);
  afflict(act, slot, 'exposed', DUEL.openingTurns);
}

function crack(act: Act, slot: number): void {
  const unit = act.field.units[slot];
  unit.shell -= 1;
  if (unit.shell === 0) layOpen(act, slot, 'shattered');
}

function strike(act: Act, slot: number, harm: Harm): void {
  const { units } = act.field;
  for (let hit = 0; hit < hitCount(harm) && units[slot].hp > 0; hit++) {
    const spread = harm.kind === 'blow' ? 1 + ((2 * act.draw() - 1) * DUEL.spreadPercent) / 100 : 1;
    const damage = hitDamage(harm, units[act.by], units[slot], spread);
    hurt(act, slot, damage);
    if (harm.kind === 'skill' && harm.drains) restore(act, act.by, 'hp', Math.floor(damage / 2));
    if (units[slot].shell > 0) crack(act, slot);
    const pricked = Math.min(percentOf(damage, thornsPercent(units[slot])), units[act.by].hp - 1);
    if (pricked > 0) hurt(act, act.by, pricked);
  }
}

export function isAiling(unit: Unit): boolean {
  return AILMENTS.some((ailment) => has(unit, ailment));
}

function cure({ field, marks }: Act, slot: number): void {
  const unit = field.units[slot];
  if (isAiling(unit)) marks.push({ slot, kind: 'cured' });
  const kept: Unit['conditions'] = {};
  for (const id of Object.keys(unit.conditions) as ConditionId[]) {
    if (!AILMENTS.some((ailment) => ailment === id)) kept[id] = unit.conditions[id];
  }
  unit.conditions = kept;
}

export function applyEffect(act: Act, slot: number, effect: MoveEffect): void {
  const unit = act.field.units[slot];
  switch (effect.kind) {
    case 'blow':
    case 'skill':
    case 'blast':
      return strike(act, slot, effect);
    case 'heal':
      if (unit.hp === 0) act.marks.push({ slot, kind: 'raised' });
      return restore(act, slot, 'hp', percentOf(unit.stats.hp, effect.hpPercent));
    case 'mend':
      return restore(act, slot, 'hp', effect.hp);
    case 'refresh':
      return restore(act, slot, 'mp', effect.mp);
    case 'cure':
      return cure(act, slot);
    case 'condition':
      if (isProof(unit, effect.condition) || (act.steadfast?.includes(slot) && HINDRANCES.includes(effect.condition))) {
        return void act.marks.push({ slot, kind: 'resisted' });
      }
      return afflict(act, slot, effect.condition, effect.turns);
    case 'shell':
      unit.shell = effect.layers;
      return void act.marks.push({ slot, kind: 'shelled' });
    case 'disguise':
      act.field.guise = GUISE_SLOTS[Math.floor(act.draw() * GUISE_SLOTS.length)];
      return void act.marks.push({ slot, kind: 'disguised' });
    case 'unplug':
      unit.bell = BELL_IDS[Math.floor(act.draw() * BELL_IDS.length)];
      return void act.marks.push({ slot, kind: 'unplugged' });
  }
}
