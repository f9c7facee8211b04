import { ALWAYS, region } from './region';

export const VULTURE_PEAK = region({
  enemies: {
    yak_oil_porter: {
      element: 'earth',
      defence: 30,
      attackSpeed: 0.5,
      effects: [
        {
          on: 'strike',
          chancePercent: 20,
          do: [{ kind: 'status', target: 'foe', status: 'slow', percent: 20, durationMs: 2500 }],
        },
      ],
    },
    moon_cake_imp: {
      element: 'fire',
      defence: 15,
      attackSpeed: 0.8,
      effects: [{ on: 'fight_start', do: [{ kind: 'shield', target: 'self', hpPercent: 8 }] }],
    },
    peak_vulture: {
      element: 'metal',
      defence: 5,
      attackSpeed: 1,
      trick: {
        firstAfterMs: 4000,
        cooldownMs: 9000,
        when: ALWAYS,
        do: [{ kind: 'damage', target: 'weakest_foe', attackPercent: 60 }],
      },
    },
    blank_scroll: {
      element: 'wood',
      defence: 0,
      attackSpeed: 1.2,
      effects: [
        {
          on: 'strike',
          chancePercent: 10,
          do: [{ kind: 'status', target: 'foe', status: 'silence', percent: 100, durationMs: 1500 }],
        },
      ],
    },

    cold_rhino: { element: 'water', defence: 30, attackSpeed: 0.6, rules: ['frost', 'charge'] },
    heat_rhino: { element: 'fire', defence: 15, attackSpeed: 0.9, rules: ['blaze', 'scales'] },
    dust_rhino: { element: 'earth', defence: 25, attackSpeed: 0.8, rules: ['watchful', 'miasma'] },
    jade_rabbit: { element: 'wood', defence: 5, attackSpeed: 1.25, rules: ['nimble', 'chant'] },
    kou_house_robber: { element: 'metal', defence: 10, attackSpeed: 1, rules: ['twins', 'thorns'] },
    cloud_ford_ferryman: { element: 'water', defence: 20, attackSpeed: 0.6, rules: ['web', 'frost'] },
    clerk_ananda: { element: 'wood', defence: 15, attackSpeed: 0.9, rules: ['leech', 'curse'] },
    clerk_kasyapa: { element: 'metal', defence: 35, attackSpeed: 0.7, rules: ['spite', 'scales'] },
    forgotten_turtle: { element: 'water', defence: 40, attackSpeed: 0.5, rules: ['iron_hide', 'blaze', 'crush'] },
  },
  chapters: [
    {
      id: 'gold_lamp_bridge',
      landmark: 'gold_lamp_bridge',
      enemies: ['yak_oil_porter', 'moon_cake_imp'],
      packs: { 3: 2, 6: 3, 8: 2 },
      boss: 'cold_rhino',
    },
    {
      id: 'green_dragon_hill',
      landmark: 'gold_lamp_bridge',
      enemies: ['yak_oil_porter', 'peak_vulture'],
      packs: { 2: 2, 5: 3, 7: 2, 9: 3 },
      boss: 'heat_rhino',
    },
    {
      id: 'dark_bloom_cave',
      landmark: 'gold_lamp_bridge',
      enemies: ['yak_oil_porter', 'peak_vulture', 'moon_cake_imp'],
      packs: { 1: 2, 4: 3, 8: 3 },
      boss: 'dust_rhino',
    },
    {
      id: 'brush_tip_hill',
      landmark: 'thunderclap_monastery',
      enemies: ['moon_cake_imp', 'peak_vulture'],
      packs: { 2: 3, 5: 2, 7: 3 },
      boss: 'jade_rabbit',
    },
    {
      id: 'kou_house',
      landmark: 'gold_lamp_bridge',
      enemies: ['moon_cake_imp', 'yak_oil_porter', 'peak_vulture'],
      packs: { 3: 3, 4: 2, 7: 2, 9: 3 },
      boss: 'kou_house_robber',
    },
    {
      id: 'cloud_ford',
      landmark: 'cloud_ford',
      enemies: ['peak_vulture', 'blank_scroll'],
      packs: { 2: 2, 6: 3, 9: 2 },
      boss: 'cloud_ford_ferryman',
    },
    {
      id: 'scripture_loft',
      landmark: 'thunderclap_monastery',
      enemies: ['blank_scroll', 'peak_vulture', 'moon_cake_imp'],
      packs: { 1: 2, 4: 3, 6: 2, 8: 3 },
      boss: 'clerk_ananda',
    },
    {
      id: 'returns_counter',
      landmark: 'thunderclap_monastery',
      enemies: ['blank_scroll', 'peak_vulture'],
      packs: { 2: 3, 5: 3, 7: 2, 9: 3 },
      boss: 'clerk_kasyapa',
    },
    {
      id: 'scripture_drying_rock',
      landmark: 'cloud_ford',
      enemies: ['blank_scroll', 'yak_oil_porter', 'peak_vulture'],
      packs: { 1: 3, 3: 2, 6: 3, 8: 3 },
      boss: 'forgotten_turtle',
    },
  ],
});
