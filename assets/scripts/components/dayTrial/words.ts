import { TWISTS } from '../../data/dayTrial';
import type { ItemId } from '../../data/items';
import type { Attempt, DayTrial } from '../../rules/systems/dayTrial';
import { bossOf } from '../../rules/systems/rematch';
import { dateOf } from '../../state/dates';
import { wholePercent } from '../odds/oddsWords';
import type { Reel } from '../rehearsal/Replay';
import type { Billing } from '../road/staging';
import { bonusLines } from '../text/effects';
import { amount, duration, listed, words } from '../text/words';

export function pieceName(piece: ItemId): string {
  return words(`item.${piece}.name`);
}

export function termsWords({ day, encounter }: DayTrial): string {
  return words('day_trial.terms', { date: dateOf(day), hp: amount(encounter.hp) });
}

export function twistWords({ twist }: DayTrial): string {
  return words(`twist.${twist}`, { bonuses: listed(bonusLines(TWISTS[twist].bonuses)) });
}

export function outcomeWords({ fought }: Attempt): string {
  const { outcome, ms, hpLeftPercent } = fought.results[0];
  const count = fought.heroes.filter(({ falls }) => falls === 0).length;
  if (outcome === 'won') return words('day_trial.won', { time: duration(ms), count });
  return words(outcome === 'too_slow' ? 'day_trial.too_slow' : 'day_trial.wiped_out', {
    percent: wholePercent(hpLeftPercent),
  });
}

export function billingOf({ chapter }: DayTrial): Billing {
  return { stage: bossOf(chapter) };
}

export function reelOf({ trial, entry, fought }: Attempt, upshot: string): Reel {
  return {
    title: words('day_trial.reel', { date: dateOf(trial.day) }),
    billing: billingOf(trial),
    party: entry.party,
    encounter: trial.encounter,
    take: () => fought.replay(0),
    upshot,
  };
}
