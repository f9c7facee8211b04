// A hero's stats, once training and every perk are counted.
import { DataTable } from '../../data/DataTable';
import type { Effect, Skill } from '../../data/effects';
import type { HeroId } from '../../data/heroes';
import { ROLES } from '../../data/roles';
import { BATTLE } from '../../data/tuning';
import type { Profile } from '../combat';
import { combineBonuses, percentOf, type BonusTotals, type Game, type GameState, type Source } from '../core';
import type { HeroState } from './state';
import { skillBonusPercent, statsAt } from './stats';

interface HeroProfile extends Profile {
  readonly skill: Skill;
}

export type Party = Pick<Game, 'state' | 'hooks'>;

export function roleSources(_state: GameState, heroId: HeroId): Source[] {
  const { role } = DataTable.heroes[heroId];
  return [{ kind: 'role', name: `role.${role}`, perk: ROLES[role] }];
}

function ownSources({ state, hooks }: Party, hero: HeroState): Source[] {
  return hooks.heroSources.reduce<Source[]>((all, hook) => all.concat(hook(state, hero.id)), []);
}

function sharedSources({ state, hooks }: Party): Source[] {
  return hooks.partySources.reduce<Source[]>((all, hook) => all.concat(hook(state)), []);
}

export function sourcesOf(game: Party, hero: HeroState): Source[] {
  return ownSources(game, hero).concat(sharedSources(game));
}

function profileFrom(hero: HeroState, sources: readonly Source[]): HeroProfile {
  const { element, defence, attackSpeed, rarity, skill } = DataTable.heroes[hero.id];
  const { attack, hp, skillPower } = statsAt(hero.id, hero.level);
  const bonuses = combineBonuses(sources);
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

export function profileOf(game: Party, hero: HeroState): HeroProfile {
  return profileFrom(hero, sourcesOf(game, hero));
}

/** Each hero's profile, and the bonuses that count for the whole party, in which what is shared counts once. */
export function partyProfile(game: Party): { profiles: HeroProfile[]; bonuses: BonusTotals } {
  const { party } = game.state;
  const shared = sharedSources(game);
  const own = party.map((hero) => ownSources(game, hero));
  return {
    profiles: party.map((hero, slot) => profileFrom(hero, own[slot].concat(shared))),
    bonuses: combineBonuses(shared.concat(...own)),
  };
}
