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

    sunken_ferryman: {
      element: 'water',
      defence: 5,
      attackSpeed: 0.7,
      trick: {
        firstAfterMs: 2000,
        cooldownMs: 9000,
        when: ALWAYS,
        do: [{ kind: 'status', target: 'foes', status: 'slow', percent: 35, durationMs: 5000 }],
      },
    },
    silt_catfish: {
      element: 'earth',
      defence: 20,
      attackSpeed: 0.6,
      trick: {
        firstAfterMs: 3000,
        cooldownMs: 9000,
        when: ALWAYS,
        do: [
          { kind: 'damage', target: 'foes', attackPercent: 40 },
          { kind: 'status', target: 'foes', status: 'blind', percent: 30, durationMs: 4000 },
        ],
      },
    },
    widow_jia: {
      element: 'metal',
      defence: 10,
      attackSpeed: 0.8,
      trick: {
        firstAfterMs: 4000,
        cooldownMs: 10_000,
        when: ALWAYS,
        do: [
          { kind: 'status', target: 'foe', status: 'stun', percent: 100, durationMs: 2200 },
          { kind: 'status', target: 'foe', status: 'exposed', percent: 30, durationMs: 5000 },
        ],
      },
    },
    novice_qingfeng: {
      element: 'wood',
      defence: 0,
      attackSpeed: 1.1,
      trick: {
        firstAfterMs: 2000,
        cooldownMs: 10_000,
        when: ALWAYS,
        do: [{ kind: 'status', target: 'foes', status: 'silence', percent: 100, durationMs: 3500 }],
      },
    },
    immortal_zhenyuan: {
      element: 'earth',
      defence: 25,
      attackSpeed: 0.7,
      trick: {
        firstAfterMs: 4000,
        cooldownMs: 10_000,
        when: ALWAYS,
        do: [
          { kind: 'dispel', target: 'foes' },
          { kind: 'shield', target: 'self', hpPercent: 10 },
        ],
      },
    },
    lunch_maiden: {
      element: 'wood',
      defence: 0,
      attackSpeed: 1,
      trick: {
        firstAfterMs: 2000,
        cooldownMs: 9000,
        when: ALWAYS,
        do: [{ kind: 'status', target: 'foes', status: 'poison', percent: 20, durationMs: 5000 }],
      },
    },
    lady_white_bone: {
      element: 'metal',
      defence: 10,
      attackSpeed: 0.9,
      trick: {
        firstAfterMs: 5000,
        cooldownMs: 9000,
        when: ALWAYS,
        do: [
          { kind: 'damage', target: 'weakest_foe', attackPercent: 140 },
          { kind: 'heal', target: 'self', hpPercent: 9 },
        ],
      },
    },
    pagoda_owl: {
      element: 'fire',
      defence: 10,
      attackSpeed: 0.75,
      trick: {
        firstAfterMs: 3000,
        cooldownMs: 11_000,
        when: ALWAYS,
        do: [{ kind: 'summon', hpPercent: 8 }],
      },
    },
    yellow_robe: {
      element: 'wood',
      defence: 25,
      attackSpeed: 0.8,
      trick: {
        firstAfterMs: 0,
        cooldownMs: 30_000,
        when: { if: 'self_below', hpPercent: 45 },
        do: [
          { kind: 'status', target: 'self', status: 'might', percent: 50, durationMs: 30_000 },
          { kind: 'status', target: 'self', status: 'haste', percent: 30, durationMs: 30_000 },
        ],
      },
    },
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
