import { noNews } from '../base/state';
import { earn } from '../economy/gold';
import { awayIncome, heroBonusPercent, newSitting } from '../economy/income';
import type { Game } from '../game';
import type { Refusal } from '../refusal';
import { reportOf, tally } from './report';

export function leave({ state }: Game): undefined {
  state.presence = {
    kind: 'absence',
    awayMs: 0,
    highestStage: state.road.highestStage,
    reached: state.road.reached,
    heroBonusPercent: heroBonusPercent(state.party),
    totals: { ...state.totals },
    bag: tally(state.items.entries),
    isPartial: false,
  };
}

/** Pays the passive gold and starts a new sitting. */
export function comeBack(game: Game): Refusal | undefined {
  const { state } = game;
  const { presence: absence } = state;
  if (absence.kind !== 'absence') return { reason: 'not_away' };

  state.presence = newSitting(state.now);
  earn(game, 'passiveGold', awayIncome(absence.highestStage, absence.heroBonusPercent, absence.awayMs));
  state.awayReport = reportOf(state, absence);
  game.emit?.({ type: 'AwayReportChanged' });
}

export function dismissAwayReport(game: Game): undefined {
  game.state.awayReport = null;
  game.state.base.news = noNews();
  game.emit?.({ type: 'AwayReportChanged' });
}
