// The other side of a fight: the stage's own enemies, and after them any minions that a boss has called.
import { DataTable } from '../../data/DataTable';
import type { EnemyId } from '../../data/enemies';
import { SHEEP } from '../../data/leader';
import { BATTLE } from '../../data/tuning';
import { movesOf, type Moves } from '../arena/moves';
import type { Game } from '../game';
import { sumBonuses } from '../heroes/perks';
import { strikeMs, type Profile } from '../heroes/profile';
import { percentOf } from '../percent';
import type { EnemyBody } from '../state';
import { enlist, type Fighter } from './fighters';
import type { Stage } from './stages';

/** All of an enemy that its stage decides. */
interface Breed {
  profile: Omit<Profile, 'maxHp'>;
  moves: Moves;
}

/** By stage: its own enemies, and then its minions. */
const breeds = new Map<Stage, readonly [Breed, Breed]>();

export function enemyInSlot(stage: Stage, slot: number): EnemyId {
  return slot < stage.packSize ? stage.enemy : stage.level.enemies[0];
}

/** No enemy is born with so little HP, so its saved body is all the record that a sheep needs. */
export function isSheep({ maxHp }: Pick<Fighter, 'maxHp'>): boolean {
  return maxHp === SHEEP.hp;
}

function enemyBody(id: EnemyId, maxHp: number, turn: number, now: number): EnemyBody {
  const enemy = DataTable.enemies[id];
  const skillAt = now + (enemy.trick?.firstAfterMs ?? 0);
  return { hp: maxHp, shield: 0, strikeAt: now + strikeMs(enemy) * turn, statuses: [], maxHp, skillAt };
}

/** A pack shares the stage's HP, and takes turns, so that it strikes as often as one of its kind alone would. */
export function enemyBodies({ enemy, hp, packSize }: Stage, now: number): EnemyBody[] {
  const bodies: EnemyBody[] = [];
  for (let slot = 0; slot < packSize; slot++) {
    bodies.push(enemyBody(enemy, Math.floor(hp / packSize) + (slot === 0 ? hp % packSize : 0), slot + 1, now));
  }
  return bodies;
}

export function minionBody(stage: Stage, maxHp: number, now: number): EnemyBody {
  return enemyBody(enemyInSlot(stage, stage.packSize), maxHp, 1, now);
}

function breedOf(stage: Stage, slot: number, sheep: boolean): Breed {
  const { element, attackSpeed, trick, effects = [] } = DataTable.enemies[enemyInSlot(stage, slot)];
  const attack = slot < stage.packSize ? stage.attack : percentOf(stage.attack, BATTLE.minionAttackPercent);
  const profile = {
    element,
    attack: sheep ? SHEEP.attack : attack,
    defence: stage.defence,
    attackSpeed: attackSpeed / stage.packSize,
    critChancePercent: 0,
    critPercent: 100,
    skillBonusPercent: 0,
    skill: sheep ? undefined : trick,
    effects: sheep ? [] : effects,
    bonuses: sumBonuses([]),
  };
  return { profile, moves: movesOf(profile) };
}

function knownBreed(stage: Stage, slot: number): Breed {
  let known = breeds.get(stage);
  if (!known) {
    known = [breedOf(stage, 0, false), breedOf(stage, stage.packSize, false)];
    breeds.set(stage, known);
  }
  return known[slot < stage.packSize ? 0 : 1];
}

export function enemyFighter(game: Game, slot: number): Fighter {
  const { stage, state } = game;
  const body = state.fight.enemies[slot];
  const { profile, moves } = isSheep(body) ? breedOf(stage, slot, true) : knownBreed(stage, slot);
  return enlist(profile, moves, {
    side: 'enemies',
    slot,
    leads: false,
    maxHp: body.maxHp,
    body,
    cooldown: body,
  });
}
