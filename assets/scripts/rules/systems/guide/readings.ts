// A lesson keeps no progress of its own: it is read from the state, so it counts what was done before it was set.
import type { LessonId } from '../../../data/guide/lessons';
import { LEADER } from '../../../data/heroes';
import { QUEST_IDS } from '../../../data/story/quests';
import { BATTLE } from '../../../data/tuning';
import { FIRST_OUTFIT } from '../../../data/warehouse';
import { hasWork, type Game, type GameState } from '../../core';
import { companionsBetween, outfitOf, wearers } from '../../party';
import { isGoalMet } from '../base';
import { nestRefusal } from '../breeding';
import { isReadyToBreakThrough } from '../realms';
import { isDone } from '../story';
import { lowestLevel } from '../training';

function highestLevel({ party }: GameState): number {
  return Math.max(...party.map(({ level }) => level));
}

function piecesFound({ items }: GameState): number {
  const worn = wearers(items).flatMap((heroId) => outfitOf(items, heroId));
  return worn.filter(({ item }) => !FIRST_OUTFIT.includes(item)).length;
}

/** The first companions fill the party by themselves. Any other was put there by the player. */
function companionsChosen({ party }: GameState): number {
  const first = companionsBetween(0, Infinity).slice(0, BATTLE.partySize - 1);
  return party.filter(({ id }) => id !== LEADER && !first.includes(id)).length;
}

function questsDone({ story }: GameState): number {
  return QUEST_IDS.filter((quest) => isDone(story, quest)).length;
}

export const COUNTS: Record<LessonId, (state: GameState) => number> = {
  march: ({ road }) => Number(!road.holding),
  train: highestLevel,
  train_all: ({ party }) => lowestLevel(party.slice(0, 2)),
  income: highestLevel,
  wear: piecesFound,
  talent: ({ totals }) => totals.talentsLearned,
  sign_in: ({ totals }) => totals.signIns,
  recruit: ({ totals }) => totals.recruited,
  realm: ({ realm }) => realm.rank,
  auto_train: ({ autoTrain }) => Number(autoTrain),
  story: ({ story }) => story.heard.length,
  forge: ({ totals }) => totals.crafted,
  auto_sell: ({ items: { autoSell } }) => Number(autoSell.valuables || autoSell.gearUpTo !== null),
  sweep: ({ totals }) => totals.sweeps,
  feat: ({ daily }) => daily.achievements.length,
  wilds: (state) => Number(isGoalMet(state, 'wood')),
  field: companionsChosen,
  hold: ({ road }) => Number(road.holding),
  gourd: ({ totals }) => totals.sips,
  focus: ({ totals }) => totals.heavyBlows,
  relic: ({ totals }) => totals.relicsPicked,
  road_beast: ({ roadBeast }) => Number(roadBeast !== null),
  breed: ({ breeding }) => breeding.raised + breeding.nests.length,
  day_trial: ({ totals }) => totals.dayTrials,
  vow: ({ totals }) => totals.vowsKept,
  one_quest: questsDone,
  two_quests: questsDone,
  four_quests: questsDone,
  six_quests: questsDone,
  eight_quests: questsDone,
};

/** What a lesson waits for, because until then it could not be done. */
export const READY: Partial<Record<LessonId, (game: Readonly<Game>) => boolean>> = {
  wear: (game) => hasWork(game, 'warehouse'),
  talent: (game) => hasWork(game, 'talents'),
  realm: isReadyToBreakThrough,
  recruit: (game) => hasWork(game, 'recruit'),
  field: ({ state }) => state.bench.length > 0,
  sign_in: (game) => hasWork(game, 'daily'),
  forge: (game) => hasWork(game, 'forge'),
  relic: (game) => hasWork(game, 'relics'),
  road_beast: (game) => hasWork(game, 'road_beast'),
  breed: ({ state }) => state.wilds.beasts.length > 1 && !nestRefusal(state),
  feat: (game) => hasWork(game, 'achievements'),
};

/** These would count as done before they had begun. */
export const BEGUN: Partial<Record<LessonId, (state: GameState) => boolean>> = {
  train_all: ({ party }) => party.length > 1,
  march: ({ guide }) => guide.claimed.includes('hold'),
};
