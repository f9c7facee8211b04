// Prices follow the road's income, which rises and falls. So that no trading gains by that, a ware never sells for more
// than was ever paid for it, and never costs less than it has ever fetched.
import { isPiece, PIECE_IDS, PIECES, type PieceId } from '../../../data/duel/equipment';
import { REMEDY_IDS, type RemedyId } from '../../../data/duel/remedies';
import type { SpeakerId } from '../../../data/story/cast';
import { SPOTS } from '../../../data/story/maps';
import { PRICES, SALE_PERCENT, STOCK } from '../../../data/story/shops';
import { STORY } from '../../../data/story/tuning';
import { percentOf, type Game, type GameState, type Refusal } from '../../core';
import { addItem, changeGold, countOf, lackingGold, ownedCount, takeItems } from '../../party';
import { gainPiece, goldFor, holdingOf, losePiece, type WareId } from '../duel';
import { directionOf } from './cues';
import { presentSpots } from './places';
import type { StoryState } from './state';

export function stockOf({ story }: GameState): readonly RemedyId[] {
  return STOCK[story.place]?.remedies ?? [];
}

/** The town's own, then any that the party has sold, so that a find is never lost. */
export function piecesOnOffer(state: GameState): PieceId[] {
  const own = STOCK[state.story.place]?.pieces ?? [];
  const isPawned = (piece: PieceId): boolean => piece in state.duel.mostFetched && !holdingOf(state, piece);
  return own.concat(PIECE_IDS.filter((piece) => isPawned(piece) && !own.includes(piece)));
}

export function waresToSell(state: GameState): WareId[] {
  const pieces: WareId[] = PIECE_IDS.filter((piece) => holdingOf(state, piece));
  return pieces.concat(REMEDY_IDS.filter((item) => countOf(state, item) > 0));
}

export function shopkeeperOf(story: StoryState): SpeakerId | undefined {
  const talkers = presentSpots(story).flatMap((id) => {
    const spot = SPOTS[id];
    return 'says' in spot ? spot : [];
  });
  return talkers.find(({ says }) => says.some((talk) => directionOf(talk).leadsTo === 'shop'))?.who;
}

function listPrice(state: GameState, ware: WareId): number {
  return goldFor(state, isPiece(ware) ? PIECES[ware].price : PRICES[ware]);
}

export function wareCost(state: GameState, ware: WareId): number {
  return Math.max(listPrice(state, ware), state.duel.mostFetched[ware] ?? 0);
}

export function saleGold(state: GameState, ware: WareId): number {
  return Math.min(percentOf(listPrice(state, ware), SALE_PERCENT), state.duel.leastPaid[ware] ?? Infinity);
}

export function purchaseRefusal(state: GameState, ware: WareId): Refusal | undefined {
  const offered: readonly WareId[] = isPiece(ware) ? piecesOnOffer(state) : stockOf(state);
  if (!offered.includes(ware)) return { reason: 'not_on_offer' };
  if (isPiece(ware) && holdingOf(state, ware)) return { reason: 'piece_owned' };
  if (!isPiece(ware) && ownedCount(state.items, ware) >= STORY.mostRemedies) return { reason: 'luggage_full' };
  return lackingGold(state, wareCost(state, ware));
}

export function buyWare(game: Game, ware: WareId): Refusal | undefined {
  const refusal = purchaseRefusal(game.state, ware);
  if (refusal) return refusal;

  const { leastPaid } = game.state.duel;
  const cost = wareCost(game.state, ware);
  leastPaid[ware] = Math.min(cost, leastPaid[ware] ?? cost);
  changeGold(game, -cost);
  if (isPiece(ware)) gainPiece(game, ware);
  else addItem(game, { item: ware, count: 1 });
}

export function sellWare(game: Game, ware: WareId): Refusal | undefined {
  if (!waresToSell(game.state).includes(ware)) return { reason: 'nothing_to_sell' };

  const { mostFetched } = game.state.duel;
  const gold = saleGold(game.state, ware);
  mostFetched[ware] = Math.max(gold, mostFetched[ware] ?? 0);
  if (isPiece(ware)) losePiece(game, ware);
  else takeItems(game, [{ item: ware, count: 1 }]);
  changeGold(game, gold);
}
