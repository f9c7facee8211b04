// Parties drawn by lot, to try against a stage.
import { HERO_IDS, HEROES, LEADER, type HeroId } from '../../assets/scripts/data/heroes';
import { BATTLE } from '../../assets/scripts/data/tuning';
import type { Game } from '../../assets/scripts/rules';
import { FairDice } from '../../assets/scripts/rules/core';
import { matchupOf, stageEncounter } from '../../assets/scripts/rules/systems/road';
import type { Proving, Team } from '../bots/tactics';
import { shuffled } from './statistics';

const RANDOM_PARTIES = 200;

function plainTeam(party: readonly HeroId[]): Team {
  return { party, strategies: Object.fromEntries(party.map((id) => [id, HEROES[id].strategy])), follows: {} };
}

/** The leader and four others, in any order. */
export function randomTeams(): Team[] {
  const dice = new FairDice(1);
  const companions = HERO_IDS.filter((id) => id !== LEADER);
  return Array.from({ length: RANDOM_PARTIES }, () =>
    plainTeam(shuffled(dice, [LEADER, ...shuffled(dice, companions).slice(0, BATTLE.partySize - 1)])),
  );
}

export function provingAt(
  game: Game,
  stage: number,
  encounter = stageEncounter(game.state.road, game.life, stage),
): Proving {
  return (team, level) => ({ ...matchupOf(game, { stage }, { ...team, level }), encounter });
}
