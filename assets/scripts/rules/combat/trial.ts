import { copyJson, listOf, percentOf, totalsOf } from '../core';
import type { Fight, Fighter } from './arena';
import type { Encounter } from './encounter';
import { enemyFighters, foeBodies } from './enemies';
import { enlist, heroBody } from './fighters';
import type { FightRecord } from './record';

const NO_TOTALS = totalsOf(() => 0);

/**
 * A fight that shares nothing that it changes with the party that it is made from.
 * `cooldownPercent` is how much of each cooldown is left, since a real fight inherits them from the last.
 */
export function newTrial(party: readonly Fighter[], encounter: Encounter, now: number, cooldownPercent: number): Fight {
  const heroes = listOf(party.length, (slot) => {
    const hero = party[slot];
    return enlist(hero, hero.moves, {
      side: 'heroes',
      slot,
      maxHp: hero.maxHp,
      body: heroBody(hero, now),
      cooldown: { skillAt: now + percentOf(hero.moves.cooldownMs, cooldownPercent) },
      ways: hero.ways?.copy(),
    });
  });
  const record: FightRecord = {
    startedAt: now,
    opened: false,
    heroes: heroes.map(({ body }) => body),
    enemies: foeBodies(encounter, now),
    wipedAt: null,
  };
  const enemies = enemyFighters(encounter, record);
  return { clock: { now }, record, heroes, enemies, totals: copyJson(NO_TOTALS), emit: undefined };
}
