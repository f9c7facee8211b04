import type { Perk } from '../effects';
import type { Stack } from '../items';
import { stacks } from './stacks';

interface Hall {
  /** What each storey gives everyone on the road. */
  perk: Perk;
  /** Of the pagoda's first storey. Its nth, whatever the others are, costs n times this. */
  cost: readonly Stack[];
}

export const HALL_IDS = ['sword_hall', 'lotus_hall', 'bell_hall'] as const;
export type HallId = (typeof HALL_IDS)[number];

/** What a storey can be. */
export const HALLS: Record<HallId, Hall> = {
  sword_hall: { perk: { bonuses: { attack: 1 } }, cost: stacks({ forge_stone: 150, star_iron: 40, blank_core: 14 }) },
  lotus_hall: { perk: { bonuses: { hp: 1 } }, cost: stacks({ stone: 200, spirit_herb: 220, realm_pill: 4 }) },
  bell_hall: { perk: { bonuses: { bossDamage: 1 } }, cost: stacks({ wood: 250, iron_ingot: 130, blank_core: 14 }) },
};

/** By its level. */
export const MOST_STOREYS = [7, 13, 999] as const;
