// How much thought is worth at each boss, tried in the casual bot's own game as it gets there.
import type { StrategyId } from '../../assets/scripts/data/effects';
import { HERO_IDS, type HeroId } from '../../assets/scripts/data/heroes';
import { HOUR_MS, STAGES } from '../../assets/scripts/data/tuning';
import { copyGame, newGame, type Game } from '../../assets/scripts/rules';
import { Rehearsal } from '../../assets/scripts/rules/combat';
import { SCRIPTURE_STAGE, stageAt } from '../../assets/scripts/rules/core';
import { stageEncounter } from '../../assets/scripts/rules/systems/road';
import { runBot } from '../bots';
import { bestTeam, levelNeeded, strategiesFor, type Proving, type Team } from '../bots/tactics';
import { worthOf, type RuleWorth } from './ruleWorth';
import { provingAt, randomTeams } from './teams';

export const FIRST_PUZZLE = 130;
/** The best of many noisy readings flatters itself, so it is read again with other dice. */
const CAREFUL = { trials: 21, seed: 1 };
/** The best of a hero's strategies in a heat meets the runner-up again, and must win by so many points of chance. */
const STRATEGY = { heatTrials: 20, finalTrials: 120, leastPoints: 10 };
/** Several random parties often tie for the best, so strategies are tried in so many of them. */
const LEADING_PARTIES = 3;

export interface Puzzle {
  stage: number;
  rules: RuleWorth[];
  /** What each random party needs. */
  levels: number[];
  bestLevel: number;
  reversedLevel: number;
  /** What a search makes of the best random party. */
  bestParty: readonly HeroId[];
  /** For a hero of that party, or of the leading random ones. */
  bestStrategies: StrategyId[];
}

function clearlyBestStrategies(proving: Proving, team: Team, level: number): StrategyId[] {
  const rehearsed = (tried: Team, seed: number, trials: number): Rehearsal =>
    new Rehearsal(proving(tried, level - 1), seed).run(trials);
  return team.party.flatMap((heroId) => {
    const ranked = strategiesFor(team, heroId)
      .map((tried) => ({
        tried,
        strategy: tried.strategies[heroId],
        score: rehearsed(tried, 0, STRATEGY.heatTrials).score,
      }))
      .sort((a, b) => b.score - a.score);
    const [{ strategy }] = ranked;
    const [best, next] = [ranked[0], ranked.filter((other) => other.strategy !== strategy)[0]].map(
      ({ tried }) => rehearsed(tried, CAREFUL.seed, STRATEGY.finalTrials).chancePercent,
    );
    return strategy && best >= next + STRATEGY.leastPoints ? strategy : [];
  });
}

function studyBoss(game: Game, stage: number): Puzzle {
  const teams = randomTeams();
  const proving = provingAt(game, stage);
  let near = game.state.party[0].level;
  const levels = teams.map((team) => (near = levelNeeded(proving, team, near)));
  const leading = teams
    .map((team, index) => ({ team, level: levels[index] }))
    .sort((a, b) => a.level - b.level)
    .slice(0, LEADING_PARTIES);
  const [{ team: first, level: least }] = leading;
  const carefully = (team: Team): number => levelNeeded(proving, team, least, CAREFUL.trials, CAREFUL.seed);
  // A relic can answer a rule, too.
  const bare = copyGame({ ...game.state, relics: { ...game.state.relics, held: [] } });
  const best = bestTeam(proving, first, HERO_IDS, least);
  return {
    stage,
    rules: stageEncounter(game.state.road, game.life, stage).bossRules.map((id) => worthOf(bare, stage, id, teams)),
    levels,
    bestLevel: carefully(first),
    reversedLevel: carefully({ ...first, party: first.party.slice().reverse() }),
    bestParty: best.team.party,
    bestStrategies: [best, ...leading].flatMap(({ team, level }) => clearlyBestStrategies(proving, team, level)),
  };
}

/** Every boss with a rule whose chapter leaves this remainder, so that several processes can share the road. */
export function studyRoad(remainder: number, processes: number): Puzzle[] {
  const game = newGame(1);
  const puzzles: Puzzle[] = [];
  for (let stage = STAGES.perChapter; stage <= SCRIPTURE_STAGE; stage += STAGES.perChapter) {
    while (game.state.road.highestStage < stage - STAGES.perChapter) runBot(game, 'casual', HOUR_MS);
    const hasRules = stageEncounter(game.state.road, game.life, stage).bossRules.length > 0;
    if (hasRules && stageAt(stage).chapter % processes === remainder) puzzles.push(studyBoss(game, stage));
  }
  return puzzles;
}
