import { ALWAYS, region } from './region';

export const LION_CAMEL = region({
  enemies: {
    silk_spiderling: {
      element: 'wood',
      defence: 5,
      attackSpeed: 0.9,
      effects: [
        {
          on: 'strike',
          chancePercent: 20,
          do: [{ kind: 'status', target: 'foe', status: 'slow', percent: 25, durationMs: 2000 }],
        },
      ],
    },
    dragonfly_lancer: {
      element: 'water',
      defence: 0,
      attackSpeed: 1.2,
      effects: [
        { on: 'fight_start', do: [{ kind: 'status', target: 'self', status: 'haste', percent: 40, durationMs: 3000 }] },
      ],
    },
    camel_sentry: {
      element: 'earth',
      defence: 35,
      attackSpeed: 0.5,
      trick: {
        firstAfterMs: 2000,
        cooldownMs: 8000,
        when: ALWAYS,
        do: [{ kind: 'status', target: 'foe', status: 'blind', percent: 25, durationMs: 2500 }],
      },
    },
    steamer_imp: {
      element: 'fire',
      defence: 15,
      attackSpeed: 0.7,
      trick: {
        firstAfterMs: 3000,
        cooldownMs: 8000,
        when: ALWAYS,
        do: [{ kind: 'heal', target: 'weakest_ally', hpPercent: 6 }],
      },
    },

    hornet_godson: { element: 'metal', defence: 5, attackSpeed: 1.25, rules: ['thorns', 'frost'] },
    seventh_spider: { element: 'water', defence: 5, attackSpeed: 1, rules: ['web', 'scales'] },
    eldest_spider: { element: 'wood', defence: 15, attackSpeed: 0.8, rules: ['nimble', 'brood'] },
    hundred_eyed_taoist: { element: 'fire', defence: 20, attackSpeed: 0.8, rules: ['watchful', 'miasma'] },
    little_wind_piercer: { element: 'wood', defence: 10, attackSpeed: 1.1, rules: ['spite', 'scales'] },
    yin_yang_vase: { element: 'water', defence: 40, attackSpeed: 0.5, rules: ['frost', 'iron_hide'] },
    azure_lion: { element: 'fire', defence: 25, attackSpeed: 0.7, rules: ['devour', 'chant'] },
    white_elephant: { element: 'earth', defence: 35, attackSpeed: 0.6, rules: ['crush', 'web'] },
    golden_roc: { element: 'metal', defence: 20, attackSpeed: 1.1, rules: ['ambush', 'watchful'] },
  },
  chapters: [
    {
      id: 'gossamer_ridge',
      landmark: 'silk_cave',
      enemies: ['dragonfly_lancer', 'silk_spiderling'],
      packs: { 2: 3, 5: 2, 8: 3 },
      boss: 'hornet_godson',
    },
    {
      id: 'cleansing_spring',
      landmark: 'silk_cave',
      enemies: ['silk_spiderling', 'dragonfly_lancer', 'steamer_imp'],
      packs: { 3: 2, 4: 2, 7: 3, 9: 2 },
      boss: 'seventh_spider',
    },
    {
      id: 'gossamer_cave',
      landmark: 'silk_cave',
      enemies: ['silk_spiderling', 'dragonfly_lancer'],
      packs: { 1: 2, 4: 3, 6: 3, 9: 3 },
      boss: 'eldest_spider',
    },
    {
      id: 'yellow_flower_abbey',
      landmark: 'demon_gate',
      enemies: ['steamer_imp', 'silk_spiderling', 'dragonfly_lancer'],
      packs: { 2: 2, 6: 2, 8: 3 },
      boss: 'hundred_eyed_taoist',
    },
    {
      id: 'lion_camel_ridge',
      landmark: 'bone_pass',
      enemies: ['camel_sentry', 'dragonfly_lancer'],
      packs: { 1: 3, 3: 2, 5: 3, 8: 3 },
      boss: 'little_wind_piercer',
    },
    {
      id: 'vase_vault',
      landmark: 'bone_pass',
      enemies: ['steamer_imp', 'camel_sentry', 'silk_spiderling'],
      packs: { 3: 3, 5: 2, 9: 3 },
      boss: 'yin_yang_vase',
    },
    {
      id: 'lion_camel_cave',
      landmark: 'bone_pass',
      enemies: ['camel_sentry', 'steamer_imp'],
      packs: { 2: 2, 4: 3, 7: 2, 9: 3 },
      boss: 'azure_lion',
    },
    {
      id: 'sedan_chair_road',
      landmark: 'demon_gate',
      enemies: ['camel_sentry', 'dragonfly_lancer', 'steamer_imp'],
      packs: { 1: 2, 5: 3, 7: 3 },
      boss: 'white_elephant',
    },
    {
      id: 'lion_camel_city',
      landmark: 'demon_gate',
      enemies: ['steamer_imp', 'camel_sentry'],
      packs: { 2: 3, 4: 2, 6: 3, 8: 3 },
      boss: 'golden_roc',
    },
  ],
});
