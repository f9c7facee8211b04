// The games that the benchmark plays, built by code so that they follow the tables.
import { BOON_IDS, BOONS } from '../../../assets/scripts/data/boons';
import type { HeroId } from '../../../assets/scripts/data/heroes';
import { ITEM_IDS } from '../../../assets/scripts/data/items';
import { LEADER_LEVELS } from '../../../assets/scripts/data/leader';
import { SCRIPTURE_RANK } from '../../../assets/scripts/data/realms';
import { BATTLE, HOUR_MS } from '../../../assets/scripts/data/tuning';
import { ENHANCING } from '../../../assets/scripts/data/warehouse';
import { advance, dispatch, newGame, type Game } from '../../../assets/scripts/rules';
import { SCRIPTURE_STAGE } from '../../../assets/scripts/rules/core';
import { admit, slotTypesOf, storeCopies } from '../../../assets/scripts/rules/party';
import { newSitting } from '../../../assets/scripts/rules/systems/income';
import { startNextFight } from '../../../assets/scripts/rules/systems/road';

const COMPANIONS: readonly HeroId[] = ['guanyin', 'thunder_lord', 'muzha', 'nezha'];
/** Low enough that the last region but one stops the party. */
const LEVEL = 800;
/** By then the clock has outgrown an engine's small integers, as it has in any late game. */
const AGE_MS = 35 * 24 * HOUR_MS;
const CLIMB_MS = 4 * HOUR_MS;

/** Five heroes on their second walk of the road, with boons, talents and every item in the bag, none of it put on. */
export function undressedParty(): Game {
  const game = newGame(1);
  const { state } = game;
  state.now = AGE_MS;
  state.presence = newSitting(state.now);
  startNextFight(game);
  for (const id of COMPANIONS) admit(game, id);
  for (const hero of state.party) hero.level = LEVEL;
  for (const boon of BOON_IDS) state.realm.boons[boon] = Math.floor(BOONS[boon].mostLevels / 2);
  for (const item of ITEM_IDS) storeCopies(state.items, { item, count: BATTLE.partySize, locked: false });
  state.items.slotLevels = state.party.map(({ id }) =>
    Object.fromEntries(slotTypesOf(id).map((type) => [type, ENHANCING.mostLevels / 2])),
  );
  state.realm.rank = SCRIPTURE_RANK;
  state.road.highestStage = SCRIPTURE_STAGE;
  state.leader.level = LEADER_LEVELS.most - 10;
  dispatch(game, { type: 'CloseEnding' });
  dispatch(game, { type: 'LearnRecommended' });
  dispatch(game, { type: 'SetAutoSell', filter: { valuables: true, gearUpTo: 'legend' } });
  return game;
}

/** In its best gear, as far as it can get: it loses to one stage and farms the one before, in turn. */
export function partyAtWall(): Game {
  const game = undressedParty();
  dispatch(game, { type: 'WearBestParty' });
  advance(game, CLIMB_MS);
  return game;
}

/** The same party, held at an ordinary stage half as far along, where its first blow wins. */
export function farmingParty(): Game {
  const game = partyAtWall();
  dispatch(game, { type: 'SelectStage', stage: Math.round(game.state.road.stage / 20) * 10 + 1 });
  dispatch(game, { type: 'SetHolding', holding: true });
  return game;
}

/** The same party just reborn, with auto-train on: no absence has more levels to buy, or more stages to clear. */
export function trainingParty(): Game {
  const game = partyAtWall();
  dispatch(game, { type: 'Rebirth' });
  dispatch(game, { type: 'SetAutoTrain', on: true });
  return game;
}
