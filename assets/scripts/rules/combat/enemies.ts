import { SHEEP } from '../../data/leader';
import type { Fighter } from './arena';
import type { Breed, Encounter } from './encounter';
import { enlist } from './fighters';
import { movesOf } from './moves';
import type { EnemyBody, FightRecord } from './record';

/** No enemy is born with so little HP, so its saved body is all the record that a sheep needs. */
export function isSheep({ maxHp }: Pick<Fighter, 'maxHp'>): boolean {
  return maxHp === SHEEP.hp;
}

/** `turn` is its place in a pack that strikes in turn, from 1. */
export function enemyBody({ loneStrikeMs, firstCastMs }: Breed, maxHp: number, turn: number, now: number): EnemyBody {
  return { hp: maxHp, shield: 0, strikeAt: now + loneStrikeMs * turn, statuses: [], maxHp, skillAt: now + firstCastMs };
}

export function foeBodies({ foes }: Encounter, now: number): EnemyBody[] {
  const bodies: EnemyBody[] = [];
  for (let slot = 0; slot < foes.length; slot++) {
    bodies.push(enemyBody(foes[slot].breed, foes[slot].maxHp, slot + 1, now));
  }
  return bodies;
}

function asSheep(breed: Breed): Breed {
  const profile = { ...breed.profile, attack: SHEEP.attack, skill: undefined, effects: [] };
  return { ...breed, profile, moves: movesOf(profile) };
}

export function enemyFighter({ foes, minion }: Encounter, body: EnemyBody, slot: number): Fighter {
  const breed = slot < foes.length ? foes[slot].breed : minion;
  const { profile, moves } = isSheep(body) ? asSheep(breed) : breed;
  return enlist(profile, moves, { side: 'enemies', slot, maxHp: body.maxHp, body, cooldown: body, ways: undefined });
}

export function enemyFighters(encounter: Encounter, { enemies }: FightRecord): Fighter[] {
  const fighters: Fighter[] = [];
  for (let slot = 0; slot < enemies.length; slot++) fighters.push(enemyFighter(encounter, enemies[slot], slot));
  return fighters;
}
