// A rematch as a fight: a boss at a strength of its own, against a party with nothing but its build.
import { BOSS_RULE_IDS, BOSS_RULES, type BossRuleId } from '../../../data/bossRules';
import { DataTable } from '../../../data/DataTable';
import { USUAL_RULES } from '../../../data/fightRules';
import { LEADER } from '../../../data/heroes';
import { BULK_BONUSES, REMATCH, REMATCH_SOURCES } from '../../../data/rematches';
import { REMATCH_STRENGTHS } from '../../../data/rematchStrengths';
import { bossEncounter, type Encounter, type Fighter, type Matchup } from '../../combat';
import { percentOf, type BonusTotals, type Game, type GameState, type Hooks, type Source } from '../../core';
import { beastBeside, idsOf, imagine, statsAt, type Imagining } from '../../party';
import { bossOf, type Rematch } from './tiers';

/** The level is the boss's to set. */
export type Build = Omit<Imagining, 'level'>;

export function rematchLevel(chapter: number): number {
  return REMATCH.firstLevel + (chapter - 1) * REMATCH.levelsPerChapter;
}

/** A boss has room for one trick only, so it borrows none. */
function rulesOf({ chapter, tier }: Rematch): readonly BossRuleId[] {
  const own = DataTable.enemies[bossOf(chapter).enemy].rules ?? [];
  const others = BOSS_RULE_IDS.filter((id) => !own.includes(id) && !BOSS_RULES[id].trick);
  return tier < REMATCH.borrowsFromTier ? own : own.concat(others[chapter % others.length]);
}

/** By repeated multiplication: `Math.pow` differs in its last digits between JavaScript engines. */
function grown({ leader }: GameState, strength: number): number {
  let result = strength;
  for (let level = 1; level < leader.level; level++) result = (result * (100 + REMATCH.growthPercent)) / 100;
  return Math.round(result);
}

/** `strength` is for measuring what it should be. */
export function rematchEncounter(
  state: GameState,
  rematch: Rematch,
  strength = REMATCH_STRENGTHS[rematch.chapter - 1][rematch.tier - 1],
): Encounter {
  const { chapter } = rematch;
  const { enemy, level, defence } = bossOf(chapter);
  const leader = statsAt(LEADER, rematchLevel(chapter));
  const percent = grown(state, strength);
  return bossEncounter({
    enemy: { ...DataTable.enemies[enemy], rules: rulesOf(rematch) },
    minion: DataTable.enemies[level.enemies[0]],
    hp: percentOf(percentOf(leader.attack, REMATCH.hpPercentOfAttack), percent),
    attack: percentOf(percentOf(leader.hp, REMATCH.attackPercentOfHp), percent),
    defence,
    chapter,
    rules: { ...USUAL_RULES, fillsGourd: true },
  });
}

function countedPart(source: Source): Source[] {
  const counted = REMATCH_SOURCES[source.kind];
  const bonuses: Partial<BonusTotals> = counted === 'all_but_bulk' ? { ...source.perk.bonuses } : {};
  for (const id of BULK_BONUSES) bonuses[id] = 0;
  return counted ? [{ ...source, perk: { ...source.perk, bonuses } }] : [];
}

export function rematchHeroes(game: Readonly<Game>, chapter: number, build: Build = {}): Fighter[] {
  const heroSources = game.hooks.heroSources.map(
    (hook): Hooks['heroSources'] =>
      (state, heroId) =>
        hook(state, heroId).flatMap(countedPart),
  );
  const hooks = { ...game.hooks, heroSources, partySources: [] };
  return imagine({ ...game, state: { ...game.state, vow: null }, hooks }, { ...build, level: rematchLevel(chapter) });
}

/** For the party as it stands, or any other. */
export function rematchMatchup(game: Readonly<Game>, rematch: Rematch, build: Build = {}): Matchup {
  const party = build.party ?? idsOf(game.state.party);
  const heroes = rematchHeroes(game, rematch.chapter, build);
  return {
    party,
    heroes,
    beast: beastBeside({ ...game, state: { ...game.state, vow: null } }, heroes, build.beast),
    encounter: rematchEncounter(game.state, rematch),
  };
}
