import fc from 'fast-check';
import { PIECE_IDS } from '../../../assets/scripts/data/duel/equipment';
import { MOVES, type MoveId } from '../../../assets/scripts/data/duel/moves';
import type { Command } from '../../../assets/scripts/rules';

const piece = fc.constantFrom(...PIECE_IDS, 'nonsense' as never);
const order = { move: fc.constantFrom(...(Object.keys(MOVES) as MoveId[])), target: fc.integer({ min: -1, max: 6 }) };

export const DUEL_COMMANDS: fc.Arbitrary<Command>[] = [
  fc.record({ type: fc.constantFrom('DuelAct', 'TendParty'), ...order }),
  fc.oneof(
    fc.record({ type: fc.constant('WearPiece'), piece, wearer: fc.option(order.target) }),
    fc.record({ type: fc.constant('BuyPiece'), piece }),
    fc.record({ type: fc.constant('SellWare'), ware: piece }),
  ),
  fc.constant({ type: 'DuelAuto' }),
  fc.record({ type: fc.constant('SetDuelPace'), auto: fc.boolean(), fast: fc.boolean() }),
];
