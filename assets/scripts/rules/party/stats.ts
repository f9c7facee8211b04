import { DataTable } from '../../data/DataTable';
import type { HeroId, TrainedStats } from '../../data/heroes';
import { TRAINING } from '../../data/tuning';
import { percentOf } from '../core';

/** One level of training. Each gain rounds down, so there is no closed form. */
export function nextLevelStats({ attack, hp, skillPower }: TrainedStats): TrainedStats {
  return {
    attack: attack + percentOf(attack, TRAINING.attackPercent),
    hp: hp + percentOf(hp, TRAINING.hpPercent),
    skillPower: skillPower + percentOf(skillPower, TRAINING.skillPowerPercent),
  };
}

const ladders = new Map<HeroId, TrainedStats[]>();

export function statsAt(heroId: HeroId, level: number): Readonly<TrainedStats> {
  let ladder = ladders.get(heroId);
  if (!ladder) {
    ladder = [DataTable.heroes[heroId].base];
    ladders.set(heroId, ladder);
  }
  while (ladder.length < level) ladder.push(nextLevelStats(ladder[ladder.length - 1]));
  return ladder[level - 1];
}

/** What skill power adds to a skill's damage, healing or shield. It nears 100 and never gets there. */
export function skillBonusPercent(skillPower: number): number {
  return Math.floor((100 * skillPower) / (skillPower + TRAINING.halfBonusSkillPower));
}
