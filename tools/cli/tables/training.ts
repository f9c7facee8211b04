import type { TrainedStats } from '../../../assets/scripts/data/heroes';
import { nextLevelStats } from '../../../assets/scripts/rules/party';
import { trainingCost } from '../../../assets/scripts/rules/systems/training';
import type { Row } from '../output';

/** Ends early at the last level whose values are all finite. */
export function trainingRows(base: TrainedStats, lastLevel: number): Row[] {
  const rows: Row[] = [];
  let stats = base;
  for (let level = 1; level <= lastLevel && Object.values(stats).every(Number.isFinite); level++) {
    rows.push({
      level,
      attack: stats.attack,
      hp: stats.hp,
      skill: stats.skillPower,
      cost: trainingCost(level, Infinity),
    });
    stats = nextLevelStats(stats);
  }
  return rows;
}
