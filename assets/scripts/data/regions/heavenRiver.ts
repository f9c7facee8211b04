import { ALWAYS, region } from './region';

export const HEAVEN_RIVER = region({
  enemies: {
    ink_eel: {
      element: 'water',
      defence: 0,
      attackSpeed: 1.15,
      effects: [
        {
          on: 'strike',
          chancePercent: 15,
          do: [{ kind: 'status', target: 'foe', status: 'blind', percent: 20, durationMs: 2000 }],
        },
      ],
    },
    cart_overseer: {
      element: 'wood',
      defence: 10,
      attackSpeed: 0.8,
      trick: {
        firstAfterMs: 2000,
        cooldownMs: 9000,
        when: ALWAYS,
        do: [{ kind: 'status', target: 'allies', status: 'haste', percent: 20, durationMs: 3000 }],
      },
    },
    frost_clam: {
      element: 'metal',
      defence: 40,
      attackSpeed: 0.5,
      effects: [{ on: 'fight_start', do: [{ kind: 'shield', target: 'self', hpPercent: 10 }] }],
    },
    mule_armourer: {
      element: 'earth',
      defence: 15,
      attackSpeed: 0.7,
      trick: {
        firstAfterMs: 1500,
        cooldownMs: 10_000,
        when: ALWAYS,
        do: [{ kind: 'damage', target: 'foe', attackPercent: 130 }],
      },
    },

    otter_courier: { element: 'water', defence: 5, attackSpeed: 1.2, rules: ['nimble', 'brood'] },
    alligator_nephew: { element: 'water', defence: 30, attackSpeed: 0.6, rules: ['scales', 'crush'] },
    tiger_immortal: { element: 'metal', defence: 15, attackSpeed: 0.75, rules: ['charge', 'mist'] },
    deer_immortal: { element: 'wood', defence: 5, attackSpeed: 0.9, rules: ['regrowth', 'drowsy'] },
    goat_immortal: { element: 'fire', defence: 10, attackSpeed: 0.8, rules: ['miasma', 'regrowth'] },
    perch_granny: { element: 'water', defence: 10, attackSpeed: 0.7, rules: ['web', 'leech'] },
    goldfish_king: { element: 'metal', defence: 25, attackSpeed: 0.8, rules: ['frost', 'crush'] },
    brocade_vest: { element: 'wood', defence: 0, attackSpeed: 0.9, rules: ['thorns', 'mist'] },
    one_horn_buffalo: { element: 'earth', defence: 35, attackSpeed: 0.7, rules: ['curse', 'iron_hide'] },
  },
  chapters: [
    {
      id: 'black_water_river',
      landmark: 'frozen_river',
      enemies: ['ink_eel', 'frost_clam'],
      packs: { 1: 3, 5: 2, 8: 3 },
      boss: 'otter_courier',
    },
    {
      id: 'river_gods_house',
      landmark: 'frozen_river',
      enemies: ['ink_eel', 'frost_clam', 'mule_armourer'],
      packs: { 2: 3, 6: 2, 7: 3 },
      boss: 'alligator_nephew',
    },
    {
      id: 'rain_altar',
      landmark: 'rain_altar',
      enemies: ['cart_overseer', 'mule_armourer'],
      packs: { 3: 2, 6: 2, 8: 3 },
      boss: 'tiger_immortal',
    },
    {
      id: 'three_pure_hall',
      landmark: 'rain_altar',
      enemies: ['cart_overseer', 'ink_eel'],
      packs: { 2: 2, 5: 3, 9: 2 },
      boss: 'deer_immortal',
    },
    {
      id: 'chechi_kingdom',
      landmark: 'rain_altar',
      enemies: ['cart_overseer', 'mule_armourer', 'frost_clam'],
      packs: { 1: 2, 4: 2, 7: 3 },
      boss: 'goat_immortal',
    },
    {
      id: 'chen_village',
      landmark: 'frozen_river',
      enemies: ['frost_clam', 'ink_eel'],
      packs: { 3: 3, 5: 2, 8: 3 },
      boss: 'perch_granny',
    },
    {
      id: 'heaven_reaching_river',
      landmark: 'frozen_river',
      enemies: ['frost_clam', 'ink_eel', 'cart_overseer'],
      packs: { 2: 2, 4: 3, 7: 2, 9: 3 },
      boss: 'goldfish_king',
    },
    {
      id: 'empty_mansion',
      landmark: 'ring_cave',
      enemies: ['mule_armourer', 'cart_overseer'],
      packs: { 4: 2, 6: 3, 9: 2 },
      boss: 'brocade_vest',
    },
    {
      id: 'golden_helm_cave',
      landmark: 'ring_cave',
      enemies: ['mule_armourer', 'frost_clam', 'cart_overseer'],
      packs: { 1: 2, 3: 3, 6: 3, 9: 3 },
      boss: 'one_horn_buffalo',
    },
  ],
});
