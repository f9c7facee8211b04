// Giving statuses, and the two that time a skill: a boss's wind-up and a hero's cue.
import { BATTLE } from '../../data/tuning';
import type { Arena, Combatant } from './arena';
import type { Move } from './moves';
import { renew, slotFor, statusRule, takeStatus, type StatusRule } from './statuses';
import { noteTaunts } from './targets';
import { plan } from './turns';

const WINDING = statusRule('winding');
const CUED = statusRule('cued');

function giverOf({ side, slot }: Combatant): number {
  return side === 'heroes' ? slot : BATTLE.partySize + slot;
}

export function giveStatus(arena: Arena, from: Combatant, to: Combatant, rule: StatusRule, move: Move): void {
  const { now } = arena;
  const slot = slotFor(to.statuses, rule, move.giver < 0 ? giverOf(from) : move.giver);
  const isAnotherDose = move.count > 1 && slot.endsAt > now;
  const power = isAnotherDose ? Math.min(slot.power + move.power, move.power * move.count) : move.power;
  const isRenewed = renew(to.statuses, slot, power, now + move.durationMs, now);
  if (isRenewed && (rule.stopsStrikes || rule.stopsSkills)) plan(arena, to);
  if (rule.taunts) noteTaunts(arena, to);
  arena.emit?.({ type: 'StatusApplied', to, status: rule.id });
}

/** Whether it has only begun to wind up. If it has finished, the skill is due now. */
export function windsUp(arena: Arena, caster: Combatant): boolean {
  const { now } = arena;
  if (takeStatus(caster.statuses, WINDING, now) > 0) return false;
  caster.skillAt = now + caster.moves.windUpMs;
  // It outlasts the wait by a moment, and so tells the next turn from this one.
  renew(caster.statuses, slotFor(caster.statuses, WINDING, giverOf(caster)), 100, caster.skillAt + 1, now);
  arena.emit?.({ type: 'WindUpBegan', by: caster });
  return true;
}

/** Whether there was a wind-up to cut. The next begins when it would have anyway. */
export function cutsWindUp(arena: Arena, caster: Combatant): boolean {
  if (takeStatus(caster.statuses, WINDING, arena.now) === 0) return false;
  caster.skillAt += caster.moves.cooldownMs;
  plan(arena, caster);
  arena.emit?.({ type: 'WindUpCut', of: caster });
  return true;
}

/** After a hero's cast: it uses up his own cue, and is one for whoever follows him. */
export function passCue({ heroes, now }: Arena, caster: Combatant): void {
  if (caster.moves.cuedBy >= 0) takeStatus(caster.statuses, CUED, now);
  for (let slot = 0; slot < heroes.length; slot++) {
    const { moves, statuses } = heroes[slot];
    if (moves.cuedBy === caster.slot)
      renew(statuses, slotFor(statuses, CUED, caster.slot), 100, now + BATTLE.cueMs, now);
  }
}
