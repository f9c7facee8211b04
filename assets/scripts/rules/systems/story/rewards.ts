import { stacks } from '../../../data/base/stacks';
import type { PieceId } from '../../../data/duel/equipment';
import type { HeroId } from '../../../data/heroes';
import { ITEMS, type Stack } from '../../../data/items';
import { RECRUIT_TOKEN } from '../../../data/recruit';
import { ACT_IDS, ACTS, type ActId } from '../../../data/story/acts';
import { SPOTS, spotsIn, type SpotId } from '../../../data/story/maps';
import { QUEST_IDS, QUESTS } from '../../../data/story/quests';
import type { Reward } from '../../../data/story/reward';
import { STORY } from '../../../data/story/tuning';
import type { RecipeId } from '../../../data/trade/recipes';
import type { Game, GameState } from '../../core';
import { addItem, changeGold, findHero, ownedCount, welcome } from '../../party';
import { gainPiece, giveExp } from '../duel';
import { prizeGold } from '../income';
import { currentAct, waitingAct } from './acts';
import { isDone } from './quests';
import type { StoryState } from './state';

/** A reward, as it would be paid now. */
export interface Payment {
  exp: number;
  gold: number;
  items: Stack[];
  piece?: PieceId;
  companion?: HeroId;
  recipe?: RecipeId;
}

/** A companion or a pass that the road has brought already is paid in tokens. */
export function paymentOf(
  state: GameState,
  { exp = 0, goldMinutes = 0, items = {}, piece, companion, recipe }: Reward,
): Payment {
  const promised = stacks(items);
  const fresh = promised.filter(({ item }) => ITEMS[item].type !== 'key' || ownedCount(state.items, item) === 0);
  const hasJoined = companion !== undefined && findHero(state, companion) !== undefined;
  if (hasJoined || fresh.length < promised.length) fresh.push({ item: RECRUIT_TOKEN, count: STORY.tokensForRepeat });
  return {
    exp,
    gold: prizeGold(state, goldMinutes),
    items: fresh,
    piece,
    companion: hasJoined ? undefined : companion,
    recipe,
  };
}

function actsUpTo(act: ActId): ActId[] {
  return ACT_IDS.slice(0, ACT_IDS.indexOf(act) + 1);
}

/** What the unfinished quests of this act, and of those before it, would pay now. */
export function paymentsLeft(state: GameState): Payment[] {
  const acts = actsUpTo(waitingAct(state) ?? currentAct(state.story));
  const quests = QUEST_IDS.filter((id) => acts.includes(QUESTS[id].act) && !isDone(state.story, id));
  return quests.map((id) => paymentOf(state, QUESTS[id].reward));
}

/** In this act and those before it. */
export function shutChests(story: StoryState): SpotId[] {
  const spots = actsUpTo(currentAct(story)).flatMap((act) => ACTS[act].places.flatMap(spotsIn));
  return spots.filter((id) => 'holds' in SPOTS[id] && !story.opened.includes(id));
}

export function pay(game: Game, reward: Reward): void {
  const payment = paymentOf(game.state, reward);
  const levelUps = giveExp(game, payment.exp);
  changeGold(game, payment.gold);
  for (const stack of payment.items) addItem(game, stack);
  if (payment.piece) gainPiece(game, payment.piece);
  if (payment.companion) welcome(game, payment.companion);
  game.emit?.({ type: 'StoryRewarded', payment, levelUps });
}
