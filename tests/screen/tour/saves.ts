// The games that the tour is made on. Their stages and sums follow the tables.
import { FEATURES } from '../../../assets/scripts/data/features';
import { HERO_IDS } from '../../../assets/scripts/data/heroes';
import { ITEM_IDS } from '../../../assets/scripts/data/items';
import { LEADER_LEVELS } from '../../../assets/scripts/data/leader';
import { RANKS, SCRIPTURE_RANK } from '../../../assets/scripts/data/realms';
import { MINUTE_MS } from '../../../assets/scripts/data/tuning';
import { SPECIES_IDS } from '../../../assets/scripts/data/wilds/species';
import { advance, decodeSave, dispatch, encodeSave, createGame, type Game } from '../../../assets/scripts/rules';
import { SCRIPTURE_STAGE } from '../../../assets/scripts/rules/core/stages';
import { newHero } from '../../../assets/scripts/rules/party/state';
import { addItem } from '../../../assets/scripts/rules/party/warehouse/stock';
import { trackedQuest } from '../../../assets/scripts/rules/systems/story/quests';
import { trainingCost } from '../../../assets/scripts/rules/systems/training/prices';
import { tendItems } from '../../../tools/bots/items';
import { tendLeader } from '../../../tools/bots/leader';
import { tendStory } from '../../../tools/bots/story';
import { makeBusyBase } from '../../rules/base/bases';
import { goOut } from '../../rules/wilds/outings';
import { saveWith, SLOT_A } from '../saves';

const STORY_TURN_MS = 500;

function ownEverything(game: Game) {
  const { state } = game;
  const met = [...state.party, ...state.bench].map(({ id }) => id);
  state.bench.push(...HERO_IDS.filter((id) => !met.includes(id)).map(newHero));
  for (const [index, id] of HERO_IDS.entries()) state.recruit.repeats[id] = index;
  for (const item of ITEM_IDS) addItem(game, { item, count: 2345 });
  state.leader.level = LEADER_LEVELS.most - 1;
  state.realm.meritEarned = 12_345;
  state.realm.incense = 12;
  tendLeader(game);
  tendItems(game);
}

function playToTheLastAct(game: Game) {
  while (trackedQuest(game.state) && game.state.story.place !== 'river_palace_gate') {
    tendStory(game);
    advance(game, STORY_TURN_MS);
  }
  Object.assign(game.state.story, { mode: 'main_menu', talks: [] });
}

function lateSave(): Map<string, string> {
  const rank = SCRIPTURE_RANK - 1;
  const level = RANKS[rank].knee + 5;
  return saveWith({ cleared: SCRIPTURE_STAGE - 12, level, rank }, (game) => {
    game.state.road.holding = true;
    ownEverything(game);
    playToTheLastAct(game);
    makeBusyBase(game, 2);
    goOut(game, { land: 'snow', team: ['aurora_qilin', 'blaze_dragon', 'gale_eagle'] });
    dispatch(game, { type: 'LeaveLand' });
    game.state.wilds.codex = SPECIES_IDS.slice();
    advance(game, 10 * MINUTE_MS);
    game.state.gold = 888 * trainingCost(level, RANKS[rank].knee);
  });
}

const MAKERS = {
  /** The first launch. */
  new: () => new Map<string, string>(),
  /** Every feature open, and every list empty. Its ending has been read, or that would open over all else. */
  bare: () =>
    saveWith({ cleared: Math.max(...Object.values(FEATURES).map((row) => row.opensAtStage)), rank: 0 }, (game) =>
      dispatch(game, { type: 'CloseEnding' }),
    ),
  /** Near the scriptures, with every item, hero, building and species: the longest names and the largest sums. */
  late: lateSave,
};

export type SaveName = keyof typeof MAKERS;

const made = new Map<SaveName, Map<string, string>>();

export function storageOf(name: SaveName, change?: (game: Game) => void): Map<string, string> {
  if (!made.has(name)) made.set(name, MAKERS[name]());
  const storage = new Map(made.get(name));
  if (!change) return storage;
  const { save } = decodeSave(storage.get(SLOT_A));
  change(createGame(save.state));
  return storage.set(SLOT_A, encodeSave(save));
}
