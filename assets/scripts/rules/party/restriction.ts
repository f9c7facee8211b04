// What the vow that binds this life does to the party. Every fighter is made through here, so no door can go round it.
import { HEROES, LEADER, type HeroId } from '../../data/heroes';
import { tierRow, type HeroKind, type Restriction, type VowTier } from '../../data/vows';
import type { GameState, Refusal, Source } from '../core';

type Bound = Pick<GameState, 'vow'>;

const FREE: Restriction = {};

export function restrictionOf({ vow }: Bound): Restriction {
  return vow ? tierRow(vow).restriction : FREE;
}

export function isOfKind(heroId: HeroId, kind: HeroKind): boolean {
  const { role, rarity, element } = HEROES[heroId];
  if (heroId === LEADER) return false;
  if ('role' in kind) return kind.role === role;
  return 'rarity' in kind ? kind.rarity === rarity : kind.element === element;
}

/** A companion who may not fight, whoever else does. */
export function isBarred(state: Bound, heroId: HeroId): boolean {
  const { without, only } = restrictionOf(state);
  const isAmong = (kinds: readonly HeroKind[]): boolean => kinds.some((kind) => isOfKind(heroId, kind));
  return heroId !== LEADER && ((without !== undefined && isAmong(without)) || (only !== undefined && !isAmong(only)));
}

/** Those of a lineup who would hold their places, and take no part. */
export function sittingOut(state: Bound, heroIds: readonly HeroId[]): HeroId[] {
  if (!state.vow) return [];
  const { noLeader, mostCompanions = Infinity, noTwoAlike = [] } = restrictionOf(state);
  const leader = noLeader ? [] : heroIds.filter((id) => id === LEADER);
  const companions: HeroId[] = [];
  for (const id of heroIds) {
    const isAlike = (other: HeroId): boolean => noTwoAlike.some((trait) => HEROES[other][trait] === HEROES[id][trait]);
    const hasRoom = id !== LEADER && companions.length < mostCompanions;
    if (hasRoom && !isBarred(state, id) && !leader.concat(companions).some(isAlike)) companions.push(id);
  }
  return heroIds.filter((id) => !leader.includes(id) && !companions.includes(id));
}

/** One who is barred may keep a place that he has, since there may be nobody else for it. */
export function barredRefusal(
  state: Bound,
  standing: readonly HeroId[],
  heroIds: readonly HeroId[],
): Refusal | undefined {
  const heroId = heroIds.find((id) => !standing.includes(id) && isBarred(state, id));
  return state.vow && heroId ? { reason: 'barred_by_vow', vow: state.vow.id, heroId } : undefined;
}

export function isSilenced(state: Bound, heroId: HeroId): boolean {
  const { noSkills } = restrictionOf(state);
  return noSkills === 'everyone' || (noSkills === 'companions' && heroId !== LEADER);
}

/** Those that the vow lets count. */
export function unmuted(state: Bound, sources: Source[]): Source[] {
  const { mutes = [], noGourd } = restrictionOf(state);
  return state.vow
    ? sources.filter(({ kind, perk }) => !mutes.some((muted) => muted === kind) && !(noGourd && perk.bonuses?.sips))
    : sources;
}

function vowSource({ id }: VowTier, perk: Source['perk']): Source {
  return { kind: 'vows', name: `vow.${id}.name`, perk };
}

export function burdenSources(state: Bound): Source[] {
  const { bonuses } = restrictionOf(state);
  return state.vow && bonuses ? [vowSource(state.vow, { bonuses })] : [];
}

/** In place of all his others. A fighter with no HP at all never stands, and is never raised. */
export function sittingSources({ vow }: Bound): Source[] {
  return vow ? [vowSource(vow, { bonuses: { attack: -100, hp: -100 } })] : [];
}
