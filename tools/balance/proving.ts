// A party as it might be at any stage, and the training that it needs to win there.
import { FEATURES } from '../../assets/scripts/data/features';
import { LEADER, type HeroId } from '../../assets/scripts/data/heroes';
import { ITEM_IDS } from '../../assets/scripts/data/items';
import { GEAR_TYPES } from '../../assets/scripts/data/items/item';
import type { SetId } from '../../assets/scripts/data/items/sets';
import type { BranchId } from '../../assets/scripts/data/talents';
import { TRAINING } from '../../assets/scripts/data/tuning';
import { createGame, dispatch, newGame, type Game } from '../../assets/scripts/rules';
import { copyJson, leastEnough } from '../../assets/scripts/rules/core';
import { Rehearsal } from '../../assets/scripts/rules/combat';
import { placeAtStage } from '../../assets/scripts/rules/engine';
import { newHero, refit, storeCopies, wearableOf } from '../../assets/scripts/rules/party';
import { meritOnRebirth } from '../../assets/scripts/rules/systems/realms';
import { matchupOf } from '../../assets/scripts/rules/systems/road';
import { learnBranches } from '../bots/leader';

export interface Entrant {
  companions: readonly HeroId[];
  set: SetId;
  /** With none, the recommended talents. */
  branch?: BranchId;
}

/** Close to what the casual bot has by a stage. */
const USUAL = { enhancement: 10, stagesPerStick: 9, stagesPerLeaderLevel: 11, firstLeaderLevel: 5 };
const MOST_LEVEL: number = TRAINING.lastLevel;

/** All that does not depend on who fights: the road so far, boons, incense and the leader's level. */
export function veteranAt(stage: number): Game {
  const game = newGame(1);
  const { road, realm, leader } = game.state;
  road.highestStage = Math.max(stage - 1, FEATURES.rebirth.opensAtStage);
  realm.incense = Math.floor(stage / USUAL.stagesPerStick);
  realm.meritEarned = meritOnRebirth(game.state, stage);
  leader.level = USUAL.firstLeaderLevel + Math.floor(stage / USUAL.stagesPerLeaderLevel);
  dispatch(game, { type: 'SpendMerit' });
  dispatch(game, { type: 'LearnRecommended' });
  return game;
}

export function field(veteran: Game, { companions, set, branch }: Entrant): Game {
  const state = copyJson(veteran.state);
  const { items } = state;
  state.party = [LEADER, ...companions].map(newHero);
  for (const { id } of state.party) {
    for (const item of ITEM_IDS.filter((each) => wearableOf(each)?.set === set)) {
      items.worn[id] = [...(items.worn[id] ?? []), items.nextUid];
      storeCopies(items, { item, count: 1, locked: false });
    }
  }
  items.slotLevels = state.party.map(() => Object.fromEntries(GEAR_TYPES.map((type) => [type, USUAL.enhancement])));
  placeAtStage(state, 1);
  const game = createGame(state);
  if (branch) {
    dispatch(game, { type: 'RefundTalents' });
    learnBranches(game, [branch]);
  }
  return game;
}

/** The least training level, the same for all five, that wins one trial fight. It is sought between two bounds. */
export function levelToWinOnce(game: Game, stage: number, seed: number, tooFew = 0, enough = MOST_LEVEL): number {
  return leastEnough(tooFew, enough, (level) => {
    for (const hero of game.state.party) hero.level = level;
    refit(game);
    return new Rehearsal(matchupOf(game, { stage }), seed).winsAtLeast(1, 1);
  });
}
