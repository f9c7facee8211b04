import { ALL_VOW_TIERS, tierRow, VOW_IDS, VOWS } from '../../../assets/scripts/data/vows';
import type { Row } from '../output';
import { names } from './names';

function vowRows(): Row[] {
  return VOW_IDS.map((id) => ({
    id,
    ...names(`vow.${id}.name`),
    opensAtStage: VOWS[id][0].opensAtStage,
    goals: VOWS[id].map(({ goal }) => goal).join(', '),
  }));
}

function tierRows(): Row[] {
  return ALL_VOW_TIERS.map((vow) => {
    const { opensAtStage, goal, restriction, reward } = tierRow(vow);
    return {
      id: `${vow.id} ${String(vow.tier)}`,
      opensAtStage,
      goal,
      restriction: JSON.stringify(restriction),
      reward: JSON.stringify(reward),
    };
  });
}

export const VOW_TABLES = [
  { name: 'vows', description: 'the vows, the stages at which they open, and their goals', rows: vowRows },
  { name: 'vow-tiers', description: 'what each tier of each vow forbids, asks and pays', rows: tierRows },
];
