import { region } from './region';

export const LOTUS_CAVES = region({
  enemies: {
    gourd_imp: {
      element: 'wood',
      defence: 20,
      attackSpeed: 0.65,
      effects: [
        {
          on: 'strike',
          chancePercent: 12,
          do: [{ kind: 'status', target: 'foe', status: 'silence', percent: 100, durationMs: 1500 }],
        },
      ],
    },
    sedan_fox: {
      element: 'earth',
      defence: 0,
      attackSpeed: 1,
      effects: [
        {
          on: 'fight_start',
          do: [{ kind: 'status', target: 'allies', status: 'haste', percent: 15, durationMs: 3000 }],
        },
      ],
    },
    well_ghost: {
      element: 'water',
      defence: 5,
      attackSpeed: 0.7,
      effects: [
        {
          on: 'strike',
          chancePercent: 20,
          do: [{ kind: 'status', target: 'foe', status: 'weak', percent: 15, durationMs: 3000 }],
        },
      ],
    },
    firecracker_imp: {
      element: 'fire',
      defence: 0,
      attackSpeed: 1.1,
      effects: [
        {
          on: 'strike',
          chancePercent: 15,
          do: [{ kind: 'status', target: 'foe', status: 'poison', percent: 15, durationMs: 3000 }],
        },
      ],
    },

    sly_devil: { element: 'metal', defence: 5, attackSpeed: 1, rules: ['curse'] },
    wily_worm: { element: 'wood', defence: 30, attackSpeed: 0.7, rules: ['iron_hide', 'regrowth'] },
    nine_tailed_dame: { element: 'earth', defence: 5, attackSpeed: 0.8, rules: ['ambush', 'bell'] },
    silver_horn: { element: 'metal', defence: 20, attackSpeed: 0.7, rules: ['crush', 'nimble'] },
    gold_horn: { element: 'fire', defence: 20, attackSpeed: 0.75, rules: ['frost'] },
    uncle_fox_seven: { element: 'wood', defence: 15, attackSpeed: 0.9, rules: ['twins', 'watchful'] },
    false_wuji_king: { element: 'water', defence: 15, attackSpeed: 0.75, rules: ['drowsy', 'bell'] },
    mist_in_cloud: { element: 'water', defence: 0, attackSpeed: 1.1, rules: ['mist', 'leech'] },
    red_boy: { element: 'fire', defence: 15, attackSpeed: 1, rules: ['blaze'] },
  },
  chapters: [
    {
      id: 'flat_top_mountain',
      landmark: 'lotus_cave',
      enemies: ['gourd_imp', 'sedan_fox'],
      packs: { 3: 3, 5: 2, 8: 3 },
      boss: 'sly_devil',
    },
    {
      id: 'sky_bottling_slope',
      landmark: 'lotus_cave',
      enemies: ['gourd_imp', 'firecracker_imp', 'sedan_fox'],
      packs: { 2: 2, 4: 3, 7: 2, 9: 3 },
      boss: 'wily_worm',
    },
    {
      id: 'dragon_press_cave',
      landmark: 'lotus_cave',
      enemies: ['sedan_fox', 'gourd_imp'],
      packs: { 4: 2, 6: 3, 9: 2 },
      boss: 'nine_tailed_dame',
    },
    {
      id: 'three_mountain_pass',
      landmark: 'lotus_cave',
      enemies: ['gourd_imp', 'sedan_fox', 'firecracker_imp'],
      packs: { 1: 3, 5: 2, 8: 3 },
      boss: 'silver_horn',
    },
    {
      id: 'lotus_cave_hall',
      landmark: 'lotus_cave',
      enemies: ['gourd_imp', 'firecracker_imp'],
      packs: { 2: 3, 6: 2, 7: 3 },
      boss: 'gold_horn',
    },
    {
      id: 'uncles_camp',
      landmark: 'glazed_well',
      enemies: ['sedan_fox', 'well_ghost'],
      packs: { 3: 2, 6: 2, 8: 3 },
      boss: 'uncle_fox_seven',
    },
    {
      id: 'wuji_kingdom',
      landmark: 'glazed_well',
      enemies: ['well_ghost', 'sedan_fox', 'gourd_imp'],
      packs: { 2: 2, 5: 3, 9: 2 },
      boss: 'false_wuji_king',
    },
    {
      id: 'dry_pine_ravine',
      landmark: 'fire_carts',
      enemies: ['firecracker_imp', 'well_ghost'],
      packs: { 1: 2, 4: 2, 7: 3 },
      boss: 'mist_in_cloud',
    },
    {
      id: 'fire_cloud_cave',
      landmark: 'fire_carts',
      enemies: ['firecracker_imp', 'gourd_imp', 'sedan_fox'],
      packs: { 1: 2, 3: 3, 6: 3, 9: 3 },
      boss: 'red_boy',
    },
  ],
});
