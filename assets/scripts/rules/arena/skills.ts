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
  perform(arena, caster, moves.skill);
  trigger(arena, caster, moves.cast);
}

/** Sets off a standing combatant's passives for one occasion. `foe` is the one hit, or hit by. */
export function trigger(arena: Arena, owner: Combatant, first: Passive | undefined, foe?: Combatant): void {
  for (let passive = first; passive !== undefined; passive = passive.next) {
    const { when, chancePercent } = passive;
    if (owner.hp === 0 || (when !== undefined && !holds(arena, owner, when))) continue;
    if (chancePercent === undefined || rollsDice(arena, chancePercent)) perform(arena, owner, passive.move, foe);
  }
}
