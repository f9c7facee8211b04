import { PRIZE_KINDS, type Prize } from '../../../data/daily/prizes';
import type { Game } from '../../core';
import { addItem, changeGold } from '../../party';
import { prizeGold } from '../income';
import { changeTickets } from './tickets';

function oneOfEachKind(prizes: readonly Prize[]): Prize[] {
  return PRIZE_KINDS.map((kind) => ({
    kind,
    count: prizes.reduce((sum, prize) => sum + (prize.kind === kind ? prize.count : 0), 0),
  })).filter(({ count }) => count > 0);
}

export function payPrizes(game: Game, earned: readonly Prize[]): void {
  const prizes = oneOfEachKind(earned);
  for (const { kind, count } of prizes) {
    if (kind === 'income_minutes') changeGold(game, prizeGold(game.state, count));
    else if (kind === 'tickets') changeTickets(game.state, count);
    else addItem(game, { item: kind, count });
  }
  game.emit?.({ type: 'PrizesPaid', prizes });
}
