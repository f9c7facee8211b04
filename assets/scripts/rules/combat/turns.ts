// Whose turn is next. Each combatant's is worked out once, and again only when something has happened to change it.
import { SECOND_MS } from '../../data/tuning';
import type { Arena, Combatant, Ways } from './arena';
import { NEVER } from './clock';
import { holds } from './conditions';
import { hasStatus, sumsOf } from './statuses';

/** Room for 32 fighters. With `NEVER` it fills 30 bits, which are still a small integer. */
const SLOT_BITS = 5;
const NO_TURN = (NEVER + 1) << SLOT_BITS;

function lesser(a: number, b: number): number {
  const over = a - b;
  return b + (over & (over >> 31));
}

/** For one who has passives that go by the clock: all that was due by now has been played, so he waits for the next. */
export function awaitSecond({ now }: Arena, who: Combatant): void {
  who.secondAt = NEVER;
  for (let passive = who.moves.second; passive !== undefined; passive = passive.next) {
    const everyMs = passive.everyMs ?? SECOND_MS;
    who.secondAt = Math.min(who.secondAt, now - (now % everyMs) + everyMs);
  }
}

function planSkill(arena: Arena, caster: Combatant): void {
  const { castWhen, windUpMs } = caster.moves;
  // A wind-up is cut short or not at all: nothing puts it off.
  const stoppedUntil =
    windUpMs > 0 && hasStatus(caster.statuses, 'winding', arena.now)
      ? 0
      : sumsOf(caster.statuses, arena.now).skillsStoppedUntil;
  const castAt = Math.max(caster.skillAt, arena.now, arena.encounter.rules.windUpMs, stoppedUntil);
  if (castAt > caster.dueAt) return;
  if (castWhen !== undefined) {
    caster.unsure = arena.anyUnsure = true;
    if (!holds(arena, caster, castWhen, castAt)) return;
  }
  caster.turn = 'skill';
  caster.dueAt = castAt;
}

function planOwn(arena: Arena, hero: Combatant, ways: Ways): void {
  const ownAt = Math.max(ways.dueAt(arena, hero), arena.now);
  if (ownAt > hero.dueAt) return;
  hero.turn = 'own';
  hero.dueAt = ownAt;
}

/** After each of its turns, and whatever else changes its timers. A fall or a rising has everyone planned again. */
export function plan(arena: Arena, who: Combatant): void {
  who.turn = 'strike';
  who.unsure = false;
  if (who.hp > 0) {
    who.dueAt = Math.max(who.strikeAt, sumsOf(who.statuses, arena.now).strikesStoppedUntil, arena.now);
    if (who.skillAt <= who.dueAt && who.moves.skill !== undefined) planSkill(arena, who);
    if (who.secondAt <= who.dueAt) {
      who.turn = 'second';
      who.dueAt = who.secondAt;
    }
  } else {
    who.dueAt = NEVER;
  }
  if (who.ways !== undefined) planOwn(arena, who, who.ways);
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
  // The slot rides in the low bits of the time, so that finding the least takes no branch that could be mispredicted.
  let least = NO_TURN;
  for (let slot = 0; slot < heroes.length; slot++) least = lesser(least, (heroes[slot].dueAt << SLOT_BITS) | slot);
  for (let slot = 0; slot < enemies.length; slot++) {
    least = lesser(least, (enemies[slot].dueAt << SLOT_BITS) | (heroes.length + slot));
  }
  const place = least & ((1 << SLOT_BITS) - 1);
  return place < heroes.length ? heroes[place] : enemies[place - heroes.length];
}
