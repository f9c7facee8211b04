import { comesOff } from '../core';
import { dealDamage, mourn, trigger } from './actions';
import type { Arena, Combatant } from './arena';
import { isSheep } from './enemies';
import { wound } from './health';
import { sumsOf } from './statuses';
import { pickEnemy, pickHero } from './targets';
import { pastWards } from './wards';

/** A combatant's ordinary blow, when its timer comes round. */
export function strike(arena: Arena, attacker: Combatant): void {
  const { now } = arena;
  const { statuses } = attacker;
  const { speed, miss } = sumsOf(statuses, now);
  attacker.strikeAt = now + (speed === 100 ? attacker.strikeMs : pacedMs(attacker, speed));

  let foe: Combatant | undefined;
  if (attacker.side === 'heroes') foe = pickEnemy(arena);
  else if (!isSheep(attacker)) foe = pickHero(arena, true);
  if (foe === undefined) return;
  if (miss > 0 && comesOff(arena.dice, miss)) {
    arena.emit?.({ type: 'Missed', from: attacker, to: foe });
  } else if (attacker.ways === undefined) {
    land(arena, attacker, foe);
  } else {
    attacker.ways.land(arena, attacker, foe);
  }
  if (statuses.wounds.length > 0) sufferWounds(arena, attacker);
}

/** At least a millisecond, so that no amount of haste stops the clock. */
function pacedMs({ strikeMs }: Combatant, speedPercent: number): number {
  return Math.max(Math.round((strikeMs * 100) / speedPercent), 1);
}

/** Poison and fire, each to its giver's credit. */
function sufferWounds(arena: Arena, who: Combatant): void {
  const { now, heroes } = arena;
  const { wounds } = who.statuses;
  for (let at = 0; at < wounds.length && who.hp > 0; at++) {
    const { by, power, endsAt } = wounds[at];
    if (endsAt <= now || power === 0) continue;
    const amount = who.moves.isWarded ? pastWards(arena, who, power, 'other') : power;
    arena.emit?.({ type: 'Poisoned', to: who, amount });
    const dealt = wound(arena, who, amount);
    if (who.side === 'enemies' && by < heroes.length) heroes[by].dealt += dealt;
    if (who.hp === 0) mourn(arena, who);
  }
}

/** A strike that has not missed. */
export function land(arena: Arena, attacker: Combatant, foe: Combatant): void {
  dealDamage(arena, attacker, foe, 100);
  if (attacker.moves.strike !== undefined) trigger(arena, attacker, attacker.moves.strike, foe);
}
