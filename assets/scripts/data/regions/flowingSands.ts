import { ALWAYS, region } from './region';

export const FLOWING_SANDS = region({
  enemies: {
    quicksand_crab: {
      element: 'earth',
      defence: 30,
      attackSpeed: 0.6,
      effects: [
        {
          on: 'strike',
          chancePercent: 20,
          do: [{ kind: 'status', target: 'foe', status: 'slow', percent: 20, durationMs: 2000 }],
        },
      ],
    },
    paper_maid: {
      element: 'fire',
      defence: 0,
      attackSpeed: 1,
      effects: [
        {
          on: 'strike',
          chancePercent: 15,
          do: [{ kind: 'status', target: 'foe', status: 'weak', percent: 15, durationMs: 3000 }],
        },
      ],
    },
    ginseng_child: {
      element: 'wood',
      defence: 5,
      attackSpeed: 0.7,
      trick: {
        firstAfterMs: 3000,
        cooldownMs: 8000,
        when: ALWAYS,
        do: [{ kind: 'heal', target: 'weakest_ally', hpPercent: 6 }],
      },
    },
    bone_soldier: {
      element: 'metal',
      defence: 15,
      attackSpeed: 0.85,
      effects: [{ on: 'hit_taken', chancePercent: 8, do: [{ kind: 'damage', target: 'foe', attackPercent: 40 }] }],
    },

    sunken_ferryman: { element: 'water', defence: 5, attackSpeed: 0.7, rules: ['brood'] },
    silt_catfish: { element: 'earth', defence: 20, attackSpeed: 0.6, rules: ['crush'] },
    widow_jia: { element: 'metal', defence: 10, attackSpeed: 0.8, rules: ['devour'] },
    novice_qingfeng: { element: 'wood', defence: 0, attackSpeed: 1.1, rules: ['chant'] },
    immortal_zhenyuan: { element: 'earth', defence: 25, attackSpeed: 0.7, rules: ['bell'] },
    lunch_maiden: { element: 'wood', defence: 0, attackSpeed: 1, rules: ['regrowth'] },
    lady_white_bone: { element: 'metal', defence: 10, attackSpeed: 0.9, rules: ['spite'] },
    pagoda_owl: { element: 'fire', defence: 10, attackSpeed: 0.75, rules: ['watchful'] },
    yellow_robe: { element: 'wood', defence: 25, attackSpeed: 0.8, rules: ['charge'] },
  },
  chapters: [
    {
      id: 'weak_water_ferry',
      landmark: 'sunken_ferry',
      enemies: ['quicksand_crab', 'bone_soldier'],
      packs: { 3: 2, 6: 2, 8: 3 },
      boss: 'sunken_ferryman',
    },
    {
      id: 'flowing_sands_bed',
      landmark: 'sunken_ferry',
      enemies: ['quicksand_crab', 'bone_soldier', 'ginseng_child'],
      packs: { 2: 2, 5: 3, 9: 2 },
      boss: 'silt_catfish',
    },
    {
      id: 'widows_manor',
      landmark: 'ginseng_abbey',
      enemies: ['paper_maid', 'quicksand_crab'],
      packs: { 1: 2, 4: 2, 7: 3 },
      boss: 'widow_jia',
    },
    {
      id: 'ginseng_orchard',
      landmark: 'ginseng_abbey',
      enemies: ['ginseng_child', 'paper_maid'],
      packs: { 3: 3, 5: 2, 8: 3 },
      boss: 'novice_qingfeng',
    },
    {
      id: 'wuzhuang_abbey',
      landmark: 'ginseng_abbey',
      enemies: ['ginseng_child', 'paper_maid', 'quicksand_crab'],
      packs: { 2: 2, 4: 3, 7: 2, 9: 3 },
      boss: 'immortal_zhenyuan',
    },
    {
      id: 'white_tiger_ridge',
      landmark: 'bone_pagoda',
      enemies: ['bone_soldier', 'ginseng_child'],
      packs: { 4: 2, 6: 3, 9: 2 },
      boss: 'lunch_maiden',
    },
    {
      id: 'white_bone_cave',
      landmark: 'bone_pagoda',
      enemies: ['bone_soldier', 'paper_maid'],
      packs: { 1: 3, 5: 2, 8: 3 },
      boss: 'lady_white_bone',
    },
    {
      id: 'black_pine_forest',
      landmark: 'bone_pagoda',
      enemies: ['bone_soldier', 'quicksand_crab', 'paper_maid'],
      packs: { 2: 3, 6: 2, 7: 3 },
      boss: 'pagoda_owl',
    },
    {
      id: 'moon_wave_cave',
      landmark: 'bone_pagoda',
      enemies: ['paper_maid', 'bone_soldier', 'ginseng_child'],
      packs: { 1: 2, 3: 3, 6: 3, 9: 3 },
      boss: 'yellow_robe',
    },
  ],
});
