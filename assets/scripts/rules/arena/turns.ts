// Whose turn is next. Each combatant's is worked out once, and again only when something has happened to change it.
import { BATTLE } from '../../data/tuning';
import { leaderDueAt } from '../leader/turns';
import type { Arena } from './arena';
import { NEVER } from './clock';
import type { Combatant } from './combatants';
import { holds } from './conditions';

/** What a combatant will do next, and when, if nothing else happens first. */
export interface Plan {
  /** On a tie, in this order. Only the leader has turns of his own: rising and sipping. */
  turn: 'own' | 'skill' | 'strike';
  /** Whatever is overdue is due now. */
  dueAt: number;
  /** Whether it hangs on a skill's condition, which any turn may change. */
  unsure: boolean;
}

function planSkill(arena: Arena, caster: Combatant): void {
  const { stun, silence } = caster.statuses;
  const { castWhen } = caster.moves;
  const castAt = Math.max(caster.skillAt, arena.now, BATTLE.windUpMs, stun.endsAt, silence.endsAt);
  if (castAt > caster.dueAt) return;
  if (castWhen !== undefined) {
    caster.unsure = arena.anyUnsure = true;
    if (!holds(arena, caster, castWhen)) return;
  }
  caster.turn = 'skill';
  caster.dueAt = castAt;
}

function planOwn(arena: Arena, leader: Combatant): void {
  const ownAt = Math.max(leaderDueAt(arena, leader), arena.now);
  if (ownAt > leader.dueAt) return;
  leader.turn = 'own';
  leader.dueAt = ownAt;
}

/** After each of its turns, and whatever else changes its timers. A fall or a rising has everyone planned again. */
export function plan(arena: Arena, who: Combatant): void {
  who.turn = 'strike';
  who.unsure = false;
  if (who.hp > 0) {
    who.dueAt = Math.max(who.strikeAt, who.statuses.stun.endsAt, arena.now);
    if (who.skillAt <= who.dueAt && who.moves.skill !== undefined) planSkill(arena, who);
  } else {
    who.dueAt = NEVER;
  }
  if (who.leads) planOwn(arena, who);
}

export function planAgain(arena: Arena, whom: 'everyone' | 'the_unsure'): void {
  const { heroes, enemies } = arena;
  const everyone = whom === 'everyone';
  arena.anyUnsure = false;
  for (let slot = 0; slot < heroes.length; slot++) if (everyone || heroes[slot].unsure) plan(arena, heroes[slot]);
  for (let slot = 0; slot < enemies.length; slot++) if (everyone || enemies[slot].unsure) plan(arena, enemies[slot]);
}

/** On a tie: heroes by slot, and then enemies. */
export function nextToAct({ heroes, enemies }: Arena): Combatant {
  let next = heroes[0];
  for (let slot = 1; slot < heroes.length; slot++) if (heroes[slot].dueAt < next.dueAt) next = heroes[slot];
  for (let slot = 0; slot < enemies.length; slot++) if (enemies[slot].dueAt < next.dueAt) next = enemies[slot];
  return next;
}
