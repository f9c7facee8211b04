import * as v from 'valibot';
import { DataTable } from '../../data/DataTable';
import type { EnemyId } from '../../data/enemies';
import type { ItemId } from '../../data/items';
import type { Growth, Level } from '../../data/levels';
import { STAGES } from '../../data/tuning';
import { whole } from './fields';
import { percentOf } from './percent';

export interface Stage {
  id: number;
  chapter: number;
  /** From 1 to 10 within the chapter. */
  place: number;
  level: Level;
  boss: boolean;
  enemy: EnemyId;
  packSize: number;
  /** Of the whole pack. */
  hp: number;
  attack: number;
  defence: number;
  gold: number;
}

export const LAST_STAGE = DataTable.levels.length * STAGES.perChapter;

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
    const percent = DataTable.regions[DataTable.levels[chapter - 1].region].growth[rate];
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

function buildStage(id: number): Stage {
  const chapter = chapterOf(id);
  const place = id - stageId(chapter, 0);
  const level = DataTable.levels[chapter - 1];
  const boss = place === STAGES.perChapter;
  const enemy = boss ? level.boss : level.enemies[(place - 1) % level.enemies.length];
  return {
    id,
    chapter,
    place,
    level,
    boss,
    enemy,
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
