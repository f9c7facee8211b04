// What the three wear in the story. Every piece gives something up, and its changes are shares, so none is outgrown.
import { lasting, type ConditionId, type MoveEffect } from './move';
import type { MoveId } from './moves';
import type { DuelStats, PilgrimId } from './pilgrims';

/** How a piece changes a fight, beyond its wearer's stats. */
export type Knack =
  | { kind: 'adds'; to: MoveId; effect: MoveEffect }
  | { kind: 'proof'; against: ConditionId }
  | { kind: 'opens'; condition: ConditionId; turns: number }
  /** Of each hit taken. It never fells the striker. */
  | { kind: 'thorns'; percent: number };

export interface Piece {
  /** A weapon is one fighter's. Armour has no owner, and fits any of them. */
  owner?: PilgrimId;
  /** In the shops' measure: see `STORY.priceSeconds`. */
  price: number;
  /** Of the stat that the wearer's level gives. */
  percents: Partial<DuelStats>;
  knack?: Knack;
}

const adds = (to: MoveId, effect: MoveEffect): Knack => ({ kind: 'adds', to, effect });
const proof = (against: ConditionId): Knack => ({ kind: 'proof', against });
const pieces = <Id extends string>(rows: Record<Id, Piece>): Record<Id, Piece> => rows;

export const PIECES = pieces({
  iron_staff: { owner: 'wukong', price: 10, percents: { attack: 10, mp: -20, speed: -15 } },
  peach_staff: { owner: 'wukong', price: 14, percents: { mp: 35, attack: -4 } },
  coral_staff: {
    owner: 'wukong',
    price: 20,
    percents: { attack: 4, hp: -8 },
    knack: adds('heavy_staff', lasting('exposed', 2)),
  },
  rain_staff: {
    owner: 'wukong',
    price: 30,
    percents: { attack: 6, defence: -8 },
    knack: adds('defend', { kind: 'refresh', mp: 16 }),
  },
  ember_staff: { owner: 'wukong', price: 40, percents: { attack: 15, defence: -12, hp: -6 } },
  twin_staff: {
    owner: 'wukong',
    price: 50,
    percents: { speed: 10, mp: -15 },
    knack: adds('attack', { kind: 'blow', percent: 70 }),
  },

  farm_rake: { owner: 'bajie', price: 8, percents: { hp: 14, attack: -5 } },
  rib_rake: { owner: 'bajie', price: 16, percents: { attack: 10, hp: -10 } },
  weed_rake: {
    owner: 'bajie',
    price: 20,
    percents: { speed: 20, mp: -15 },
    knack: adds('rake_sweep', lasting('slow', 2)),
  },
  cart_rake: { owner: 'bajie', price: 30, percents: { attack: 13, mp: -20, speed: -20 } },
  clapper_rake: {
    owner: 'bajie',
    price: 40,
    percents: { attack: 3, hp: -6 },
    knack: adds('attack', { kind: 'blow', percent: 50 }),
  },
  prop_rake: {
    owner: 'bajie',
    price: 50,
    percents: { defence: 16, attack: -8 },
    knack: { kind: 'opens', condition: 'taunt', turns: 3 },
  },

  ladle_spade: { owner: 'sha_wujing', price: 8, percents: { mp: 30, attack: -7 } },
  grave_spade: { owner: 'sha_wujing', price: 14, percents: { attack: 11, mp: -25 } },
  oar_spade: { owner: 'sha_wujing', price: 20, percents: { speed: 35, mp: 10, defence: -6 } },
  gutter_spade: {
    owner: 'sha_wujing',
    price: 30,
    percents: { mp: 15, attack: -6 },
    knack: adds('river_water', { kind: 'cure' }),
  },
  pestle_spade: {
    owner: 'sha_wujing',
    price: 40,
    percents: { attack: 4, mp: -12 },
    knack: adds('river_water', lasting('might', 2)),
  },
  luggage_pole: {
    owner: 'sha_wujing',
    price: 50,
    percents: { hp: 10, speed: -20 },
    knack: adds('attack', lasting('exposed', 2)),
  },

  straw_cape: { price: 6, percents: { hp: 10, defence: -10 } },
  pot_lid: { price: 10, percents: { defence: 15, speed: -25, mp: -10 } },
  stolen_cassock: { price: 14, percents: { mp: 10, defence: -8 }, knack: adds('defend', { kind: 'refresh', mp: 6 }) },
  realgar_vest: { price: 14, percents: { defence: 5, hp: -6 }, knack: proof('poison') },
  paper_armour: { price: 14, percents: { speed: 30, defence: -10 }, knack: proof('silence') },
  crab_shell: { price: 20, percents: { defence: 16, attack: -6 } },
  crane_robe: { price: 30, percents: { mp: 30, hp: -8 }, knack: proof('stun') },
  oilskin: { price: 30, percents: { hp: 8, mp: -12 }, knack: proof('weak') },
  doctors_coat: {
    price: 40,
    percents: { mp: 10, defence: -5 },
    knack: adds('defend', { kind: 'heal', hpPercent: 15 }),
  },
  thorn_gown: { price: 40, percents: { defence: 6, hp: -8 }, knack: { kind: 'thorns', percent: 35 } },
  stage_armour: {
    price: 50,
    percents: { speed: 10, defence: -12 },
    knack: { kind: 'opens', condition: 'might', turns: 3 },
  },
  mirror_plate: { price: 50, percents: { defence: 18, mp: -25 }, knack: proof('exposed') },
});

export type PieceId = keyof typeof PIECES;
export const PIECE_IDS = Object.keys(PIECES) as PieceId[];

/** A fighter wears one of each. */
export type PartId = 'weapon' | 'armour';

export function partOf(piece: PieceId): PartId {
  return PIECES[piece].owner ? 'weapon' : 'armour';
}

export function isPiece(id: string): id is PieceId {
  return PIECE_IDS.some((piece) => piece === id);
}
