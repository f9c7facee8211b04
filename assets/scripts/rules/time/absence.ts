import { noNews } from '../base/state';
import { earn } from '../economy/gold';
import { awayIncome, heroBonusPercent, newSitting } from '../economy/income';
import type { Game } from '../game';
import type { Refusal } from '../refusal';
import { totalsSince } from '../totals';

export function leave({ state }: Game): undefined {
  state.presence = {
    kind: 'absence',
    awayMs: 0,
    highestStage: state.road.highestStage,
    heroBonusPercent: heroBonusPercent(state.party),
    totals: { ...state.totals },
  };
}

/** Pays the passive gold and starts a new sitting. A report that the player has not yet seen is added to. */
export function comeBack(game: Game): Refusal | undefined {
  const { state } = game;
  const { presence: absence, awayReport: unseen } = state;
  if (absence.kind !== 'absence') return { reason: 'not_away' };

  state.presence = newSitting(state.now);
  earn(game, 'passiveGold', awayIncome(absence.highestStage, absence.heroBonusPercent, absence.awayMs));
  state.awayReport = {
    ...totalsSince(absence.totals, state.totals, unseen),
    awayMs: absence.awayMs + (unseen?.awayMs ?? 0),
    fromStage: unseen?.fromStage ?? absence.highestStage,
    toStage: state.road.highestStage,
  };
  game.emit?.({ type: 'AwayReportChanged' });
}

export function dismissAwayReport(game: Game): undefined {
  game.state.awayReport = null;
  game.state.base.news = noNews();
  game.emit?.({ type: 'AwayReportChanged' });
}
