import { BOON_IDS, BOONS } from '../../../assets/scripts/data/boons';
import { ACHIEVEMENT_IDS } from '../../../assets/scripts/data/daily/achievements';
import { HERO_IDS } from '../../../assets/scripts/data/heroes';
import { ITEM_IDS } from '../../../assets/scripts/data/items';
import { LEADER_LEVELS } from '../../../assets/scripts/data/leader';
import { RANKS } from '../../../assets/scripts/data/realms';
import { RELIC_IDS, RELIC_RULES } from '../../../assets/scripts/data/relics';
import { REMATCH } from '../../../assets/scripts/data/rematches';
import { TOTAL_IDS } from '../../../assets/scripts/data/totals';
import { DAY_MS, STAGES, TRAINING } from '../../../assets/scripts/data/tuning';
import { VOW_IDS, VOW_TIERS } from '../../../assets/scripts/data/vows';
import { ENHANCING } from '../../../assets/scripts/data/warehouse';
import { SPECIES_IDS } from '../../../assets/scripts/data/wilds/species';
import { BOX_SIZE, TOP_BEAST_LEVEL } from '../../../assets/scripts/data/wilds/tuning';
import { createGame, dispatch, type Game } from '../../../assets/scripts/rules';
import { LAST_STAGE, listOf } from '../../../assets/scripts/rules/core';
import { placeAtStage } from '../../../assets/scripts/rules/engine/game';
import { addItem, slotTypesOf } from '../../../assets/scripts/rules/party';
import { addBeast } from '../../../assets/scripts/rules/systems/wilds/team';
import { keptGame } from '../save/keptSaves';

const TEN_YEARS_DAYS = 3650;

/** The released game that went furthest, at the last stage, with every limit reached and ten years of what has none. */
export function fullestGame(): Game {
  const game = keptGame('format-2-stage-810');
  const { state } = game;
  const { realm, road, wilds } = state;
  dispatch(game, { type: 'Return' });
  Object.assign(road, { stage: LAST_STAGE, highestStage: LAST_STAGE, reached: LAST_STAGE, wall: null });
  while (road.bossesBeatenAt.length < LAST_STAGE / STAGES.perChapter) road.bossesBeatenAt.push(state.now);
  for (const hero of state.party.concat(state.bench)) hero.level = TRAINING.lastLevel;
  Object.assign(realm, { rank: RANKS.length - 1, incense: 2000, meritEarned: 100_000 });
  for (const boon of BOON_IDS) realm.boons[boon] = BOONS[boon].mostLevels;
  for (const id of HERO_IDS) state.recruit.repeats[id] = 999;
  for (const item of ITEM_IDS) addItem(game, { item, count: 999_999 });
  for (const id of TOTAL_IDS) state.totals[id] += 1e9;
  for (const id of VOW_IDS) state.vows.kept[id] = VOW_TIERS;
  while (wilds.beasts.length < BOX_SIZE)
    addBeast(game, SPECIES_IDS[wilds.beasts.length % SPECIES_IDS.length], TOP_BEAST_LEVEL);
  state.relics.held = RELIC_IDS.slice(0, RELIC_RULES.held);
  state.rematchTiers.fill(REMATCH.tiers);
  state.daily.achievements = ACHIEVEMENT_IDS.slice();
  state.daily.daysBegun = listOf(TEN_YEARS_DAYS, (day) => Math.floor(Date.UTC(2020, 0, 1) / DAY_MS) + day);
  state.leader.level = LEADER_LEVELS.most;
  state.items.slotLevels = state.party.map(({ id }) =>
    Object.fromEntries(slotTypesOf(id).map((type) => [type, ENHANCING.mostLevels])),
  );
  state.gold = 1e15;
  for (const type of ['LearnRecommended', 'WearBestParty'] as const) dispatch(game, { type });
  placeAtStage(state, LAST_STAGE);
  return createGame(state);
}
