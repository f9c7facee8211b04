// The three disciples between battles: their levels, stats and wounds.
import { PIECES, type PieceId } from '../../../data/duel/equipment';
import { DUEL_STAT_IDS, LEVEL_GAIN, PILGRIM_IDS, PILGRIMS, type DuelStats } from '../../../data/duel/pilgrims';
import type { SkillId } from '../../../data/duel/skills';
import { DUEL, PERK_PER_LEVEL, ROAD_BONUS } from '../../../data/duel/tuning';
import type { Perk } from '../../../data/effects';
import { ITEMS } from '../../../data/items';
import { percentOf, timesPerk, type Game, type GameState, type Source } from '../../core';
import { isGear, refit, wornItems } from '../../party';
import { expToNext } from '../leader';
import { starProgress } from '../recruit';
import type { Member, Standing, Unit } from './state';
import { newUnit } from './units';
import { wornBy } from './wardrobe';

export interface LevelUp {
  slot: number;
  from: number;
  to: number;
}

/** What a fighter brings from the road, in percent of HP and attack. */
export function roadBonus(state: GameState, slot: number): { gear: number; stars: number } {
  const id = PILGRIM_IDS[slot];
  const worn = wornItems(state, id).filter(isGear);
  const gear = worn.reduce((sum, item) => sum + ROAD_BONUS.perPiece[ITEMS[item].rarity], 0);
  const stars = starProgress(state, id).stars * ROAD_BONUS.perStar;
  return { gear: Math.min(gear, ROAD_BONUS.mostFromGear), stars: Math.min(stars, ROAD_BONUS.mostFromStars) };
}

export function bareStats(slot: number, level: number): DuelStats {
  const stats = { ...PILGRIMS[PILGRIM_IDS[slot]].base };
  for (const stat of DUEL_STAT_IDS) stats[stat] += LEVEL_GAIN[stat] * (level - 1);
  return stats;
}

/** A fighter's stats, were it wearing these. */
export function statsWearing(state: GameState, slot: number, worn: readonly PieceId[]): DuelStats {
  const { gear, stars } = roadBonus(state, slot);
  const bare = bareStats(slot, state.duel.party[slot].level);
  const stats = { ...bare };
  for (const stat of ['hp', 'attack'] as const) stats[stat] = percentOf(bare[stat], 100 + gear + stars);
  for (const stat of DUEL_STAT_IDS) {
    for (const piece of worn) stats[stat] += Math.round((bare[stat] * (PIECES[piece].percents[stat] ?? 0)) / 100);
  }
  return stats;
}

/** The party as it would enter a battle now. Nobody stays down between battles. */
export function partyUnits(state: GameState): Unit[] {
  return state.duel.party.map(({ wounds, mpSpent }, slot) => {
    const worn = wornBy(state, slot);
    const stats = statsWearing(state, slot, worn);
    return { ...newUnit(stats), worn, hp: Math.max(stats.hp - wounds, 1), mp: Math.max(stats.mp - mpSpent, 0) };
  });
}

export function keepWounds({ duel }: GameState, units: readonly Unit[]): void {
  duel.party.forEach((member, slot) => {
    const { stats, hp, mp } = units[slot];
    member.wounds = stats.hp - hp;
    member.mpSpent = stats.mp - mp;
  });
}

function skillsAt(slot: number, level: number): SkillId[] {
  return PILGRIMS[PILGRIM_IDS[slot]].lessons.filter((lesson) => lesson.level <= level).map(({ skill }) => skill);
}

export function skillsLearned({ slot, from, to }: LevelUp): SkillId[] {
  return skillsAt(slot, to).slice(skillsAt(slot, from).length);
}

export function knownSkills({ duel }: GameState, slot: number): SkillId[] {
  return skillsAt(slot, duel.party[slot].level);
}

function restore(member: Member): void {
  member.wounds = 0;
  member.mpSpent = 0;
}

export function restParty(game: Game): void {
  game.state.duel.party.forEach(restore);
  game.emit?.({ type: 'DuelChanged' });
}

export function addExp(member: Member, exp: number): void {
  member.exp += exp;
  while (member.level < DUEL.mostLevel && member.exp >= expToNext(member.level)) {
    member.exp -= expToNext(member.level);
    member.level += 1;
    restore(member);
  }
  if (member.level === DUEL.mostLevel) member.exp = 0;
}

/** To each of the three. */
export function giveExp(game: Game, exp: number): LevelUp[] {
  const levelUps: LevelUp[] = [];
  game.state.duel.party.forEach((member, slot) => {
    const from = member.level;
    addExp(member, exp);
    if (member.level > from) levelUps.push({ slot, from, to: member.level });
  });
  if (levelUps.length > 0) refit(game);
  game.emit?.({ type: 'DuelChanged' });
  return levelUps;
}

/** The level that all three have reached. */
export function sharedLevel(party: readonly Standing[]): number {
  return Math.min(...party.map(({ level }) => level));
}

/** What everyone on the road has, once all three are at this level. */
export function roadPerk(level: number): Perk {
  return timesPerk(PERK_PER_LEVEL, level - 1);
}

export function storySources({ duel }: GameState): Source[] {
  const level = sharedLevel(duel.party);
  return level > 1 ? [{ kind: 'story', name: 'source.story', perk: roadPerk(level) }] : [];
}
