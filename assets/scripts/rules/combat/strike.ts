import { comesOff } from '../core';
import { dealDamage, trigger } from './actions';
import type { Arena, Combatant } from './arena';
import { isSheep } from './enemies';
import { wound } from './health';
import { powerOf, swayPercent } from './statuses';
import { pickEnemy, pickHero } from './targets';
import { pastWards } from './wards';

/** A combatant's ordinary blow, when its timer comes round. */
export function strike(arena: Arena, attacker: Combatant): void {
  const { now } = arena;
  const { statuses } = attacker;
  attacker.strikeAt = now + (statuses.speed === undefined ? attacker.strikeMs : pacedMs(attacker, now));

  let foe: Combatant | undefined;
  if (attacker.side === 'heroes') foe = pickEnemy(arena);
  else if (!isSheep(attacker)) foe = pickHero(arena, true);
  if (foe === undefined) return;
  if (statuses.miss !== undefined && misses(arena, attacker)) {
    arena.emit?.({ type: 'Missed', from: attacker, to: foe });
  } else if (attacker.ways === undefined) {
    land(arena, attacker, foe);
  } else {
    attacker.ways.land(arena, attacker, foe);
  }
  if (statuses.wounds !== undefined) sufferWounds(arena, attacker);
}

/** At least a millisecond, so that no amount of haste stops the clock. */
function pacedMs({ strikeMs, statuses }: Combatant, now: number): number {
  return Math.max(Math.round((strikeMs * 100) / swayPercent(statuses.speed, now)), 1);
}

function misses({ dice, now }: Arena, { statuses }: Combatant): boolean {
  const chancePercent = powerOf(statuses.miss, now);
  return chancePercent > 0 && comesOff(dice, chancePercent);
}

/** Poison and fire, each to its giver's credit. */
function sufferWounds(arena: Arena, who: Combatant): void {
  const { now, heroes } = arena;
  for (let link = who.statuses.wounds; link !== undefined && who.hp > 0; link = link.next) {
    const { by, power, endsAt } = link.slot;
    if (endsAt <= now || power === 0) continue;
    const amount = pastWards(arena, who, power, 'other');
    arena.emit?.({ type: 'Poisoned', to: who, amount });
    const dealt = wound(arena, who, amount);
    if (who.side === 'enemies' && by < heroes.length) heroes[by].dealt += dealt;
  }
}

/** A strike that has not missed. */
export function land(arena: Arena, attacker: Combatant, foe: Combatant): void {
  dealDamage(arena, attacker, foe, 100);
  if (attacker.moves.strike !== undefined) trigger(arena, attacker, attacker.moves.strike, foe);
}
