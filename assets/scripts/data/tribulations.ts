// The foes that guard the realms. Each is met three times, a little stronger for each tier.
import type { BossRuleId } from './bossRules';
import type { Enemy } from './regions/region';

export const TRIBULATION_IDS = [
  'breath',
  'foundation',
  'golden_core',
  'nascent_soul',
  'spirit',
  'void',
  'union',
  'tribulation',
  'immortal',
] as const;
/** A foe has the id of the realm that it guards on the way west. */
export type TribulationId = (typeof TRIBULATION_IDS)[number];

export const TRIBULATIONS: Record<TribulationId, Enemy> = {
  breath: { element: 'wood', defence: 0, attackSpeed: 0.6, rules: ['nimble'] },
  foundation: { element: 'metal', defence: 10, attackSpeed: 0.6, rules: ['brood'] },
  golden_core: { element: 'metal', defence: 10, attackSpeed: 0.5, rules: ['charge'] },
  nascent_soul: { element: 'fire', defence: 10, attackSpeed: 0.5, rules: ['blaze'] },
  spirit: { element: 'wood', defence: 15, attackSpeed: 0.7, rules: ['curse'] },
  void: { element: 'water', defence: 15, attackSpeed: 0.4, rules: ['thorns'] },
  union: { element: 'earth', defence: 20, attackSpeed: 0.7, rules: ['spite'] },
  tribulation: { element: 'water', defence: 20, attackSpeed: 0.5, rules: ['devour'] },
  immortal: { element: 'earth', defence: 30, attackSpeed: 0.5, rules: ['scales'] },
};

/** These realms take a second party, which the same foe meets with another rule. */
export const SECOND_RULES: Partial<Record<TribulationId, readonly BossRuleId[]>> = {
  void: ['watchful'],
  union: ['twins'],
  tribulation: ['chant'],
  immortal: ['crush'],
};
