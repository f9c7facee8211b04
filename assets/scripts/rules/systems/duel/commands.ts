import type { PieceId } from '../../../data/duel/equipment';
import { unlessOpen, type Game, type Handlers, type Refusal } from '../../core';
import type { Mark } from './effects';
import { tendParty, tendRefusal } from './orders';
import type { Order } from './turns';
import { wearPiece } from './wardrobe';

export type DuelCommand =
  | { type: 'SetDuelPace'; auto: boolean; fast: boolean }
  /** With no wearer, the piece is taken off. */
  | { type: 'WearPiece'; piece: PieceId; wearer: number | null }
  /** A remedy or a healing skill, between battles. */
  | ({ type: 'TendParty' } & Order);

export type DuelReason =
  | 'no_duel'
  | 'duel_under_way'
  | 'not_your_turn'
  | 'move_unknown'
  | 'silenced'
  | 'not_enough_mp'
  | 'nobody_needs_it'
  | 'wrong_target'
  | 'only_in_battle'
  | 'piece_not_owned'
  | 'piece_does_not_fit';

export type DuelEvent =
  { type: 'DuelChanged' } | { type: 'DuelTurnTaken'; by: number; order: Order | null; marks: Mark[] };

function setPace(game: Game, auto: boolean, fast: boolean): undefined {
  game.state.duel.auto = auto;
  game.state.duel.fast = fast;
  game.emit?.({ type: 'DuelChanged' });
}

function tend(game: Game, order: Order): Refusal | undefined {
  const refusal = tendRefusal(game.state, order);
  if (refusal) return refusal;
  tendParty(game, order);
}

export const DUEL_HANDLERS: Handlers<DuelCommand> = {
  SetDuelPace: (game, { auto, fast }) => unlessOpen(game.state, 'story') ?? setPace(game, auto, fast),
  WearPiece: (game, { piece, wearer }) => unlessOpen(game.state, 'story') ?? wearPiece(game, piece, wearer),
  TendParty: (game, { move, target }) => unlessOpen(game.state, 'story') ?? tend(game, { move, target }),
};
