import { region } from './region';

export const THORN_RIDGE = region({
  enemies: {
    bramble_imp: {
      element: 'wood',
      defence: 10,
      attackSpeed: 0.8,
      effects: [{ on: 'hit_taken', chancePercent: 12, do: [{ kind: 'damage', target: 'foe', attackPercent: 25 }] }],
    },
    sham_arhat: {
      element: 'metal',
      defence: 30,
      attackSpeed: 0.6,
      effects: [{ on: 'fight_start', do: [{ kind: 'shield', target: 'self', hpPercent: 10 }] }],
    },
    rotten_persimmon: {
      element: 'earth',
      defence: 0,
      attackSpeed: 0.5,
      effects: [
        {
          on: 'strike',
          chancePercent: 25,
          do: [{ kind: 'status', target: 'foe', status: 'slow', percent: 20, durationMs: 3000 }],
        },
      ],
    },
    smoke_bell: {
      element: 'fire',
      defence: 15,
      attackSpeed: 1.1,
      effects: [
        {
          on: 'strike',
          chancePercent: 10,
          do: [{ kind: 'status', target: 'foe', status: 'silence', percent: 100, durationMs: 1500 }],
        },
      ],
    },

    maple_footman: { element: 'fire', defence: 5, attackSpeed: 0.9, rules: ['blaze', 'drowsy'] },
    lord_pine: { element: 'wood', defence: 35, attackSpeed: 0.5, rules: ['brood', 'frost'] },
    cloud_brusher: { element: 'wood', defence: 15, attackSpeed: 1, rules: ['spite', 'ambush'] },
    apricot_fairy: { element: 'water', defence: 0, attackSpeed: 0.8, rules: ['curse', 'thorns'] },
    golden_cymbals: { element: 'metal', defence: 40, attackSpeed: 0.6, rules: ['bell', 'crush'] },
    yellow_brows: { element: 'earth', defence: 20, attackSpeed: 0.8, rules: ['chant', 'brood'] },
    red_scaled_python: { element: 'fire', defence: 25, attackSpeed: 0.6, rules: ['devour', 'iron_hide'] },
    come_and_go: { element: 'water', defence: 5, attackSpeed: 1.25, rules: ['nimble', 'drowsy'] },
    sai_taisui: { element: 'metal', defence: 25, attackSpeed: 0.8, rules: ['blaze', 'miasma'] },
  },
  chapters: [
    {
      id: 'eight_hundred_thorns',
      landmark: 'poets_arbour',
      enemies: ['bramble_imp', 'rotten_persimmon'],
      packs: { 2: 2, 5: 2, 8: 3 },
      boss: 'maple_footman',
    },
    {
      id: 'wood_immortal_lodge',
      landmark: 'poets_arbour',
      enemies: ['bramble_imp', 'smoke_bell'],
      packs: { 3: 3, 6: 2, 7: 2, 9: 3 },
      boss: 'lord_pine',
    },
    {
      id: 'rhyming_grove',
      landmark: 'poets_arbour',
      enemies: ['rotten_persimmon', 'bramble_imp', 'sham_arhat'],
      packs: { 1: 2, 4: 3, 8: 2 },
      boss: 'cloud_brusher',
    },
    {
      id: 'apricot_bower',
      landmark: 'poets_arbour',
      enemies: ['bramble_imp', 'rotten_persimmon', 'smoke_bell'],
      packs: { 2: 2, 4: 2, 7: 3, 9: 2 },
      boss: 'apricot_fairy',
    },
    {
      id: 'little_west_heaven',
      landmark: 'sham_temple',
      enemies: ['sham_arhat', 'smoke_bell'],
      packs: { 3: 2, 5: 3, 9: 3 },
      boss: 'golden_cymbals',
    },
    {
      id: 'little_thunderclap',
      landmark: 'sham_temple',
      enemies: ['sham_arhat', 'bramble_imp', 'smoke_bell'],
      packs: { 1: 3, 4: 2, 6: 3, 8: 3 },
      boss: 'yellow_brows',
    },
    {
      id: 'rotten_persimmon_lane',
      landmark: 'persimmon_tree',
      enemies: ['rotten_persimmon', 'bramble_imp'],
      packs: { 2: 3, 5: 3, 7: 2 },
      boss: 'red_scaled_python',
    },
    {
      id: 'scarlet_purple_road',
      landmark: 'persimmon_tree',
      enemies: ['smoke_bell', 'rotten_persimmon', 'sham_arhat'],
      packs: { 3: 2, 4: 2, 6: 3, 9: 2 },
      boss: 'come_and_go',
    },
    {
      id: 'qilin_mountain',
      landmark: 'sham_temple',
      enemies: ['smoke_bell', 'sham_arhat'],
      packs: { 1: 2, 3: 3, 6: 2, 8: 3 },
      boss: 'sai_taisui',
    },
  ],
});
