// What a date draws. Nothing here reads the state, so it is the same for everyone.
import { BOSS_RULES, type BossRuleId } from '../../../data/bossRules';
import { DataTable } from '../../../data/DataTable';
import { DAY_TRIAL, LENT_GEAR, LENT_HEROES, TWIST_IDS, type TwistId } from '../../../data/dayTrial';
import type { HeroId } from '../../../data/heroes';
import type { ItemId } from '../../../data/items';
import { FairDice, type Dice } from '../../core';

export interface Draw {
  readonly day: number;
  /** Whose boss is fought. */
  readonly chapter: number;
  readonly twist: TwistId;
  /** In the order of the roster, which does not give away the answers. */
  readonly heroes: readonly HeroId[];
  readonly gear: readonly ItemId[];
  /** Of the fight's dice. */
  readonly seed: number;
}

/** Odd, and about 2³² over the golden ratio: it puts the seeds of neighbouring days far apart. */
const SPREAD = 0x9e3779b1;

function inTurn(turn: number, count: number): number {
  return ((turn % count) + count) % count;
}

/** Adds to `held` until so many of `options` are in it, or all of them. */
function drawUpTo<Option>(dice: Dice, held: Option[], options: readonly Option[], count: number): Option[] {
  const left = options.filter((option) => !held.includes(option));
  while (left.length > 0 && options.length - left.length < count) {
    held.push(...left.splice(Math.floor(dice.roll() * left.length), 1));
  }
  return held;
}

export function rulesAt(chapter: number): readonly BossRuleId[] {
  return DataTable.enemies[DataTable.levels[chapter - 1].boss].rules ?? [];
}

export function drawOn(day: number): Draw {
  const { firstChapter, lastChapter, chapterStride } = DAY_TRIAL;
  const chapter = firstChapter + inTurn(day * chapterStride, lastChapter - firstChapter + 1);
  const dice = new FairDice(Math.imul(day, SPREAD));
  const heroes: HeroId[] = [];
  for (const rule of rulesAt(chapter)) {
    const answers = BOSS_RULES[rule].answers.filter((id) => LENT_HEROES.includes(id));
    drawUpTo(dice, heroes, answers, DAY_TRIAL.answersPerRule);
  }
  drawUpTo(dice, heroes, LENT_HEROES, DAY_TRIAL.heroes);
  return {
    day,
    chapter,
    twist: TWIST_IDS[inTurn(day, TWIST_IDS.length)],
    heroes: LENT_HEROES.filter((id) => heroes.includes(id)),
    gear: drawUpTo(dice, [], LENT_GEAR, DAY_TRIAL.pieces),
    seed: dice.seed,
  };
}
