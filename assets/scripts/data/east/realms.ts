// The realms of the road east: one for each leg, of three ranks. The old foes guard them, with new rules.
import type { BossRuleId } from '../bossRules';
import type { TribulationId } from '../tribulations';

interface EastRealm {
  foe: TribulationId;
  /** What the first party meets, and what the second. */
  rules: readonly [first: BossRuleId, second: BossRuleId];
  /** The levels by which its knees fall short of keeping up with its foes. Five more make a rank twice as long. */
  lag: number;
}

const TABLE = {
  golden_body: { foe: 'breath', rules: ['scales', 'web'], lag: 0 },
  arhat: { foe: 'foundation', rules: ['twins', 'leech'], lag: 0 },
  joy: { foe: 'golden_core', rules: ['bell', 'charge'], lag: 0 },
  spotless: { foe: 'nascent_soul', rules: ['miasma', 'blaze'], lag: 0 },
  shining: { foe: 'spirit', rules: ['mist', 'ambush'], lag: 0 },
  blazing: { foe: 'void', rules: ['frost', 'spite'], lag: 0 },
  unbeaten: { foe: 'union', rules: ['nimble', 'thorns'], lag: 0 },
  presence: { foe: 'tribulation', rules: ['curse', 'brood'], lag: 0 },
  far_going: { foe: 'immortal', rules: ['iron_hide', 'drowsy'], lag: 0 },
  unmoved: { foe: 'spirit', rules: ['web', 'regrowth'], lag: 0 },
  good_sense: { foe: 'foundation', rules: ['watchful', 'devour'], lag: 0 },
  cloud: { foe: 'golden_core', rules: ['chant', 'mist'], lag: 0 },
  awake: { foe: 'union', rules: ['drowsy', 'twins'], lag: 0 },
  ordinary: { foe: 'breath', rules: ['regrowth', 'crush'], lag: 0 },
} as const;

export type EastRealmId = keyof typeof TABLE;
export const EAST_REALMS: Record<EastRealmId, EastRealm> = TABLE;
export const EAST_REALM_IDS = Object.keys(EAST_REALMS) as EastRealmId[];

/** From one rank to the next. The knee moves as far as the foe's HP does, at 15% a level. */
export const EAST_STEP = { stages: 30, kneeHundredths: 3750 } as const;
