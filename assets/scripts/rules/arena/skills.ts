import { rollsDice } from '../random';
import { perform } from './actions';
import type { Arena } from './arena';
import type { Combatant } from './combatants';
import { holds } from './conditions';
import type { Passive } from './moves';

export function cast(arena: Arena, caster: Combatant): void {
  const { moves } = caster;
  caster.skillAt = arena.now + moves.cooldownMs;
  if (caster.side === 'heroes') arena.totals.casts += 1;
  arena.emit?.({ type: 'SkillCast', by: caster });
  perform(arena, caster, moves.skill, undefined);
  trigger(arena, caster, moves.cast, undefined);
}

/** Sets off a standing combatant's passives for one occasion. `foe` is the one hit, or hit by. */
export function trigger(arena: Arena, owner: Combatant, first: Passive | undefined, foe: Combatant | undefined): void {
  // Most occasions have none, and an engine copies a function as short as this into its caller.
  if (first !== undefined) setOff(arena, owner, first, foe);
}

function setOff(arena: Arena, owner: Combatant, first: Passive, foe: Combatant | undefined): void {
  for (let passive: Passive | undefined = first; passive !== undefined; passive = passive.next) {
    const { when, chancePercent } = passive;
    if (owner.hp === 0 || (when !== undefined && !holds(arena, owner, when))) continue;
    if (chancePercent === undefined || rollsDice(arena, chancePercent)) perform(arena, owner, passive.move, foe);
  }
}
