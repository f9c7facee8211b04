import { stacks, type Counts } from '../base/stacks';
import type { Stack } from '../items';
import type { RegionId } from '../regions';

interface Recipe {
  /** It is known once this region is reached. */
  region: RegionId;
  gold: number;
  materials: readonly Stack[];
  makes: number;
  /** It must also be learnt in the story. */
  isTaught?: boolean;
}

function recipe(region: RegionId, gold: number, counts: Counts, makes = 1): Recipe {
  return { region, gold, materials: stacks(counts), makes };
}

const taught = (row: Recipe): Recipe => ({ ...row, isTaught: true });

/** By the item that is made, in the order of the road. */
export const RECIPES = {
  forge_stone: recipe('tang_frontier', 5000, { iron_sand: 10 }, 5),
  tiger_pill: recipe('tang_frontier', 3000, { spirit_herb: 5, beast_sinew: 3 }),
  pilgrim_gourd: recipe('tang_frontier', 60_000, { beast_sinew: 6, spirit_herb: 8 }),
  black_tassel: recipe('tang_frontier', 40_000, { iron_sand: 10, beast_sinew: 5 }),
  brocade_cassock: recipe('tang_frontier', 40_000, { beast_sinew: 10, spirit_herb: 5 }),
  iron_bun: taught(recipe('tang_frontier', 2000, { iron_sand: 3, spirit_herb: 3 }, 2)),
  grape_wine: taught(recipe('tang_frontier', 120_000, { spirit_herb: 25 })),
  river_pearl: taught(recipe('tang_frontier', 900_000, { iron_sand: 40, beast_sinew: 30 })),
  fruit_mallet: recipe('flowing_sands', 600_000, { iron_sand: 40, spirit_herb: 15 }),
  bone_mask: recipe('flowing_sands', 600_000, { beast_sinew: 35, iron_sand: 15 }),
  ginseng_fruit: recipe('flowing_sands', 900_000, { spirit_herb: 80 }),
  cloud_silk: recipe('lotus_caves', 20_000, { beast_sinew: 8, spirit_herb: 8 }, 2),
  jade_vase_cuff: recipe('lotus_caves', 2_000_000, { iron_sand: 50, cloud_silk: 10 }),
  tiger_power_hat: recipe('lotus_caves', 2_000_000, { spirit_herb: 40, cloud_silk: 20 }),
  crimson_gourd: recipe('lotus_caves', 4_000_000, { spirit_herb: 90, cloud_silk: 25 }),
  turtle_shell: recipe('heaven_river', 5_000_000, { beast_sinew: 80, cloud_silk: 20 }),
  diamond_snare: recipe('heaven_river', 8_000_000, { iron_sand: 120, cloud_silk: 30 }),
  star_iron: recipe('flaming_mountain', 100_000, { iron_sand: 16, forge_stone: 2 }, 2),
  scorpion_spurs: recipe('flaming_mountain', 9_000_000, { beast_sinew: 90, star_iron: 15 }),
  plantain_fan: recipe('flaming_mountain', 14_000_000, { spirit_herb: 120, cloud_silk: 40, star_iron: 20 }),
  golden_cymbal: recipe('thorn_ridge', 15_000_000, { iron_sand: 120, star_iron: 25 }),
  purple_bells: recipe('thorn_ridge', 22_000_000, { beast_sinew: 100, cloud_silk: 40, star_iron: 30 }),
  jade_gourd: recipe('thorn_ridge', 25_000_000, { spirit_herb: 200, cloud_silk: 60 }),
  deer_staff: recipe('lion_camel', 24_000_000, { spirit_herb: 160, star_iron: 35 }),
  yin_yang_plate: recipe('lion_camel', 34_000_000, { iron_sand: 160, cloud_silk: 50, star_iron: 45 }),
  cold_razor: recipe('bottomless_cave', 34_000_000, { iron_sand: 180, star_iron: 50 }),
  leopard_steps: recipe('bottomless_cave', 48_000_000, { beast_sinew: 200, cloud_silk: 80, star_iron: 30 }),
  sky_gourd: recipe('bottomless_cave', 80_000_000, { spirit_herb: 260, cloud_silk: 100, star_iron: 60 }),
  moon_pestle: recipe('vulture_peak', 70_000_000, { spirit_herb: 200, cloud_silk: 40, star_iron: 90 }),
  tight_fillet: recipe('vulture_peak', 70_000_000, { beast_sinew: 220, cloud_silk: 60, star_iron: 80 }),
  heaven_peach: recipe('vulture_peak', 90_000_000, { spirit_herb: 400, cloud_silk: 90 }),
};

export type RecipeId = keyof typeof RECIPES;
export const RECIPE_IDS = Object.keys(RECIPES) as RecipeId[];
