import { DataTable } from '../../data/DataTable';
import type { Skill } from '../../data/effects';
import type { ElementId } from '../../data/elements';
import { BATTLE, SECOND_MS } from '../../data/tuning';
import type { Place } from '../events';
import type { Game } from '../game';
import { heroSkill, skillBonusPercent, statsAt } from '../heroes/stats';
import type { Body, EnemyBody, Fight, HeroState } from '../state';
import { stageAt, type Stage } from './stages';

/** A hero or an enemy as the battle sees it: its saved body, and stats worked out once and not on each blow. */
export interface Fighter extends Place {
  readonly body: Body;
  /** Whichever part of the state holds this fighter's cooldown. */
  readonly cooldown: { skillAt: number };
  readonly skill: Skill | undefined;
  readonly element: ElementId;
  readonly maxHp: number;
  readonly attack: number;
  readonly defence: number;
  readonly strikeMs: number;
  readonly critChancePercent: number;
  readonly skillBonusPercent: number;
}

function intervalMs(attackSpeed: number): number {
  return Math.round(SECOND_MS / attackSpeed);
}

/** A pack shares the stage's HP; the first of them takes what does not divide. */
function packShare({ hp, packSize }: Stage, slot: number): number {
  return Math.floor(hp / packSize) + (slot === 0 ? hp % packSize : 0);
}

export function heroBody({ id, level }: HeroState, now: number): Body {
  const strikeAt = now + intervalMs(DataTable.heroes[id].attackSpeed);
  return { hp: statsAt(id, level).hp, shield: 0, strikeAt, statuses: [] };
}

/** The members of a pack take turns, so that together they strike as often as one of them alone would. */
function enemyBody(stage: Stage, slot: number, now: number): EnemyBody {
  const { attackSpeed, trick } = DataTable.enemies[stage.enemy];
  const strikeAt = now + intervalMs(attackSpeed) * (slot + 1);
  return { hp: packShare(stage, slot), shield: 0, strikeAt, statuses: [], skillAt: now + (trick?.firstAfterMs ?? 0) };
}

export function newFight(party: readonly HeroState[], id: number, now: number): Fight {
  const stage = stageAt(id);
  const enemies: EnemyBody[] = [];
  for (let slot = 0; slot < stage.packSize; slot++) enemies.push(enemyBody(stage, slot, now));
  const heroes = party.map((hero) => heroBody(hero, now));
  return { stage: id, startedAt: now, heroes, enemies, wipedAt: null, endedAt: null };
}

function heroFighter(hero: HeroState, body: Body, slot: number): Fighter {
  const { element, defence, attackSpeed } = DataTable.heroes[hero.id];
  const { attack, hp, skillPower } = statsAt(hero.id, hero.level);
  return {
    side: 'heroes',
    slot,
    body,
    cooldown: hero,
    skill: heroSkill(hero),
    element,
    maxHp: hp,
    attack,
    defence,
    strikeMs: intervalMs(attackSpeed),
    critChancePercent: BATTLE.heroCritChancePercent,
    skillBonusPercent: skillBonusPercent(skillPower),
  };
}

function enemyFighter(stage: Stage, body: EnemyBody, slot: number): Fighter {
  const { element, attackSpeed, trick } = DataTable.enemies[stage.enemy];
  return {
    side: 'enemies',
    slot,
    body,
    cooldown: body,
    skill: trick,
    element,
    maxHp: packShare(stage, slot),
    attack: stage.attack,
    defence: stage.defence,
    strikeMs: intervalMs(attackSpeed) * stage.packSize,
    critChancePercent: 0,
    skillBonusPercent: 0,
  };
}

/** Derives the fighters from the state. Call it whenever the fight, the party or a hero changes. */
export function lineUp(game: Game): void {
  const { party, fight } = game.state;
  const stage = stageAt(fight.stage);
  game.heroes = party.map((hero, slot) => heroFighter(hero, fight.heroes[slot], slot));
  game.enemies = fight.enemies.map((body, slot) => enemyFighter(stage, body, slot));
}

export function alliesOf(game: Game, { side }: Place): Fighter[] {
  return game[side];
}

export function foesOf(game: Game, { side }: Place): Fighter[] {
  return side === 'heroes' ? game.enemies : game.heroes;
}

export function countStanding(fighters: readonly Fighter[]): number {
  let count = 0;
  for (const { body } of fighters) if (body.hp > 0) count += 1;
  return count;
}

export function totalHp(fighters: readonly Fighter[]): number {
  let total = 0;
  for (const { body } of fighters) total += body.hp;
  return total;
}
