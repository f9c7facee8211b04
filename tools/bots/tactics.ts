// Finding a good party as a patient player does: one change at a time, each tried in rehearsal.
import { STRATEGY_IDS, type StrategyId } from '../../assets/scripts/data/effects';
import { HEROES, LEADER, type HeroId } from '../../assets/scripts/data/heroes';
import { STATUSES } from '../../assets/scripts/data/statuses';
import { TRAINING } from '../../assets/scripts/data/tuning';
import { Rehearsal, type Matchup } from '../../assets/scripts/rules/combat';
import { leastEnough } from '../../assets/scripts/rules/core';
import { lineupWith, type Imagining } from '../../assets/scripts/rules/party';

export type Team = Required<Pick<Imagining, 'party' | 'strategies' | 'follows'>> & Pick<Imagining, 'beast'>;

/** One fight, for any team at any level. */
export type Proving = (team: Team, level: number) => Matchup;

/** A change is kept if it does so much better, and is dropped after a glance if it does so much worse. */
const BETTER = 1.03;
const WORSE = 0.97;
const TRIALS = { glance: 2, look: 8, level: 7 };
/** Teams are compared where the best so far falls short, since only a loss shows how much was lacking. */
const LEVELS_SHORT = 2;
const MOST_ROUNDS = 4;

/** The least level, the same for all, that wins most of so many trials. It is sought outwards from `near`. */
export function levelNeeded(proving: Proving, team: Team, near: number, trials = TRIALS.level, seed = 0): number {
  const wins = (level: number): boolean =>
    level >= TRAINING.lastLevel ||
    (level > 0 && new Rehearsal(proving(team, level), seed).winsAtLeast(Math.ceil(trials / 2), trials));
  const winsNear = wins(near);
  let [known, step] = [near, winsNear ? -2 : 2];
  for (; wins(known + step) === winsNear; step *= 2) known += step;
  return winsNear ? leastEnough(known + step, known, wins) : leastEnough(known, known + step, wins);
}

function withStrategy(team: Team, heroId: HeroId, strategy: StrategyId, ally?: HeroId): Team {
  return {
    ...team,
    strategies: { ...team.strategies, [heroId]: strategy },
    follows: { ...team.follows, [heroId]: ally },
  };
}

/** Each that the hero could be given. */
export function strategiesFor(team: Team, heroId: HeroId): Team[] {
  return STRATEGY_IDS.flatMap((strategy) =>
    strategy === 'after_ally'
      ? team.party.filter((id) => id !== heroId).map((ally) => withStrategy(team, heroId, strategy, ally))
      : withStrategy(team, heroId, strategy),
  );
}

function stopsSkills(heroId: HeroId): boolean {
  return HEROES[heroId].skill.some((action) => action.kind === 'status' && STATUSES[action.status].stops);
}

type Change = (team: Team) => Team[];

function changesOf({ party }: Team, pool: readonly HeroId[], beasts: readonly number[], windsUp: boolean): Change[] {
  const bringIn = (team: Team, heroId: HeroId): Team[] =>
    team.party.flatMap((holder, place) => {
      const isNew = !team.party.includes(heroId);
      if (holder === heroId || (isNew && holder === LEADER)) return [];
      const moved = { ...team, party: lineupWith(team.party, heroId, place) };
      return isNew ? withStrategy(moved, heroId, windsUp && stopsSkills(heroId) ? 'wind_up' : 'when_ready') : moved;
    });
  return [
    ...pool.map(
      (heroId): Change =>
        (team) =>
          bringIn(team, heroId),
    ),
    ...party.map(
      (_, place): Change =>
        (team) =>
          strategiesFor(team, team.party[place]),
    ),
    (team) => beasts.filter((beast) => beast !== team.beast).map((beast) => ({ ...team, beast })),
  ];
}

/** One pass over every change, keeping each that helps. `beasts` are the uids of those to try. */
export function improved(
  proving: Proving,
  start: Team,
  pool: readonly HeroId[],
  level: number,
  beasts: readonly number[] = [],
): Team {
  const scoresOf = (team: Team, leastGlance: number): { glance: number; look: number } => {
    const rehearsal = new Rehearsal(proving(team, level)).run(TRIALS.glance);
    const glance = rehearsal.score;
    return { glance, look: glance > leastGlance ? rehearsal.run(TRIALS.look - TRIALS.glance).score : 0 };
  };
  const windsUp = proving(start, level).encounter.foes[0].breed.moves.windUpMs > 0;
  let best = { team: start, ...scoresOf(start, -1) };
  for (const change of changesOf(start, pool, beasts, windsUp)) {
    for (const team of change(best.team)) {
      const scores = scoresOf(team, best.glance * WORSE);
      if (scores.look > best.look * BETTER) best = { team, ...scores };
    }
  }
  return best.team;
}

/** From `start`, with any of `pool`, until a pass saves no level. */
export function bestTeam(
  proving: Proving,
  start: Team,
  pool: readonly HeroId[],
  near: number,
  beasts: readonly number[] = [],
): { team: Team; level: number } {
  let best = { team: start, level: levelNeeded(proving, start, near) };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const team = improved(proving, best.team, pool, Math.max(best.level - LEVELS_SHORT, 1), beasts);
    const level = team === best.team ? best.level : levelNeeded(proving, team, best.level);
    if (level >= best.level) return level === best.level ? { team, level } : best;
    best = { team, level };
  }
  return best;
}
