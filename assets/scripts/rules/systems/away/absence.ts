import { AWAY } from '../../../data/tuning';
import type { Game, GameState, Refusal } from '../../core';
import { earn } from '../../party';
import { noNews } from '../base';
import { awayIncome, heroBonusPercent, newSitting } from '../income';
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

/** Adds a span to an absence, if there is one, and says how much of it is played: all, up to the cap. */
export function countTimeAway({ presence }: GameState, spanMs: number): number {
  if (presence.kind !== 'absence') return spanMs;
  const playedMs = Math.min(spanMs, Math.max(AWAY.fightCapMs - presence.awayMs, 0));
  presence.awayMs += spanMs;
  return playedMs;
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
