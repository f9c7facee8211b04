// The equipment that the party owns, and who wears what.
import { partOf, type PartId, type PieceId } from '../../../data/duel/equipment';
import type { Game, GameState, Refusal } from '../../core';
import { fits, type Holding } from './state';

export function holdingOf({ duel }: GameState, piece: PieceId): Holding | undefined {
  return duel.wardrobe.find((holding) => holding.piece === piece);
}

export function wornBy({ duel }: GameState, slot: number): PieceId[] {
  return duel.wardrobe.filter(({ wearer }) => wearer === slot).map(({ piece }) => piece);
}

export function wornOn(state: GameState, slot: number, part: PartId): PieceId | undefined {
  return wornBy(state, slot).find((piece) => partOf(piece) === part);
}

/** What a fighter would have on with this piece in its place. */
export function wornWith(state: GameState, slot: number, piece: PieceId): PieceId[] {
  return wornBy(state, slot)
    .filter((other) => partOf(other) !== partOf(piece))
    .concat(piece);
}

export function gainPiece(game: Game, piece: PieceId): void {
  if (!holdingOf(game.state, piece)) game.state.duel.wardrobe.push({ piece, wearer: null });
  game.emit?.({ type: 'DuelChanged' });
}

export function losePiece(game: Game, piece: PieceId): void {
  const { duel } = game.state;
  duel.wardrobe = duel.wardrobe.filter((holding) => holding.piece !== piece);
  game.emit?.({ type: 'DuelChanged' });
}

/** Takes it from whoever has it on. With no wearer, it goes back in the luggage. */
export function wearPiece(game: Game, piece: PieceId, wearer: number | null): Refusal | undefined {
  const { duel } = game.state;
  const holding = holdingOf(game.state, piece);
  if (duel.battle) return { reason: 'duel_under_way' };
  if (!holding) return { reason: 'piece_not_owned' };
  if (wearer !== null && !fits(piece, wearer)) return { reason: 'piece_does_not_fit' };

  for (const other of duel.wardrobe) {
    if (other.wearer === wearer && partOf(other.piece) === partOf(piece)) other.wearer = null;
  }
  holding.wearer = wearer;
  game.emit?.({ type: 'DuelChanged' });
}
