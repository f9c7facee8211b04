import { PRIZE_KINDS, type Prize } from '../../data/daily/prizes';
import { MINUTE_MS, SECOND_MS } from '../../data/tuning';
import { changeGold } from '../economy/gold';
import { baseIncome, heroBonusPercent } from '../economy/income';
import type { Game } from '../game';
import { addItem } from '../items/warehouse';
import { percentOf } from '../percent';
import type { GameState } from '../state';
import { changeTickets } from './tickets';

/** Without the bonuses that come and go, so that there is no best moment to claim. */
export function prizeGold({ road, party }: GameState, minutes: number): number {
  return percentOf((baseIncome(road.highestStage) * minutes * MINUTE_MS) / SECOND_MS, 100 + heroBonusPercent(party));
}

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
