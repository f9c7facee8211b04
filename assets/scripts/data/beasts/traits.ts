// Every beast has two traits. A trait only ever adds: none has a price.
import { give, heal, hit, mark, shield } from '../actions';
import type { BossRuleId } from '../bossRules';
import type { Action } from '../effects';
import type { SpeciesId, WorkId } from '../wilds/species';

export const TRAITS_EACH = 2;

/**
 * What a trait can raise off the road, in percent. At the base: the pace of any job, that of `HEAVY_WORK`,
 * a guard's attack, how long a meal lasts, and how fast sleep goes. In the wilds: what the team gathers, the
 * beast's own EXP, and how fast its skill recovers.
 */
export type KnackId = 'pace' | 'heavyPace' | 'guarding' | 'meal' | 'rest' | 'haul' | 'exp' | 'recovery';

export const HEAVY_WORK: readonly WorkId[] = ['logging', 'mining', 'hauling'];

export interface Trait {
  where: 'base' | 'wilds' | 'road';
  knack?: { id: KnackId; percent: number };
  /** Against a boss, it is done after whatever the beast's skill does. Percentages of attack are of the party's DPS. */
  adds?: readonly Action[];
  /** It may do this out of turn, as a boss begins to wind up. */
  heckles?: { chancePercent: number; do: readonly Action[] };
  /** The boss rules that it blunts. The game never names them to the player. */
  answers: readonly BossRuleId[];
}

function knack(where: Trait['where'], id: KnackId, percent: number): Trait {
  return { where, knack: { id, percent }, answers: [] };
}

function road(answers: readonly BossRuleId[], ...adds: Action[]): Trait {
  return { where: 'road', adds, answers };
}

const traits = <Id extends string>(rows: Record<Id, Trait>): Record<Id, Trait> => rows;

const WILD = traits({
  diligent: knack('base', 'pace', 10),
  strong_back: knack('base', 'heavyPace', 30),
  watchdog: knack('base', 'guarding', 60),
  small_eater: knack('base', 'meal', 100),
  light_sleeper: knack('base', 'rest', 100),

  forager: knack('wilds', 'haul', 25),
  quick_study: knack('wilds', 'exp', 100),
  hothead: knack('wilds', 'recovery', 40),

  keen_nose: road(['mist'], give('foes', 'exposed', 5, 1500)),
  clingy: road(['nimble'], give('foes', 'slow', 10, 1500)),
  hot_breath: road(['frost'], give('foes', 'burn', 5, 1500)),
  dust_kicker: road(['watchful'], give('foes', 'blind', 20, 1500)),
  drooler: road(['blaze'], mark('foes', 'soaked', 2000)),
  venomous: road(['regrowth'], give('foes', 'poison', 5, 3000)),
  scratcher: road(['scales'], hit('foe', 10, 45)),
  loudmouth: road(['spite'], mark('foes', 'silence', 3000)),
  yawner: road(['drowsy'], mark('foes', 'stun', 1000)),
  heckler: {
    where: 'road',
    heckles: { chancePercent: 40, do: [mark('foes', 'stun', 500)] },
    answers: ['chant', 'charge'],
  },
  show_off: road(['curse', 'bell'], give('allies', 'might', 15, 4000)),
  heel_nipper: road(['web', 'ambush'], give('allies', 'haste', 15, 4000)),
  wound_licker: road(['miasma', 'devour', 'thorns'], heal('allies', 20)),
  loyal: road(['leech', 'crush'], shield('allies', 15)),
  broom_tail: road(['brood', 'twins', 'iron_hide'], hit('foes', 60)),
});

export type WildTraitId = keyof typeof WILD;

function bred(from: readonly [WildTraitId, WildTraitId], trait: Trait): Trait & { from: typeof from } {
  return { ...trait, from };
}

/** No wild beast has these. A young one that inherits both of the makings has this in their place. */
export const BRED_TRAITS = {
  bell_breaker: bred(
    ['keen_nose', 'scratcher'],
    road(['bell', 'mist'], { kind: 'dispel', target: 'foes' }, give('foes', 'exposed', 5, 2500)),
  ),
  sweet_dew: bred(
    ['drooler', 'wound_licker'],
    road(['curse', 'web', 'blaze'], { kind: 'cleanse', target: 'allies' }, mark('foes', 'soaked', 3000)),
  ),
  five_venoms: bred(
    ['hot_breath', 'venomous'],
    road(['frost', 'regrowth'], give('foes', 'burn', 5, 3000), give('foes', 'poison', 5, 5000)),
  ),
  sandstorm: bred(
    ['clingy', 'dust_kicker'],
    road(['nimble', 'watchful'], give('foes', 'slow', 10, 3000), give('foes', 'blind', 20, 3000)),
  ),
  lions_roar: bred(['loudmouth', 'heckler'], {
    ...road(['spite', 'chant', 'charge'], mark('foes', 'silence', 4000)),
    heckles: { chancePercent: 70, do: [mark('foes', 'stun', 500)] },
  }),
};

export type BredTraitId = keyof typeof BRED_TRAITS;
export type TraitId = WildTraitId | BredTraitId;

export const TRAITS: Record<TraitId, Trait> = { ...WILD, ...BRED_TRAITS };
export const TRAIT_IDS = Object.keys(TRAITS) as TraitId[];
export const WILD_TRAIT_IDS = Object.keys(WILD) as WildTraitId[];
export const BRED_TRAIT_IDS = Object.keys(BRED_TRAITS) as BredTraitId[];

export function isBredTrait(id: TraitId): id is BredTraitId {
  return id in BRED_TRAITS;
}

/** All that a beast is born with, and all that counts on the road. */
export interface Nature {
  species: SpeciesId;
  traits: TraitId[];
}
