import { HEROES, LEADER, type HeroId } from '../../assets/scripts/data/heroes';
import { BATTLE } from '../../assets/scripts/data/tuning';
import { dispatch, type Game, type GameState } from '../../assets/scripts/rules';
import { combineBonuses } from '../../assets/scripts/rules/core';
import { roleSources, statsAt } from '../../assets/scripts/rules/party';
import { hasDraw, starSources } from '../../assets/scripts/rules/systems/recruit';
import type { Build } from './builds';

/** One level for all, and no gear, because a newcomer takes both over. */
const COMPARED_AT_LEVEL = 30;

function ownDps(state: GameState, id: HeroId): number {
  const { attack } = combineBonuses([...roleSources(state, id), ...starSources(state, id)]);
  return statsAt(id, COMPARED_AT_LEVEL).attack * (100 + attack) * HEROES[id].attackSpeed;
}

/** Those of its build who have joined, then one healer, then the hardest hitters. */
function bestCompanions(state: GameState, build?: Build): HeroId[] {
  const ranked = [...state.party, ...state.bench]
    .map(({ id }) => id)
    .filter((id) => id !== LEADER)
    .sort((a, b) => ownDps(state, b) - ownDps(state, a));
  const healer = ranked.filter((id) => HEROES[id].role === 'healer').slice(0, 1);
  const wanted = build?.companions.filter((id) => ranked.includes(id)) ?? [];
  return [...new Set([...wanted, ...healer, ...ranked])].slice(0, BATTLE.partySize - 1);
}

function fieldBestCompanions(game: Game, build?: Build): void {
  const { state } = game;
  const best = bestCompanions(state, build);
  for (const incoming of best.filter((id) => state.bench.some((hero) => hero.id === id))) {
    const outgoing = state.party.find(({ id }) => id !== LEADER && !best.includes(id));
    if (outgoing) dispatch(game, { type: 'SwapHero', incoming, outgoing: outgoing.id });
  }
}

export function tendRecruit(game: Game, build?: Build): void {
  while (hasDraw(game.state)) if (dispatch(game, { type: 'Recruit', draws: 1 })) return;
  if (game.state.bench.length > 0) fieldBestCompanions(game, build);
}
