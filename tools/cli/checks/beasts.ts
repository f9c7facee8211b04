import { HYBRID_IDS, HYBRIDS } from '../../../assets/scripts/data/beasts/breeding';
import { ROAD_BEAST, ROAD_SKILLS } from '../../../assets/scripts/data/beasts/road';
import { BRED_TRAITS, TRAITS, WILD_TRAIT_IDS } from '../../../assets/scripts/data/beasts/traits';
import { BOSS_RULE_IDS } from '../../../assets/scripts/data/bossRules';
import type { Action } from '../../../assets/scripts/data/effects';
import { STATUSES } from '../../../assets/scripts/data/statuses';
import { SPECIES, SPECIES_IDS } from '../../../assets/scripts/data/wilds/species';
import { eachRow, type Case, type Check } from './check';

const OWN_SIDE = ['allies', 'weakest_ally'];
const OTHER_SIDE = ['foe', 'foes', 'weakest_foe'];

/** It helps the party or harms its foes, and a status ends before the beast's next turn. */
function isGain(action: Action): boolean {
  if (!('target' in action)) return false;
  if (action.kind === 'status' && action.durationMs > ROAD_BEAST.everyMs) return false;
  const helps =
    action.kind === 'status'
      ? STATUSES[action.status].kind === 'help'
      : ['heal', 'shield', 'cleanse'].includes(action.kind);
  return (helps ? OWN_SIDE : OTHER_SIDE).includes(action.target);
}

export const BEAST_CHECKS: Check[] = [
  {
    id: 'trait-gains',
    rule: ['每样天性、每个随行技能都有用，且只有好处', 'Each trait and road skill does something, and only good'],
    cases: () => [
      ...eachRow('traits', TRAITS, (where, { knack, adds = [], heckles }): Case[] => {
        const actions = adds.concat(heckles?.do ?? []);
        return [[where, knack ? knack.percent > 0 : actions.length > 0 && actions.every(isGain)]];
      }),
      ...eachRow('road_skills', ROAD_SKILLS, (where, actions): Case[] => [
        [where, actions.length > 0 && actions.every(isGain)],
      ]),
    ],
  },
  {
    id: 'trait-answers',
    rule: ['每条妖王规则都有一样野生天性可以应对', 'A wild trait answers each boss rule'],
    cases: () =>
      BOSS_RULE_IDS.map((id) => [
        `boss_rules.${id}`,
        WILD_TRAIT_IDS.some((trait) => TRAITS[trait].answers.includes(id)),
      ]),
  },
  {
    id: 'bred-only',
    rule: ['只能育种得来的，都育得出来', 'All that is only bred can be bred, each in a way of its own'],
    cases() {
      const recipes = Object.values(BRED_TRAITS).map(({ from }) => [...from].sort().join());
      return [
        ...eachRow('traits', BRED_TRAITS, (where, { from }): Case[] => [
          [where, from[0] !== from[1] && recipes.filter((recipe) => recipe === [...from].sort().join()).length === 1],
        ]),
        ...SPECIES_IDS.map((id): Case => [`beasts.${id}`, Boolean(SPECIES[id].isBred) === id in HYBRIDS]),
        ...HYBRID_IDS.map((id): Case => [
          `hybrids.${id}`,
          new Set(HYBRIDS[id].filter((parent) => !SPECIES[parent].isBred)).size === 2,
        ]),
      ];
    },
  },
];
