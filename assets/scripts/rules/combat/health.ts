// HP: losing it, falling, healing and rising.
import { percentOf } from '../core';
import type { Arena, Combatant } from './arena';
import { packHp } from './combatants';
import { awaitSecond, plan } from './turns';

export function setHp(arena: Arena, who: Combatant, hp: number): void {
  who.hp = hp;
  if (who.ways !== undefined) plan(arena, who);
  else if (arena.emit !== undefined && who.side === 'enemies') reportPackHp(arena);
}

function reportPackHp(arena: Arena): void {
  arena.emit?.({ type: 'EnemyHpChanged', hp: packHp(arena), maxHp: arena.encounter.hp });
}

/** Takes an amount off the shield, and then off HP. It gives back the amount, less any that was more than enough. */
export function wound(arena: Arena, to: Combatant, amount: number): number {
  const before = to.hp;
  const hp = before - (to.shield > 0 ? pastShield(to, amount) : amount);
  if (hp <= 0) {
    fell(arena, to);
    return before;
  }
  setHp(arena, to, hp);
  return amount;
}

function pastShield(to: Combatant, amount: number): number {
  const absorbed = Math.min(amount, to.shield);
  to.shield -= absorbed;
  return amount - absorbed;
}

function fell(arena: Arena, who: Combatant): void {
  setHp(arena, who, 0);
  arena.ranksChanged = true;
  if (who.firstFellAt < 0) who.firstFellAt = arena.now;
  if (who.side === 'enemies') arena.totals.kills += 1;
  who.ways?.fall(arena);
  arena.emit?.({ type: 'FighterFell', who });
}

export function heal(arena: Arena, to: Combatant, hpPercent: number, by = to): void {
  const amount = Math.min(Math.max(percentOf(to.maxHp, hpPercent), 1), to.maxHp - to.hp);
  if (amount === 0) return;
  by.mended += amount;
  // Past 2^53 the sum can round to just over full.
  setHp(arena, to, Math.min(to.hp + amount, to.maxHp));
  arena.emit?.({ type: 'Healed', to, amount });
}

/** Shields do not add up: the greater stays. */
export function shield(arena: Arena, to: Combatant, hpPercent: number, by: Combatant): void {
  const amount = Math.max(to.shield, percentOf(to.maxHp, hpPercent));
  by.mended += amount - to.shield;
  to.shield = amount;
  arena.emit?.({ type: 'Shielded', to, amount });
}

/** Puts a fallen combatant back on its feet. */
export function raise(arena: Arena, fallen: Combatant, hpPercent: number, by = fallen): void {
  if (fallen.ways) fallen.ways.rise(arena, fallen);
  else fallen.strikeAt = arena.now + fallen.strikeMs;
  awaitSecond(arena, fallen);
  arena.ranksChanged = true;
  heal(arena, fallen, hpPercent, by);
  arena.emit?.({ type: 'FighterRose', who: fallen });
}
