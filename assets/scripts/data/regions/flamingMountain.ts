import { region } from './region';

export const FLAMING_MOUNTAIN = region({
  enemies: {
    cinder_imp: {
      element: 'fire',
      defence: 0,
      attackSpeed: 1,
      effects: [{ on: 'hit_taken', chancePercent: 10, do: [{ kind: 'damage', target: 'foe', attackPercent: 30 }] }],
    },
    dune_scorpion: {
      element: 'earth',
      defence: 25,
      attackSpeed: 0.7,
      effects: [
        {
          on: 'strike',
          chancePercent: 20,
          do: [{ kind: 'status', target: 'foe', status: 'poison', percent: 8, durationMs: 3000 }],
        },
      ],
    },
    calf_trooper: {
      element: 'wood',
      defence: 15,
      attackSpeed: 0.6,
      effects: [
        { on: 'fight_start', do: [{ kind: 'status', target: 'self', status: 'might', percent: 25, durationMs: 3000 }] },
      ],
    },
    blackfish_imp: {
      element: 'water',
      defence: 10,
      attackSpeed: 0.9,
      effects: [
        {
          on: 'strike',
          chancePercent: 15,
          do: [{ kind: 'status', target: 'foe', status: 'blind', percent: 20, durationMs: 2000 }],
        },
      ],
    },

    immortal_ruyi: { element: 'water', defence: 10, attackSpeed: 0.8, rules: ['miasma', 'frost'] },
    pipa_scorpion: { element: 'metal', defence: 30, attackSpeed: 0.9, rules: ['ambush', 'mist'] },
    six_eared_macaque: { element: 'earth', defence: 10, attackSpeed: 1.1, rules: ['watchful', 'twins'] },
    jade_faced_fox: { element: 'wood', defence: 0, attackSpeed: 1, rules: ['leech', 'spite'] },
    princess_iron_fan: { element: 'wood', defence: 10, attackSpeed: 0.8, rules: ['blaze', 'charge'] },
    bull_demon_king: { element: 'fire', defence: 35, attackSpeed: 0.6, rules: ['charge', 'nimble'] },
    catfish_benbo: { element: 'water', defence: 5, attackSpeed: 0.7, rules: ['twins', 'curse'] },
    wansheng_dragon: { element: 'metal', defence: 25, attackSpeed: 0.6, rules: ['chant', 'frost'] },
    nine_headed_bird: { element: 'fire', defence: 20, attackSpeed: 1, rules: ['devour', 'scales'] },
  },
  chapters: [
    {
      id: 'ruyi_spring',
      landmark: 'toll_well',
      enemies: ['blackfish_imp', 'calf_trooper'],
      packs: { 3: 2, 6: 2, 8: 3 },
      boss: 'immortal_ruyi',
    },
    {
      id: 'pipa_cave',
      landmark: 'plantain_cave',
      enemies: ['dune_scorpion', 'cinder_imp'],
      packs: { 2: 2, 5: 3, 7: 2, 9: 3 },
      boss: 'pipa_scorpion',
    },
    {
      id: 'road_of_two_minds',
      landmark: 'toll_well',
      enemies: ['cinder_imp', 'dune_scorpion', 'calf_trooper'],
      packs: { 2: 2, 4: 2, 6: 2, 8: 2 },
      boss: 'six_eared_macaque',
    },
    {
      id: 'cloud_scraping_cave',
      landmark: 'plantain_cave',
      enemies: ['calf_trooper', 'dune_scorpion'],
      packs: { 3: 3, 5: 2, 9: 3 },
      boss: 'jade_faced_fox',
    },
    {
      id: 'plantain_cave',
      landmark: 'plantain_cave',
      enemies: ['cinder_imp', 'calf_trooper'],
      packs: { 1: 2, 4: 3, 7: 2, 9: 2 },
      boss: 'princess_iron_fan',
    },
    {
      id: 'flaming_pass',
      landmark: 'plantain_cave',
      enemies: ['calf_trooper', 'cinder_imp', 'dune_scorpion'],
      packs: { 2: 3, 5: 3, 8: 3 },
      boss: 'bull_demon_king',
    },
    {
      id: 'golden_light_pagoda',
      landmark: 'dark_pagoda',
      enemies: ['blackfish_imp', 'cinder_imp'],
      packs: { 3: 2, 4: 3, 7: 3, 9: 2 },
      boss: 'catfish_benbo',
    },
    {
      id: 'green_wave_pool',
      landmark: 'toll_well',
      enemies: ['blackfish_imp', 'calf_trooper', 'dune_scorpion'],
      packs: { 1: 2, 5: 2, 8: 3 },
      boss: 'wansheng_dragon',
    },
    {
      id: 'tumbled_rock_hill',
      landmark: 'dark_pagoda',
      enemies: ['dune_scorpion', 'blackfish_imp', 'cinder_imp'],
      packs: { 2: 3, 4: 2, 6: 3, 9: 3 },
      boss: 'nine_headed_bird',
    },
  ],
});
