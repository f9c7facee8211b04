import type { PieceId } from '../duel/equipment';
import type { RemedyId } from '../duel/remedies';

/** Relative: see `STORY.priceSeconds`. */
export const PRICES: Record<RemedyId, number> = {
  herb_poultice: 1,
  realgar_wine: 1,
  temple_tea: 2,
  string_of_crackers: 3,
  ginseng_broth: 3,
  soul_incense: 5,
  alms_feast: 6,
};

const STAPLES: RemedyId[] = ['herb_poultice', 'realgar_wine', 'temple_tea', 'string_of_crackers'];

const ALL_REMEDIES: RemedyId[] = [...STAPLES, 'ginseng_broth', 'soul_incense', 'alms_feast'];

/** What a shop pays, of what it would ask. */
export const SALE_PERCENT = 50;

export interface Stock {
  remedies: readonly RemedyId[];
  pieces: readonly PieceId[];
}

/** By town. Each has a weapon for each of the three. */
export const STOCK: Partial<Record<string, Stock>> = {
  gao_village: { remedies: STAPLES, pieces: ['iron_staff', 'farm_rake', 'ladle_spade', 'straw_cape', 'pot_lid'] },
  homewait: {
    remedies: [...STAPLES, 'ginseng_broth', 'soul_incense'],
    pieces: ['peach_staff', 'farm_rake', 'grave_spade', 'realgar_vest', 'paper_armour'],
  },
  chen_village: {
    remedies: ALL_REMEDIES,
    pieces: ['coral_staff', 'weed_rake', 'ladle_spade', 'crab_shell', 'straw_cape'],
  },
  cart_slow: {
    remedies: ALL_REMEDIES,
    pieces: ['iron_staff', 'peach_staff', 'cart_rake', 'gutter_spade', 'crane_robe', 'pot_lid', 'paper_armour'],
  },
  scarlet_city: {
    remedies: ALL_REMEDIES,
    pieces: ['ember_staff', 'weed_rake', 'pestle_spade', 'doctors_coat', 'realgar_vest'],
  },
  false_mountain: {
    remedies: ALL_REMEDIES,
    pieces: ['coral_staff', 'prop_rake', 'grave_spade', 'stage_armour', 'mirror_plate'],
  },
};
