import * as v from 'valibot';
import { DataTable } from '../../data/DataTable';
import { EAST_LEVELS } from '../../data/east/levels';
import type { EnemyId } from '../../data/enemies';
import type { ItemId } from '../../data/items';
import { STEADY, type Growth, type Level } from '../../data/levels';
import type { Enemy } from '../../data/regions/region';
import { STAGES } from '../../data/tuning';
import { eastRules } from './eastRules';
import { whole } from './fields';
import { percentOf } from './percent';
import type { Road } from './road';

export interface Stage {
  id: number;
  chapter: number;
  /** From 1 to 10 within the chapter. */
  place: number;
  level: Level;
  boss: boolean;
  enemy: EnemyId;
  /** The enemy's row, as it is met here: on the road east a boss has other rules. */
  kind: Enemy;
  packSize: number;
  /** Of the whole pack. */
  hp: number;
  attack: number;
  defence: number;
  gold: number;
}

const CHAPTERS = DataTable.levels.concat(EAST_LEVELS);

/** The last of the 81 ordeals: the ending, after which the road turns east. */
export const SCRIPTURE_STAGE = DataTable.levels.length * STAGES.perChapter;

/** The very end of the road east. */
export const LAST_STAGE = CHAPTERS.length * STAGES.perChapter;

/** The road east is not shown before the scriptures are won. */
export function endInSight({ road }: { road: Road }): number {
  return road.highestStage < SCRIPTURE_STAGE ? SCRIPTURE_STAGE : LAST_STAGE;
}

export function stageId(chapter: number, place: number): number {
  return (chapter - 1) * STAGES.perChapter + place;
}

function chapterOf(id: number): number {
  return Math.floor((id - 1) / STAGES.perChapter) + 1;
}

function scalePercent(id: number): number {
  return 100 + (id - 1) * STAGES.stepPercent;
}

/** By repeated multiplication: `Math.pow` differs in its last digits between JavaScript engines. */
function grown(amount: number, id: number, rate: keyof Growth): number {
  let result = amount;
  for (let step = STAGES.lastPlain + 1; step <= id;) {
    const chapter = chapterOf(step);
    const { region, leg } = CHAPTERS[chapter - 1];
    const percent = (leg ? STEADY : DataTable.regions[region].growth)[rate];
    for (const last = Math.min(chapter * STAGES.perChapter, id); step <= last; step++)
      result = (result * percent) / 100;
  }
  return Math.floor(result);
}

/** Of a boss or an ordinary enemy, whichever the stage really has. */
export function stageHpAt(id: number, boss: boolean): number {
  const times = id > STAGES.lastPlain ? STAGES.bossHpTimes : STAGES.plainBossHpTimes;
  return grown(percentOf(STAGES.hp, scalePercent(id)) * (boss ? times : 1), id, 'hpPercent');
}

/** Its old trick goes with its old rules: a boss has room for one wind-up only. */
function eastBoss(enemy: EnemyId, chapter: number): Enemy {
  const { element, defence, attackSpeed } = DataTable.enemies[enemy];
  return { element, defence, attackSpeed, rules: eastRules(chapter - DataTable.levels.length - 1) };
}

function buildStage(id: number): Stage {
  const chapter = chapterOf(id);
  const place = id - stageId(chapter, 0);
  const level = CHAPTERS[chapter - 1];
  const boss = place === STAGES.perChapter;
  const enemy = boss ? level.boss : level.enemies[(place - 1) % level.enemies.length];
  return {
    id,
    chapter,
    place,
    level,
    boss,
    enemy,
    kind: boss && level.leg ? eastBoss(enemy, chapter) : DataTable.enemies[enemy],
    packSize: level.packs[place] ?? 1,
    hp: stageHpAt(id, boss),
    attack: grown(percentOf(STAGES.attack, scalePercent(id)), id, 'attackPercent'),
    defence: id > STAGES.lastPlain ? DataTable.enemies[enemy].defence : 0,
    gold: grown(STAGES.goldPerStage * id + (boss ? STAGES.bossGold : 0), id, 'goldPercent'),
  };
}

const built = new Array<Stage | undefined>(LAST_STAGE + 1);

export function stageAt(id: number): Readonly<Stage> {
  return built[id] ?? (built[id] = buildStage(id));
}

export const stageOrNone = v.pipe(whole, v.maxValue(LAST_STAGE));

export function coreOf({ level }: Pick<Stage, 'level'>): ItemId {
  return `core_${level.region}`;
}
