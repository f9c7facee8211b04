// Players at three points of the game, and the parties that they might bring to a rematch.
import { BOSS_RULES } from '../../assets/scripts/data/bossRules';
import { DataTable } from '../../assets/scripts/data/DataTable';
import { STRATEGY_IDS } from '../../assets/scripts/data/effects';
import { HERO_IDS, LEADER, type HeroId } from '../../assets/scripts/data/heroes';
import { REPEATS } from '../../assets/scripts/data/recruit';
import { BATTLE } from '../../assets/scripts/data/tuning';
import { dispatch, newGame, type Game } from '../../assets/scripts/rules';
import type { Encounter } from '../../assets/scripts/rules/combat';
import { pick, SCRIPTURE_STAGE, type Dice } from '../../assets/scripts/rules/core';
import { lineupWith } from '../../assets/scripts/rules/party';
import type { Build } from '../../assets/scripts/rules/systems/rematch';

export type Party = Required<Omit<Build, 'beast'>>;

/** With the recommended talents, and no gear. */
function player(stars: number, leaderLevel: number): Game {
  const game = newGame(1);
  const { state } = game;
  for (const id of HERO_IDS) {
    const repeats = REPEATS[DataTable.heroes[id].rarity].perStar.slice(0, stars);
    state.recruit.repeats[id] = repeats.reduce((sum, count) => sum + count, 0);
  }
  state.road.highestStage = SCRIPTURE_STAGE;
  state.leader.level = leaderLevel;
  dispatch(game, { type: 'LearnRecommended' });
  return game;
}

export const PLAYERS = { early: player(0, 20), middle: player(3, 45), late: player(5, 70) };

function partyAround(dice: Dice, wanted: readonly HeroId[]): Party {
  const ids = new Set([LEADER, ...wanted].slice(0, BATTLE.partySize));
  while (ids.size < BATTLE.partySize) ids.add(pick(dice, HERO_IDS));
  const places = [...ids].map((id) => ({ id, lot: dice.roll() })).sort((a, b) => a.lot - b.lot);
  return { party: places.map(({ id }) => id), strategies: {}, follows: {} };
}

export function randomParty(dice: Dice): Party {
  return partyAround(dice, []);
}

/** It has one answer to each rule, and no other thought. */
export function fairParty(dice: Dice, { bossRules }: Encounter): Party {
  const answers = bossRules.map((id) => pick(dice, BOSS_RULES[id].answers));
  return partyAround(dice, answers);
}

/** With one hero swapped or moved, or one strategy changed. */
export function varied(dice: Dice, { party, strategies, follows }: Party): Party {
  const heroId = pick(dice, party);
  if (dice.roll() < 0.3) {
    const strategy = pick(dice, STRATEGY_IDS);
    return {
      party,
      strategies: { ...strategies, [heroId]: strategy },
      follows: { ...follows, [heroId]: pick(dice, party) },
    };
  }
  const incoming = pick(dice, heroId === LEADER ? party : HERO_IDS);
  return { party: lineupWith(party, incoming, party.indexOf(heroId)), strategies, follows };
}
