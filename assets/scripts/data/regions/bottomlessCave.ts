import { region } from './region';

export const BOTTOMLESS_CAVE = region({
  enemies: {
    goose_bailiff: {
      element: 'water',
      defence: 10,
      attackSpeed: 0.8,
      effects: [
        {
          on: 'strike',
          chancePercent: 15,
          do: [{ kind: 'status', target: 'foe', status: 'slow', percent: 20, durationMs: 2000 }],
        },
      ],
    },
    mouse_maid: {
      element: 'earth',
      defence: 0,
      attackSpeed: 1.1,
      trick: {
        firstAfterMs: 4000,
        cooldownMs: 12_000,
        when: { if: 'ally_below', hpPercent: 60 },
        do: [{ kind: 'heal', target: 'weakest_ally', hpPercent: 6 }],
      },
    },
    shaft_bat: {
      element: 'wood',
      defence: 0,
      attackSpeed: 1.25,
      effects: [{ on: 'strike', chancePercent: 20, do: [{ kind: 'heal', target: 'self', hpPercent: 2 }] }],
    },
    lion_grandson: {
      element: 'fire',
      defence: 20,
      attackSpeed: 0.6,
      trick: {
        firstAfterMs: 0,
        cooldownMs: 30_000,
        when: { if: 'self_below', hpPercent: 40 },
        do: [{ kind: 'status', target: 'self', status: 'might', percent: 25, durationMs: 5000 }],
      },
    },

    bhikkhu_fox_queen: { element: 'fire', defence: 5, attackSpeed: 1, rules: ['curse', 'leech'] },
    white_deer_elder: { element: 'wood', defence: 15, attackSpeed: 0.7, rules: ['spite', 'devour'] },
    fallen_bell: { element: 'metal', defence: 40, attackSpeed: 0.5, rules: ['iron_hide', 'thorns'] },
    gold_nose_mouse: { element: 'earth', defence: 10, attackSpeed: 1.2, rules: ['twins', 'nimble'] },
    monk_counting_king: { element: 'metal', defence: 25, attackSpeed: 0.8, rules: ['charge', 'watchful'] },
    hidden_mist_leopard: { element: 'water', defence: 15, attackSpeed: 1.1, rules: ['curse', 'twins'] },
    rice_mountain_hen: { element: 'earth', defence: 10, attackSpeed: 1.25, rules: ['leech', 'watchful'] },
    rake_feast_lion: { element: 'metal', defence: 30, attackSpeed: 0.7, rules: ['crush', 'spite'] },
    nine_headed_lion: { element: 'fire', defence: 30, attackSpeed: 0.6, rules: ['brood', 'frost'] },
  },
  chapters: [
    {
      id: 'goose_cage_street',
      landmark: 'goose_cage_gate',
      enemies: ['goose_bailiff', 'mouse_maid'],
      packs: { 3: 2, 6: 3, 8: 2 },
      boss: 'bhikkhu_fox_queen',
    },
    {
      id: 'willow_slope_manor',
      landmark: 'goose_cage_gate',
      enemies: ['goose_bailiff', 'shaft_bat', 'mouse_maid'],
      packs: { 2: 2, 5: 2, 7: 3, 9: 2 },
      boss: 'white_deer_elder',
    },
    {
      id: 'sea_quelling_temple',
      landmark: 'bottomless_pit',
      enemies: ['shaft_bat', 'mouse_maid'],
      packs: { 1: 2, 4: 3, 8: 3 },
      boss: 'fallen_bell',
    },
    {
      id: 'bottomless_shaft',
      landmark: 'bottomless_pit',
      enemies: ['mouse_maid', 'shaft_bat'],
      packs: { 2: 3, 5: 2, 7: 3, 9: 3 },
      boss: 'gold_nose_mouse',
    },
    {
      id: 'lawsbane_kingdom',
      landmark: 'goose_cage_gate',
      enemies: ['goose_bailiff', 'lion_grandson', 'mouse_maid'],
      packs: { 3: 3, 6: 2, 9: 3 },
      boss: 'monk_counting_king',
    },
    {
      id: 'hidden_mist_mountain',
      landmark: 'bottomless_pit',
      enemies: ['shaft_bat', 'lion_grandson'],
      packs: { 1: 2, 4: 2, 6: 3, 8: 3 },
      boss: 'hidden_mist_leopard',
    },
    {
      id: 'phoenix_county',
      landmark: 'goose_cage_gate',
      enemies: ['mouse_maid', 'goose_bailiff', 'shaft_bat'],
      packs: { 2: 2, 5: 3, 8: 3 },
      boss: 'rice_mountain_hen',
    },
    {
      id: 'tiger_mouth_cave',
      landmark: 'lion_gate',
      enemies: ['lion_grandson', 'goose_bailiff'],
      packs: { 3: 2, 4: 3, 7: 2, 9: 3 },
      boss: 'rake_feast_lion',
    },
    {
      id: 'bamboo_joint_mountain',
      landmark: 'lion_gate',
      enemies: ['lion_grandson', 'shaft_bat', 'mouse_maid'],
      packs: { 1: 3, 4: 2, 6: 3, 8: 3 },
      boss: 'nine_headed_lion',
    },
  ],
});
