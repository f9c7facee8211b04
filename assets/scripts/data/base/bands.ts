import type { Stack } from '../items';
import type { SpeciesId } from '../wilds/species';
import { stacks } from './stacks';

/** Raiders, who come for a shelter of their own level. */
interface Band {
  level: number;
  species: SpeciesId;
  count: number;
  /** Of each raider. */
  hp: number;
  batterPerSecond: number;
  tileMs: number;
  prize: readonly Stack[];
}

// prettier-ignore
const TABLE = {
  turnip_gang: {
    level: 1, species: 'rake_boar', count: 3, hp: 40, batterPerSecond: 6, tileMs: 900,
    prize: stacks({ millet: 12, beast_sinew: 2 }),
  },
  lamp_lickers: {
    level: 1, species: 'lantern_moth', count: 5, hp: 20, batterPerSecond: 2, tileMs: 600,
    prize: stacks({ iron: 3, spirit_herb: 2 }),
  },
  wine_tasters: {
    level: 2, species: 'gourd_monkey', count: 6, hp: 65, batterPerSecond: 4, tileMs: 600,
    prize: stacks({ new_wine: 1, berries: 8 }),
  },
  hedge_trimmers: {
    level: 2, species: 'axe_mantis', count: 3, hp: 140, batterPerSecond: 14, tileMs: 900,
    prize: stacks({ iron_ingot: 2, beast_sinew: 3 }),
  },
  night_orchestra: {
    level: 3, species: 'lute_scorpion', count: 6, hp: 200, batterPerSecond: 8, tileMs: 700,
    prize: stacks({ crystal: 1, forge_stone: 1 }),
  },
  debt_collectors: {
    level: 3, species: 'snow_lion', count: 3, hp: 480, batterPerSecond: 26, tileMs: 1000,
    prize: stacks({ cloud_silk: 1, beast_sinew: 4 }),
  },
} as const;

export type BandId = keyof typeof TABLE;
export const BANDS: Record<BandId, Band> = TABLE;
export const BAND_IDS = Object.keys(BANDS) as BandId[];
