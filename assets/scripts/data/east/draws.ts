// What the bosses of the road east draw their rules from. Any change here deals every chapter afresh.
import type { BossRuleId } from '../bossRules';

export const DRAW_SEED = 81;

/** A boss has one rule of a family at most: two wards, or two ways to mend, would multiply past all answering. */
export const RULE_FAMILIES: readonly (readonly BossRuleId[])[] = [
  ['scales', 'iron_hide', 'drowsy', 'bell', 'mist', 'nimble', 'frost', 'watchful', 'blaze'],
  ['regrowth', 'leech', 'spite', 'chant'],
  ['curse', 'web', 'ambush', 'charge'],
  ['crush', 'miasma', 'devour', 'thorns'],
  ['brood', 'twins'],
];

/** What answers one of a pair is what the other punishes. */
export const CLASHES: readonly (readonly [BossRuleId, BossRuleId])[] = [
  ['scales', 'thorns'],
  ['iron_hide', 'spite'],
  ['ambush', 'crush'],
  ['chant', 'charge'],
];

/** So many companions can answer all of a boss's rules, which leaves a place to the player's taste. */
export const MOST_ANSWERERS = 3;
