// How the bot shops and dresses: by the changes that a row shows, each stat at a worth of its own.
import { partOf, PIECES, type PieceId } from '../../assets/scripts/data/duel/equipment';
import { DUEL_STAT_IDS, PILGRIM_IDS, type DuelStats, type PilgrimId } from '../../assets/scripts/data/duel/pilgrims';
import { dispatch, type Game, type GameState } from '../../assets/scripts/rules';
import { ownedCount } from '../../assets/scripts/rules/party';
import { best, fits, wornOn } from '../../assets/scripts/rules/systems/duel';
import { piecesOnOffer, stockOf } from '../../assets/scripts/rules/systems/story';

const REMEDIES_WANTED = 3;
const KNACK_WORTH = 60;
/** For each percent. */
const WORTH: Record<PilgrimId, DuelStats> = {
  wukong: { hp: 6, mp: 2, attack: 10, defence: 5, speed: 1 },
  bajie: { hp: 7, mp: 2, attack: 8, defence: 6, speed: 0 },
  sha_wujing: { hp: 6, mp: 3, attack: 5, defence: 5, speed: 1 },
};

function worthOf(piece: PieceId | undefined, slot: number): number {
  if (!piece) return 0;
  const { percents, knack } = PIECES[piece];
  const worth = WORTH[PILGRIM_IDS[slot]];
  return DUEL_STAT_IDS.reduce((sum, stat) => sum + (percents[stat] ?? 0) * worth[stat], knack ? KNACK_WORTH : 0);
}

/** Who would gain most by a piece, if anyone would gain. */
function takerOf(state: GameState, piece: PieceId): number | undefined {
  const gain = (slot: number): number => worthOf(piece, slot) - worthOf(wornOn(state, slot, partOf(piece)), slot);
  const takers = PILGRIM_IDS.map((_, slot) => slot).filter((slot) => fits(piece, slot) && gain(slot) > 0);
  return takers.length > 0 ? best(takers, gain) : undefined;
}

/** Puts on whatever in the luggage is better than what someone wears. */
export function dressUp(game: Game): void {
  for (const { piece, wearer } of game.state.duel.wardrobe) {
    const taker = wearer === null ? takerOf(game.state, piece) : undefined;
    if (taker !== undefined) dispatch(game, { type: 'WearPiece', piece, wearer: taker });
  }
}

/** One purchase, remedies first. False once there is nothing that it wants and can pay for. */
export function shopOnce(game: Game): boolean {
  const { state } = game;
  dressUp(game);
  const remedies = stockOf(state).filter((item) => ownedCount(state.items, item) < REMEDIES_WANTED);
  const pieces = piecesOnOffer(state).filter((piece) => takerOf(state, piece) !== undefined);
  return (
    remedies.some((item) => !dispatch(game, { type: 'BuyRemedy', item })) ||
    pieces.some((piece) => !dispatch(game, { type: 'BuyPiece', piece }))
  );
}
