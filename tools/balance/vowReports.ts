// What the study of the vows found, as the table of docs/vows.md.
import { HOUR_MS } from '../../assets/scripts/data/tuning';
import { ALL_VOW_TIERS, tierRow, VOW_IDS } from '../../assets/scripts/data/vows';
import type { Report } from './reports';
import type { VowStudy } from './vows';

const MOST_LEVELS_WORTH = 4;

export function vowReport({ keepings, levelsWorth: levels }: VowStudy): Report {
  const rows = VOW_IDS.map((id) => {
    const tiers = ALL_VOW_TIERS.filter((vow) => vow.id === id).map((vow) => ({
      goal: tierRow(vow).goal,
      ...keepings.find((each) => each.id === id && each.tier === vow.tier),
    }));
    const cells = tiers.map(({ goal, takenAtStage, ms }) =>
      ms ? `${takenAtStage} → ${goal}: ${(ms / HOUR_MS).toFixed(0)} h` : 'not kept',
    );
    return { cells: [`\`${id}\``, ...cells], isMet: tiers.every(({ ms }) => ms) };
  });
  const worth = { cells: ['All rewards', `${levels.toFixed(1)} levels`, '', ''], isMet: levels <= MOST_LEVELS_WORTH };
  return { heads: ['Vow', 'Tier 1', 'Tier 2', 'Tier 3'], rows: [...rows, worth] };
}
