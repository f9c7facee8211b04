import type { FoeId } from '../duel/foes';
import type { ItemId } from '../items';
import type { TalkId } from '../text/story/script';
import type { PlaceId, SpotId } from './maps';
import type { Reward } from './reward';

export const ACT_IDS = ['gao', 'ridge', 'river'] as const;
export type ActId = (typeof ACT_IDS)[number];

export type Goal =
  /** A person has a `talk` goal's lines only while the quest is under way. A place can be reached at any time. */
  | { kind: 'talk' | 'reach'; spot: SpotId; talk: TalkId }
  /** Foes beaten before the quest was taken count too. */
  | { kind: 'kill'; foe: FoeId; count: number; spot: SpotId }
  | { kind: 'kill'; foe: FoeId; count: number; place: PlaceId }
  /** From chests, unless a shop is named. */
  | { kind: 'collect'; item: ItemId; count: number; shop?: SpotId };

/** It is taken by hearing the talk `ID_offer`, and handed in by hearing `ID_done`. */
interface Quest {
  act: ActId;
  isMain?: boolean;
  needs?: TalkId;
  giver: SpotId;
  /** Left out, it goes back to the giver. */
  taker?: SpotId;
  goal: Goal;
  reward: Reward;
}

const quests = <Id extends string>(rows: Record<Id, Quest>): Record<Id, Quest> => rows;

export const QUESTS = quests({
  wrong_ox: {
    act: 'gao',
    isMain: true,
    giver: 'squire',
    goal: { kind: 'talk', spot: 'gao_nine', talk: 'wrong_ox_errand' },
    reward: { exp: 20, goldMinutes: 3, items: { herb_poultice: 3 } },
  },
  head_clerk: {
    act: 'gao',
    isMain: true,
    needs: 'wrong_ox_done',
    giver: 'gao_nine',
    taker: 'den_nine',
    goal: { kind: 'kill', foe: 'white_scholar', count: 1, spot: 'snake' },
    reward: { exp: 20, items: { temple_tea: 1, recruit_token: 1 } },
  },
  first_bundle: {
    act: 'gao',
    isMain: true,
    needs: 'head_clerk_done',
    giver: 'den_nine',
    taker: 'gao_nine',
    goal: { kind: 'kill', foe: 'black_bear', count: 1, spot: 'bear' },
    reward: { exp: 20, items: { pass_flowing_sands: 1, realm_pill: 2 } },
  },
  one_ox: {
    act: 'gao',
    giver: 'wang',
    goal: { kind: 'talk', spot: 'niu', talk: 'one_ox_errand' },
    reward: { exp: 20, goldMinutes: 5 },
  },
  lost_ladle: {
    act: 'gao',
    giver: 'cuilan',
    goal: { kind: 'collect', item: 'cuilans_ladle', count: 1 },
    reward: { exp: 20, companion: 'gao_cuilan' },
  },
  wolf_trade: {
    act: 'gao',
    needs: 'wrong_ox_offer',
    giver: 'smith',
    goal: { kind: 'kill', foe: 'hill_wolf', count: 4, place: 'cloud_ladder_hall' },
    reward: { exp: 20, recipe: 'iron_bun' },
  },
  cloud_ladder: {
    act: 'gao',
    needs: 'wrong_ox_offer',
    giver: 'abao',
    goal: { kind: 'reach', spot: 'ladder_top', talk: 'ladder_top' },
    reward: { exp: 20, items: { recruit_token: 1 } },
  },
  held_over: {
    act: 'gao',
    needs: 'wrong_ox_done',
    giver: 'gao_earth',
    goal: { kind: 'reach', spot: 'pending_shelf', talk: 'pending_shelf' },
    reward: { exp: 10, items: { red_packet: 1 } },
  },

  home_for_supper: {
    act: 'ridge',
    isMain: true,
    needs: 'first_bundle_done',
    giver: 'geng',
    goal: { kind: 'talk', spot: 'maiden', talk: 'home_for_supper_errand' },
    reward: { exp: 40, goldMinutes: 5, items: { ginseng_broth: 1 } },
  },
  dressing_room: {
    act: 'ridge',
    isMain: true,
    needs: 'home_for_supper_done',
    giver: 'ridge_nine',
    taker: 'depths_nine',
    goal: { kind: 'reach', spot: 'wardrobe', talk: 'wardrobe' },
    reward: { exp: 40, items: { recruit_token: 1 } },
  },
  second_bundle: {
    act: 'ridge',
    isMain: true,
    needs: 'dressing_room_done',
    giver: 'depths_nine',
    taker: 'ridge_nine',
    goal: { kind: 'kill', foe: 'lady_white_bone', count: 1, spot: 'lady' },
    reward: { exp: 40, items: { pass_lotus_caves: 1, realm_pill: 3 } },
  },
  widows_leave: {
    act: 'ridge',
    needs: 'ridge_arrival',
    giver: 'lin',
    goal: { kind: 'talk', spot: 'priest', talk: 'widows_leave_errand' },
    reward: { exp: 40, recipe: 'grape_wine' },
  },
  three_tablets: {
    act: 'ridge',
    needs: 'ridge_arrival',
    giver: 'woodcutter',
    goal: { kind: 'collect', item: 'name_tablet', count: 3 },
    reward: { exp: 40, companion: 'woodcutter' },
  },
  lantern_round: {
    act: 'ridge',
    needs: 'home_for_supper_done',
    giver: 'geng',
    goal: { kind: 'kill', foe: 'lantern_ghost', count: 3, place: 'bone_cave_mouth' },
    reward: { exp: 40, goldMinutes: 15, items: { lucky_incense: 1 } },
  },
  window_owl: {
    act: 'ridge',
    needs: 'home_for_supper_offer',
    giver: 'xiaoman',
    goal: { kind: 'kill', foe: 'pagoda_owl', count: 1, spot: 'owl' },
    reward: { exp: 40, items: { recruit_token: 2 } },
  },
  dowry_mirror: {
    act: 'ridge',
    needs: 'home_for_supper_errand',
    giver: 'shi',
    goal: { kind: 'reach', spot: 'bone_mirror', talk: 'bone_mirror' },
    reward: { exp: 20, items: { forge_stone: 20 } },
  },

  this_years_child: {
    act: 'river',
    isMain: true,
    needs: 'second_bundle_done',
    giver: 'chen',
    goal: { kind: 'talk', spot: 'jin', talk: 'this_years_child_errand' },
    reward: { exp: 60, goldMinutes: 10, items: { alms_feast: 1 } },
  },
  reading_room: {
    act: 'river',
    isMain: true,
    needs: 'this_years_child_done',
    giver: 'river_nine',
    taker: 'pool_nine',
    goal: { kind: 'reach', spot: 'reader', talk: 'readers' },
    reward: { exp: 60, items: { recruit_token: 2 } },
  },
  last_bundle: {
    act: 'river',
    isMain: true,
    needs: 'reading_room_done',
    giver: 'pool_nine',
    taker: 'river_nine',
    goal: { kind: 'kill', foe: 'goldfish_king', count: 1, spot: 'king' },
    reward: { exp: 60, items: { pass_heaven_river: 1, realm_pill: 5 } },
  },
  cold_watch: {
    act: 'river',
    needs: 'river_arrival',
    giver: 'guanbao',
    goal: { kind: 'collect', item: 'realgar_wine', count: 2, shop: 'yu' },
    reward: { exp: 60, items: { red_packet: 2 } },
  },
  cut_nets: {
    act: 'river',
    needs: 'river_arrival',
    giver: 'mender',
    goal: { kind: 'kill', foe: 'shrimp_soldier', count: 4, place: 'river_palace_gate' },
    reward: { exp: 60, recipe: 'river_pearl' },
  },
  turtles_house: {
    act: 'river',
    needs: 'river_arrival',
    giver: 'turtle',
    goal: { kind: 'collect', item: 'palace_deed', count: 1 },
    reward: { exp: 60, companion: 'turtle_minister' },
  },
  fish_basket: {
    act: 'river',
    needs: 'river_arrival',
    giver: 'dragon_girl',
    goal: { kind: 'collect', item: 'bamboo_strip', count: 3 },
    reward: { exp: 60, companion: 'dragon_girl' },
  },
  dry_days: {
    act: 'river',
    needs: 'this_years_child_done',
    giver: 'ma',
    goal: { kind: 'reach', spot: 'weather_board', talk: 'weather_board' },
    reward: { exp: 30, goldMinutes: 20, items: { iron_bun: 3 } },
  },
  fishers_word: {
    act: 'river',
    needs: 'cloud_ladder_done',
    giver: 'fisher',
    goal: { kind: 'talk', spot: 'abao', talk: 'fishers_word_errand' },
    reward: { exp: 60, items: { realm_pill: 2, recruit_token: 2 } },
  },
});

export type QuestId = keyof typeof QUESTS;
export const QUEST_IDS = Object.keys(QUESTS) as QuestId[];
