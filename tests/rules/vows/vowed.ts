import { HERO_IDS, type HeroId } from '../../../assets/scripts/data/heroes';
import { tierRow, type VowId } from '../../../assets/scripts/data/vows';
import { createGame, dispatch, type Game } from '../../../assets/scripts/rules';
import { placeAtStage } from '../../../assets/scripts/rules/engine';
import { gameAt, type Scenario } from '../scenario';

export const PARTY: HeroId[] = ['bajie', 'sha_wujing', 'tang_monk', 'nezha', 'wukong'];

/** At the scriptures' door, so that nearly every vow is open. Everyone has joined, unless the scenario says who. */
export function veteran({ level = 600, ...scenario }: Scenario & { level?: number } = {}): Game {
  const party = Object.fromEntries(PARTY.map((id) => [id, level]));
  return gameAt({ stage: 200, cleared: 810, party, bench: HERO_IDS.filter((id) => !PARTY.includes(id)), ...scenario });
}

export function withKept(game: Game, kept: Partial<Record<VowId, number>>): Game {
  game.state.vows.kept = kept;
  return createGame(game.state);
}

/** Reborn under a tier, with those before it kept. */
export function vowed(id: VowId, tier = 1, scenario: Parameters<typeof veteran>[0] = {}): Game {
  const game = withKept(veteran(scenario), { [id]: tier - 1 });
  expect(dispatch(game, { type: 'ChooseVow', vow: id }) ?? dispatch(game, { type: 'Rebirth' })).toBeUndefined();
  return game;
}

/** So many stages before its goal, with everyone at one level. */
export function nearGoal({ state }: Game, stages: number, level: number): Game {
  const stage = tierRow(state.vow).goal - stages;
  for (const hero of state.party) hero.level = level;
  Object.assign(state.road, { stage, reached: stage - 1, wall: null });
  placeAtStage(state, stage);
  return createGame(state);
}

export function partyOf({ state }: Game): HeroId[] {
  return state.party.map(({ id }) => id);
}

export function fighting(game: Game): HeroId[] {
  return partyOf(game).filter((_, place) => game.heroes[place].maxHp > 0);
}
