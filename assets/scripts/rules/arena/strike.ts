import { fallenLeader } from '../leader/down';
import { hitWithFocus } from '../leader/focus';
import { rollsSheep, turnToSheep } from '../leader/sheep';
import { rollsDice } from '../random';
import { isSheep } from '../road/enemies';
import type { Arena } from './arena';
import { dealDamage, wound } from './blows';
import type { Combatant } from './combatants';
import { trigger } from './skills';
import { swayPercent } from './statuses';
import { pickEnemy, pickHero } from './targets';

/** A combatant's ordinary blow, when its timer comes round. */
export function strike(arena: Arena, attacker: Combatant): void {
  const { now } = arena;
  const { statuses } = attacker;
  const paced = statuses.haste.endsAt > now || statuses.slow.endsAt > now;
  attacker.strikeAt = now + (paced ? pacedMs(attacker, now) : attacker.strikeMs);

  let foe: Combatant | undefined;
  if (attacker.side === 'heroes') foe = pickEnemy(arena);
  else if (!isSheep(attacker)) foe = pickHero(arena, fallenLeader(arena));
  if (foe === undefined) return;
  if (statuses.blind.endsAt > now && rollsDice(arena, statuses.blind.power)) {
    arena.emit?.({ type: 'Missed', from: attacker, to: foe });
  } else {
    land(arena, attacker, foe);
  }
  if (statuses.poison.endsAt > now) sufferPoison(arena, attacker);
}

/** At least a millisecond, so that no amount of haste stops the clock. */
function pacedMs({ strikeMs, statuses }: Combatant, now: number): number {
  return Math.max(Math.round((strikeMs * 100) / swayPercent(statuses.haste, statuses.slow, now)), 1);
}

function sufferPoison(arena: Arena, who: Combatant): void {
  const amount = who.statuses.poison.power;
  if (amount === 0 || who.hp === 0) return;
  arena.emit?.({ type: 'Poisoned', to: who, amount });
  wound(arena, who, amount);
}

function land(arena: Arena, attacker: Combatant, foe: Combatant): void {
  if (!attacker.leads) dealDamage(arena, attacker, foe, 'strike', 100);
  else if (rollsSheep(arena, foe)) return turnToSheep(arena, foe);
  else hitWithFocus(arena, attacker, foe);
  trigger(arena, attacker, attacker.moves.strike, foe);
}
