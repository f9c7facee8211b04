import type { Stack } from '../items';
import type { MapPlan } from '../world/plan';
import type { PlainBossId } from './bosses';
import type { RareId } from './haunts';
import { FOREST } from './maps/forest';
import { MEADOW } from './maps/meadow';
import { SNOW } from './maps/snow';
import { VOLCANO } from './maps/volcano';
import type { OverlordId } from './overlords';

/** Each opens when the boss of the one before it has been beaten. */
export const LAND_IDS = ['meadow', 'forest', 'volcano', 'snow'] as const;
export type LandId = (typeof LAND_IDS)[number];

/** Each land hides one chest behind each of these. */
export const CHEST_WAYS = ['jump', 'swim', 'climb', 'glide'] as const;
export type ChestWay = (typeof CHEST_WAYS)[number];
export type ChestId = `${LandId}_${ChestWay}`;
export const CHEST_IDS = LAND_IDS.flatMap((land) => CHEST_WAYS.map((way): ChestId => `${land}_${way}`));

interface Land {
  /** Its marks are `camp`, `haunt`, a chest's way, and the ids of nodes, species and the boss. */
  plan: MapPlan;
  boss: PlainBossId;
  overlord: OverlordId;
  rare: RareId;
  /** Its beasts are of this level and the next two. */
  level: number;
  chests: Record<ChestWay, Stack>;
}

export const LANDS: Record<LandId, Land> = {
  meadow: {
    plan: MEADOW,
    boss: 'haystack_king',
    overlord: 'harvest_emperor',
    rare: 'brocade_pheasant',
    level: 1,
    chests: {
      jump: { item: 'iron_orb', count: 3 },
      swim: { item: 'recruit_token', count: 3 },
      climb: { item: 'forge_stone', count: 30 },
      glide: { item: 'realm_pill', count: 1 },
    },
  },
  forest: {
    plan: FOREST,
    boss: 'granny_banyan',
    overlord: 'granny_in_bloom',
    rare: 'dream_tapir',
    level: 4,
    chests: {
      jump: { item: 'iron', count: 20 },
      swim: { item: 'crystal_orb', count: 2 },
      climb: { item: 'recruit_token', count: 5 },
      glide: { item: 'realm_pill', count: 2 },
    },
  },
  volcano: {
    plan: VOLCANO,
    boss: 'lord_slag',
    overlord: 'lord_steel',
    rare: 'fire_rat',
    level: 7,
    chests: {
      jump: { item: 'pepper_hotpot', count: 3 },
      swim: { item: 'star_iron', count: 3 },
      climb: { item: 'crystal', count: 15 },
      glide: { item: 'realm_pill', count: 3 },
    },
  },
  snow: {
    plan: SNOW,
    boss: 'old_neverthaw',
    overlord: 'old_everfrost',
    rare: 'ice_silkworm',
    level: 10,
    chests: {
      jump: { item: 'crystal_orb', count: 4 },
      swim: { item: 'recruit_token', count: 10 },
      climb: { item: 'essence', count: 5 },
      glide: { item: 'realm_pill', count: 4 },
    },
  },
};
