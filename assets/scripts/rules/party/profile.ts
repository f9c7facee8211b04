// A hero's stats, once training and every perk are counted.
import { DataTable } from '../../data/DataTable';
import type { Action, Effect, Skill } from '../../data/effects';
import type { HeroId } from '../../data/heroes';
import { pairingOf, PAIRINGS } from '../../data/pairings';
import { ROLE_ROWS, ROLES } from '../../data/roles';
import { BATTLE } from '../../data/tuning';
import type { Profile } from '../combat';
import {
  combineBonuses,
  modifierOf,
  percentOf,
  type BonusTotals,
  type Game,
  type GameState,
  type Source,
} from '../core';
import { burdenSources, isSilenced, restrictionOf, sittingOut, sittingSources, unmuted } from './restriction';
import { idsOf, type HeroState } from './state';
import { skillBonusPercent, statsAt } from './stats';

interface HeroProfile extends Profile {
  /** Whether or not a vow lets him cast it. */
  readonly knownSkill: Skill;
}

export type Party = Pick<Game, 'state' | 'hooks'>;

/** What a hero has by being who he is, and standing where he does. */
export function roleSources({ party }: Pick<GameState, 'party'>, heroId: HeroId): Source[] {
  const { role } = DataTable.heroes[heroId];
  const sources: Source[] = [{ kind: 'role', name: `role.${role}`, perk: ROLES[role] }];
  const place = party.findIndex(({ id }) => id === heroId);
  const suited = ROLE_ROWS[role];
  if (place >= 0 && suited.row === (place < BATTLE.frontRow ? 'front' : 'back')) {
    sources.push({ kind: 'role', name: `source.${suited.row}_row`, perk: suited.perk });
  }
  const pairing = pairingOf(heroId);
  if (pairing) sources.push({ kind: 'role', name: `pairing.${pairing}.name`, perk: { effects: [PAIRINGS[pairing]] } });
  return sources;
}

function ownSources({ state, hooks }: Party, hero: HeroState): Source[] {
  return unmuted(
    state,
    hooks.heroSources.reduce<Source[]>((all, hook) => all.concat(hook(state, hero.id)), []),
  );
}

function sharedSources({ state, hooks }: Party): Source[] {
  return unmuted(
    state,
    hooks.partySources.reduce((all, hook) => all.concat(hook(state)), burdenSources(state)),
  );
}

export function sourcesOf(game: Party, hero: HeroState): Source[] {
  const { state } = game;
  if (sittingOut(state, idsOf(state.party)).includes(hero.id)) return sittingSources(state);
  return ownSources(game, hero).concat(sharedSources(game));
}

/** With as much of his training as the vow lets count. */
export function asCounted(game: Party, hero: HeroState): HeroState {
  const { mostPastKnee } = restrictionOf(game.state);
  if (mostPastKnee === undefined) return hero;
  return { ...hero, level: Math.min(hero.level, modifierOf(game, 'knee') + mostPastKnee) };
}

/** The place of the ally that he waits for. Nothing, if that one is not there, or if the waiting comes round in a circle. */
function cueOf(party: readonly HeroState[], hero: HeroState): number | undefined {
  const awaited = ({ strategy, follows }: HeroState): HeroState | undefined =>
    strategy === 'after_ally' ? party.find(({ id }) => id === follows) : undefined;
  const first = awaited(hero);
  let ally = first;
  for (let steps = 0; ally && steps < party.length; steps++) {
    if (ally.id === hero.id) return undefined;
    ally = awaited(ally);
  }
  return first && party.indexOf(first);
}

function skillFrom(party: readonly HeroState[], hero: HeroState, sources: readonly Source[], cooldown: number): Skill {
  const { rarity, skill } = DataTable.heroes[hero.id];
  const cuedBy = cueOf(party, hero);
  const own = sources.reduce((actions, { perk }) => perk.skill ?? actions, skill);
  return {
    cooldownMs: Math.round((DataTable.rarities[rarity].skillCooldownMs * 100) / (100 + cooldown)),
    when: DataTable.strategies[hero.strategy === 'after_ally' && cuedBy === undefined ? 'when_ready' : hero.strategy],
    do: sources.reduce<readonly Action[]>((all, { perk }) => (perk.skillAdds ? all.concat(perk.skillAdds) : all), own),
    cuedBy,
  };
}

/** All that a hero's level decides. No source depends on it. */
export function trainedStats(
  { id, level }: HeroState,
  bonuses: Readonly<BonusTotals>,
): Pick<Profile, 'maxHp' | 'attack' | 'skillBonusPercent'> {
  const { attack, hp, skillPower } = statsAt(id, level);
  return {
    maxHp: bonuses.hp <= -100 ? 0 : Math.max(percentOf(hp, 100 + bonuses.hp), 1),
    attack: percentOf(attack, 100 + bonuses.attack),
    skillBonusPercent: skillBonusPercent(skillPower) + bonuses.skill,
  };
}

/** It knows nothing of vows. */
export function profileFrom(
  { party }: Pick<GameState, 'party'>,
  hero: HeroState,
  sources: readonly Source[],
): HeroProfile {
  const { element, defence, attackSpeed } = DataTable.heroes[hero.id];
  const bonuses = combineBonuses(sources);
  const skill = skillFrom(party, hero, sources, bonuses.cooldown);
  return {
    element,
    ...trainedStats(hero, bonuses),
    defence: Math.max(defence + bonuses.defence, 0),
    attackSpeed: (attackSpeed * (100 + bonuses.speed)) / 100,
    critChancePercent: BATTLE.heroCritChancePercent + bonuses.crit,
    critPercent: BATTLE.critPercent + bonuses.critDamage,
    skill,
    knownSkill: skill,
    effects: sources.reduce<readonly Effect[]>((all, { perk }) => (perk.effects ? all.concat(perk.effects) : all), []),
    bonuses,
  };
}

/** Nobody waits for the cast of one who cannot cast. */
function boundProfile(game: Party, hero: HeroState, sources: readonly Source[]): HeroProfile {
  const { state } = game;
  if (!state.vow) return profileFrom(state, hero, sources);
  const sitting = sittingOut(state, idsOf(state.party));
  const casts = (id: HeroId): boolean => !isSilenced(state, id) && !sitting.includes(id);
  const follows = hero.follows && casts(hero.follows) ? hero.follows : undefined;
  const profile = profileFrom(state, { ...asCounted(game, hero), follows }, sources);
  return casts(hero.id) ? profile : { ...profile, skill: undefined };
}

export function profileOf(game: Party, hero: HeroState): HeroProfile {
  return boundProfile(game, hero, sourcesOf(game, hero));
}

/** Each hero's profile, and the bonuses that count for the whole party, in which what is shared counts once. */
export function partyProfile(game: Party): { profiles: HeroProfile[]; bonuses: BonusTotals } {
  const { state } = game;
  const sitting = sittingOut(state, idsOf(state.party));
  const shared = sharedSources(game);
  const own = state.party.map((hero) => (sitting.includes(hero.id) ? [] : ownSources(game, hero)));
  return {
    profiles: state.party.map((hero, slot) =>
      boundProfile(game, hero, sitting.includes(hero.id) ? sittingSources(state) : own[slot].concat(shared)),
    ),
    bonuses: combineBonuses(shared.concat(...own)),
  };
}
