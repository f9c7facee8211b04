// A hero's stats, once training and every perk are counted.
import { DataTable } from '../../data/DataTable';
import type { Effect, Skill } from '../../data/effects';
import type { ElementId } from '../../data/elements';
import { BATTLE, SECOND_MS } from '../../data/tuning';
import { gearSources } from '../items/gear';
import { tonicSources } from '../items/tonics';
import { leaderSources } from '../leader/sources';
import { percentOf } from '../percent';
import { realmSources } from '../realms/rebirth';
import type { GameState, HeroState } from '../state';
import { sumBonuses, type BonusTotals, type Source } from './perks';
import { companionSources } from './stars';
import { skillBonusPercent, statsAt } from './stats';

export interface Profile {
  readonly element: ElementId;
  readonly maxHp: number;
  readonly attack: number;
  readonly defence: number;
  /** Strikes a second. */
  readonly attackSpeed: number;
  readonly critChancePercent: number;
  readonly critPercent: number;
  readonly skillBonusPercent: number;
  readonly skill: Skill | undefined;
  readonly effects: readonly Effect[];
  readonly bonuses: Readonly<BonusTotals>;
}

export interface HeroProfile extends Profile {
  readonly skill: Skill;
}

export function strikeMs({ attackSpeed }: Pick<Profile, 'attackSpeed'>): number {
  return Math.round(SECOND_MS / attackSpeed);
}

function ownSources(state: GameState, hero: HeroState): Source[] {
  return [...companionSources(state, hero.id), ...leaderSources(state, hero.id), ...gearSources(state, hero.id)];
}

function sharedSources(state: GameState): Source[] {
  return [...realmSources(state), ...tonicSources(state)];
}

export function sourcesOf(state: GameState, hero: HeroState): Source[] {
  return [...ownSources(state, hero), ...sharedSources(state)];
}

function profileFrom(hero: HeroState, sources: readonly Source[]): HeroProfile {
  const { element, defence, attackSpeed, rarity, skill } = DataTable.heroes[hero.id];
  const { attack, hp, skillPower } = statsAt(hero.id, hero.level);
  const bonuses = sumBonuses(sources);
  return {
    element,
    maxHp: Math.max(percentOf(hp, 100 + bonuses.hp), 1),
    attack: percentOf(attack, 100 + bonuses.attack),
    defence: Math.max(defence + bonuses.defence, 0),
    attackSpeed: (attackSpeed * (100 + bonuses.speed)) / 100,
    critChancePercent: BATTLE.heroCritChancePercent + bonuses.crit,
    critPercent: BATTLE.critPercent + bonuses.critDamage,
    skillBonusPercent: skillBonusPercent(skillPower) + bonuses.skill,
    skill: {
      cooldownMs: Math.round((DataTable.rarities[rarity].skillCooldownMs * 100) / (100 + bonuses.cooldown)),
      when: DataTable.strategies[hero.strategy],
      do: sources.reduce((actions, { perk }) => perk.skill ?? actions, skill),
    },
    effects: sources.reduce<readonly Effect[]>((all, { perk }) => (perk.effects ? all.concat(perk.effects) : all), []),
    bonuses,
  };
}

export function profileOf(state: GameState, hero: HeroState): HeroProfile {
  return profileFrom(hero, sourcesOf(state, hero));
}

/** Each hero's profile, and the bonuses that count for the whole party, in which what is shared counts once. */
export function partyProfile(state: GameState): { profiles: HeroProfile[]; bonuses: BonusTotals } {
  const shared = sharedSources(state);
  const own = state.party.map((hero) => ownSources(state, hero));
  return {
    profiles: state.party.map((hero, slot) => profileFrom(hero, own[slot].concat(shared))),
    bonuses: sumBonuses(shared.concat(...own)),
  };
}

export function profilesOf(state: GameState): HeroProfile[] {
  return partyProfile(state).profiles;
}

export function partyDps(party: readonly Profile[]): number {
  return party.reduce((sum, { attack, attackSpeed }) => sum + attack * attackSpeed, 0);
}
