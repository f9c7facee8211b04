import type { EnemyId } from '../enemies';
import type { HeroId } from '../heroes';
import type { RegionId } from '../regions';
import type { FolkId } from '../world/folk';

/** Whose figure and portrait a speaker has. */
type Look = { hero: HeroId } | { folk: FolkId } | { enemy: EnemyId; region: RegionId };

const TABLE = {
  wukong: { hero: 'wukong' },
  bajie: { hero: 'bajie' },
  sha: { hero: 'sha_wujing' },
  monk: { hero: 'tang_monk' },
  nine: { folk: 'courier' },
  earth: { hero: 'earth_god' },
  taibai: { hero: 'taibai' },
  rooster: { hero: 'rooster_star' },

  squire: { folk: 'squire' },
  cuilan: { hero: 'gao_cuilan' },
  qian: { folk: 'peddler' },
  liu: { folk: 'innkeeper' },
  niu: { folk: 'farmer' },
  wang: { folk: 'granny' },
  abao: { folk: 'boy' },
  smith: { folk: 'smith' },
  fan: { folk: 'scholar' },
  gatekeeper: { folk: 'guard' },
  bandit: { enemy: 'road_bandit', region: 'tang_frontier' },
  snake: { enemy: 'white_scholar', region: 'tang_frontier' },
  wolf: { enemy: 'master_lingxu', region: 'tang_frontier' },
  bear: { enemy: 'black_bear', region: 'tang_frontier' },

  geng: { folk: 'hunter' },
  shi: { folk: 'elder' },
  lin: { folk: 'widow' },
  priest: { folk: 'taoist' },
  xiaoman: { folk: 'girl' },
  woodcutter: { hero: 'woodcutter' },
  zhi: { folk: 'shopkeeper' },
  meng: { folk: 'maiden' },
  maiden: { enemy: 'lunch_maiden', region: 'flowing_sands' },
  sergeant: { enemy: 'bone_soldier', region: 'flowing_sands' },
  jia: { enemy: 'widow_jia', region: 'flowing_sands' },
  owl: { enemy: 'pagoda_owl', region: 'flowing_sands' },
  lady: { enemy: 'lady_white_bone', region: 'flowing_sands' },

  chen: { folk: 'official' },
  jin: { folk: 'girl' },
  guanbao: { folk: 'boy' },
  fisher: { folk: 'fisherman' },
  mender: { folk: 'granny' },
  reader: { folk: 'scholar' },
  yu: { folk: 'shopkeeper' },
  ma: { folk: 'innkeeper' },
  turtle: { hero: 'turtle_minister' },
  dragon_girl: { hero: 'dragon_girl' },
  catfish: { enemy: 'silt_catfish', region: 'flowing_sands' },
  otter: { enemy: 'otter_courier', region: 'heaven_river' },
  gator: { enemy: 'alligator_nephew', region: 'heaven_river' },
  perch: { enemy: 'perch_granny', region: 'heaven_river' },
  king: { enemy: 'goldfish_king', region: 'heaven_river' },
} as const;

export type SpeakerId = keyof typeof TABLE;
export const CAST: Record<SpeakerId, Look> = TABLE;
