// The realms of the road east: one for each leg, of three ranks. The old foes guard them, with new rules.
import type { BossRuleId } from '../bossRules';
import type { TribulationId } from '../tribulations';

interface EastRealm {
  foe: TribulationId;
  /** What the first party meets, and what the second. */
  rules: readonly [first: BossRuleId, second: BossRuleId];
  /** The levels taken off each knee from which one of its ranks is won. Five more make that twice as long. */
  lag: number;
}

const TABLE = {
  golden_body: { foe: 'breath', rules: ['scales', 'web'], lag: 3 },
  arhat: { foe: 'foundation', rules: ['twins', 'leech'], lag: 4 },
  joy: { foe: 'golden_core', rules: ['bell', 'charge'], lag: 5 },
  spotless: { foe: 'nascent_soul', rules: ['miasma', 'blaze'], lag: 2 },
  shining: { foe: 'spirit', rules: ['mist', 'ambush'], lag: 2 },
  blazing: { foe: 'void', rules: ['frost', 'spite'], lag: 6 },
  unbeaten: { foe: 'union', rules: ['nimble', 'thorns'], lag: 0 },
  presence: { foe: 'tribulation', rules: ['curse', 'brood'], lag: 4 },
  far_going: { foe: 'immortal', rules: ['iron_hide', 'drowsy'], lag: 2 },
  unmoved: { foe: 'spirit', rules: ['web', 'regrowth'], lag: 11 },
  good_sense: { foe: 'foundation', rules: ['watchful', 'devour'], lag: 16 },
  cloud: { foe: 'golden_core', rules: ['chant', 'mist'], lag: 10 },
  awake: { foe: 'union', rules: ['drowsy', 'twins'], lag: 14 },
  ordinary: { foe: 'breath', rules: ['regrowth', 'crush'], lag: 20 },
} as const;

export type EastRealmId = keyof typeof TABLE;
export const EAST_REALMS: Record<EastRealmId, EastRealm> = TABLE;
export const EAST_REALM_IDS = Object.keys(EAST_REALMS) as EastRealmId[];

/** From one rank to the next. The knee moves as far as the foe's HP does, at 15% a level. */
export const EAST_STEP = { stages: 30, kneeHundredths: 3750 } as const;

/** Of the knee of the road east's rank at this place, from 0. The next rank is won from it, and the last has no next. */
export function lagOfKnee(place: number, ranksInARealm: number): number {
  const realm = Math.min(Math.floor((place + 1) / ranksInARealm), EAST_REALM_IDS.length - 1);
  return EAST_REALMS[EAST_REALM_IDS[realm]].lag;
}
