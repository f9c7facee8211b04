import type { ElementId } from '../elements';
import type { RarityId } from '../heroes';
import type { SkillId } from './moves';

export type BeastElement = ElementId | 'wind';

/**
 * timid runs from whoever comes near; wary fights back, and flees when hurt; placid fights back to the end;
 * territorial attacks whoever comes close; fierce, whoever it sees.
 */
export type Temperament = 'timid' | 'wary' | 'placid' | 'territorial' | 'fierce';

export const WORK_IDS = ['logging', 'mining', 'farming', 'crafting', 'kindling', 'hauling'] as const;
export type WorkId = (typeof WORK_IDS)[number];

export type MountAbility = 'swim' | 'climb' | 'glide';

/** At level 1. A speed of 100 is the player's walk. */
export interface BeastStats {
  hp: number;
  attack: number;
  defence: number;
  speed: number;
}

export interface Species extends BeastStats {
  element: BeastElement;
  rarity: RarityId;
  temperament: Temperament;
  role: 'fighter' | 'worker' | 'mount';
  skill: SkillId;
  /** Percentages of the standard pace. It cannot do work that is not listed. */
  work: Readonly<Partial<Record<WorkId, number>>>;
  mount?: { speedPercent: number; abilities: readonly MountAbility[] };
  nightOnly?: true;
  /** A land's rare beast: it is first seen once this stage has been cleared. */
  comesAtStage?: number;
  /** It is never seen in the wild: only a certain pair raises it, which `data/beasts/breeding.ts` names. */
  isBred?: true;
}

const species = <Id extends string>(rows: Record<Id, Species>): Record<Id, Species> => rows;

// prettier-ignore
export const SPECIES = species({
  peach_hare: {
    element: 'wood', rarity: 'common', temperament: 'timid', role: 'worker', skill: 'peach_stone',
    hp: 50, attack: 10, defence: 5, speed: 80, work: { farming: 150, hauling: 80, crafting: 50 },
  },
  cloud_ram: {
    element: 'wind', rarity: 'common', temperament: 'placid', role: 'worker', skill: 'wool_nap',
    hp: 80, attack: 14, defence: 15, speed: 60, work: { logging: 100, hauling: 120, crafting: 100 },
  },
  iron_mole: {
    element: 'metal', rarity: 'common', temperament: 'wary', role: 'worker', skill: 'burrow',
    hp: 90, attack: 20, defence: 45, speed: 70, work: { mining: 200, logging: 150 },
  },
  rake_boar: {
    element: 'earth', rarity: 'common', temperament: 'territorial', role: 'mount', skill: 'rake_charge',
    hp: 120, attack: 24, defence: 15, speed: 90, work: { farming: 120, hauling: 150, mining: 60 },
    mount: { speedPercent: 150, abilities: [] },
  },
  lantern_moth: {
    element: 'fire', rarity: 'rare', temperament: 'placid', role: 'worker', skill: 'dazzle', nightOnly: true,
    hp: 60, attack: 28, defence: 5, speed: 100, work: { kindling: 150, crafting: 80 },
  },

  axe_mantis: {
    element: 'metal', rarity: 'common', temperament: 'fierce', role: 'fighter', skill: 'cross_chop',
    hp: 100, attack: 50, defence: 30, speed: 100, work: { logging: 250 },
  },
  gourd_monkey: {
    element: 'wood', rarity: 'common', temperament: 'wary', role: 'worker', skill: 'gourd_volley',
    hp: 110, attack: 32, defence: 15, speed: 95, work: { crafting: 200, farming: 100, hauling: 100 },
  },
  ferry_turtle: {
    element: 'water', rarity: 'rare', temperament: 'placid', role: 'mount', skill: 'shell_ward',
    hp: 220, attack: 26, defence: 70, speed: 50, work: { hauling: 200, farming: 140 },
    mount: { speedPercent: 150, abilities: ['swim'] },
  },
  gale_eagle: {
    element: 'wind', rarity: 'rare', temperament: 'territorial', role: 'mount', skill: 'dive',
    hp: 140, attack: 55, defence: 20, speed: 170, work: { hauling: 180 },
    mount: { speedPercent: 200, abilities: ['glide'] },
  },
  moon_fox: {
    element: 'water', rarity: 'epic', temperament: 'wary', role: 'fighter', skill: 'moon_sip', nightOnly: true,
    hp: 150, attack: 68, defence: 25, speed: 120, work: { crafting: 160, kindling: 80 },
  },

  ember_toad: {
    element: 'fire', rarity: 'common', temperament: 'placid', role: 'worker', skill: 'belly_flop',
    hp: 190, attack: 45, defence: 35, speed: 55, work: { kindling: 250, mining: 80 },
  },
  crag_gecko: {
    element: 'earth', rarity: 'rare', temperament: 'wary', role: 'mount', skill: 'tail_sweep',
    hp: 200, attack: 52, defence: 45, speed: 110, work: { mining: 160, hauling: 130 },
    mount: { speedPercent: 175, abilities: ['climb'] },
  },
  lute_scorpion: {
    element: 'metal', rarity: 'rare', temperament: 'fierce', role: 'fighter', skill: 'sour_note', nightOnly: true,
    hp: 180, attack: 85, defence: 60, speed: 90, work: { mining: 260, crafting: 120 },
  },
  blaze_dragon: {
    element: 'fire', rarity: 'epic', temperament: 'territorial', role: 'fighter', skill: 'flame_whirl',
    hp: 320, attack: 120, defence: 45, speed: 110, work: { kindling: 300 },
  },

  frost_yak: {
    element: 'water', rarity: 'common', temperament: 'placid', role: 'worker', skill: 'cold_shoulder',
    hp: 360, attack: 55, defence: 55, speed: 60, work: { hauling: 300, logging: 200 },
  },
  ginseng_imp: {
    element: 'wood', rarity: 'epic', temperament: 'timid', role: 'worker', skill: 'root_tonic',
    hp: 160, attack: 35, defence: 30, speed: 130, work: { farming: 300, crafting: 260 },
  },
  snow_lion: {
    element: 'earth', rarity: 'rare', temperament: 'fierce', role: 'fighter', skill: 'avalanche',
    hp: 340, attack: 100, defence: 55, speed: 115, work: { mining: 180, logging: 180 },
  },
  aurora_qilin: {
    element: 'wind', rarity: 'legend', temperament: 'territorial', role: 'mount', skill: 'sky_ribbon', nightOnly: true,
    hp: 380, attack: 105, defence: 60, speed: 190, work: { hauling: 250, farming: 200, kindling: 150 },
    mount: { speedPercent: 300, abilities: ['swim', 'climb', 'glide'] },
  },

  brocade_pheasant: {
    element: 'metal', rarity: 'epic', temperament: 'wary', role: 'fighter', skill: 'full_plumage', comesAtStage: 181,
    hp: 210, attack: 90, defence: 35, speed: 140, work: { farming: 220, crafting: 220 },
  },
  dream_tapir: {
    element: 'wood', rarity: 'epic', temperament: 'placid', role: 'worker', skill: 'dream_eater', comesAtStage: 361,
    hp: 400, attack: 70, defence: 55, speed: 65, work: { logging: 300, farming: 240 },
  },
  fire_rat: {
    element: 'fire', rarity: 'epic', temperament: 'wary', role: 'worker', skill: 'fire_wash', comesAtStage: 541,
    hp: 240, attack: 110, defence: 50, speed: 150, work: { kindling: 300, mining: 300 },
  },
  ice_silkworm: {
    element: 'water', rarity: 'legend', temperament: 'placid', role: 'worker', skill: 'cold_thread', comesAtStage: 721,
    hp: 420, attack: 95, defence: 70, speed: 50, work: { crafting: 300, hauling: 160 },
  },

  dragon_turtle: {
    element: 'earth', rarity: 'legend', temperament: 'placid', role: 'mount', skill: 'stele_drop', isBred: true,
    hp: 440, attack: 95, defence: 75, speed: 70, work: { hauling: 300, mining: 220 },
    mount: { speedPercent: 225, abilities: ['swim', 'climb'] },
  },
  winged_lion: {
    element: 'wind', rarity: 'legend', temperament: 'fierce', role: 'mount', skill: 'evil_begone', isBred: true,
    hp: 360, attack: 125, defence: 55, speed: 180, work: { logging: 260, hauling: 260 },
    mount: { speedPercent: 300, abilities: ['climb', 'glide'] },
  },
});

export type SpeciesId = keyof typeof SPECIES;
export const SPECIES_IDS = Object.keys(SPECIES) as SpeciesId[];

/** Those that live in the lands from the first day. The goal of a full codex asks for these alone. */
export const NATIVE_IDS = SPECIES_IDS.filter((id) => !SPECIES[id].isBred && SPECIES[id].comesAtStage === undefined);
