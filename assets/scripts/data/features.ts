/** The best stage at which each system opens. They come one at a time, each with a line of guidance. */
export const FEATURES = {
  warehouse: { opensAtStage: 10 },
  talents: { opensAtStage: 20 },
  realms: { opensAtStage: 33 },
  story: { opensAtStage: 40 },
  rehearsal: { opensAtStage: 43 },
  recruit: { opensAtStage: 46 },
  auto_train: { opensAtStage: 49 },
  daily: { opensAtStage: 50 },
  sweep: { opensAtStage: 58 },
  shrine: { opensAtStage: 60 },
  auto_sell: { opensAtStage: 75 },
  wilds: { opensAtStage: 80 },
  forge: { opensAtStage: 100 },
  road_beast: { opensAtStage: 110 },
  achievements: { opensAtStage: 120 },
  relics: { opensAtStage: 135 },
  rebirth: { opensAtStage: 150 },
  breeding: { opensAtStage: 160 },
  vows: { opensAtStage: 175 },
  rematch: { opensAtStage: 200 },
  day_trial: { opensAtStage: 240 },
  ending: { opensAtStage: 810 },
} as const;

export type FeatureId = keyof typeof FEATURES;
export const FEATURE_IDS = Object.keys(FEATURES) as FeatureId[];
