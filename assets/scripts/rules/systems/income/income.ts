import { AWAY, INCOME, MINUTE_MS, SECOND_MS } from '../../../data/tuning';
import { modifierOf, percentOf, type Game, type GameState, type Sitting } from '../../core';
import { earn, type HeroState } from '../../party';

export function newSitting(now: number): Sitting {
  return { kind: 'sitting', startedAt: now, incomeAt: now + SECOND_MS, trainAt: 0 };
}

export function baseIncome(highestStage: number): number {
  return INCOME.base + INCOME.perStage * highestStage;
}

/** Each hero's own tens of levels count: levels 19 and 11 give 20%, not 30%. */
export function heroBonusPercent(party: readonly HeroState[]): number {
  let steps = 0;
  for (const { level } of party) steps += Math.floor(level / INCOME.heroLevelStep);
  return steps * INCOME.heroPercent;
}

export function onlineBonusPercent({ presence, now }: GameState): number {
  if (presence.kind === 'absence') return 0;
  const steps = Math.floor((now - presence.startedAt) / INCOME.onlineStepMs);
  return Math.min(steps * INCOME.onlinePercent, INCOME.onlineCapPercent);
}

function incomeHundredths(game: Readonly<Game>): number {
  const { state, bonuses } = game;
  const percent =
    heroBonusPercent(state.party) + onlineBonusPercent(state) + bonuses.gold + modifierOf(game, 'incomePercent');
  return baseIncome(state.road.highestStage) * (100 + percent);
}

export function incomePerSecond(game: Readonly<Game>): number {
  return incomeHundredths(game) / 100;
}

export function incomeOver(game: Readonly<Game>, minutes: number): number {
  return Math.round(incomePerSecond(game) * ((minutes * MINUTE_MS) / SECOND_MS));
}

export function payIncome(game: Game): void {
  const { state } = game;
  const { presence: sitting } = state;
  if (sitting.kind !== 'sitting') return;
  const hundredths = state.goldHundredths + incomeHundredths(game);
  state.goldHundredths = hundredths % 100;
  sitting.incomeAt = state.now + SECOND_MS;
  earn(game, 'passiveGold', Math.floor(hundredths / 100));
}

export function awayIncome(highestStage: number, heroPercent: number, awayMs: number): number {
  const paidMs = Math.min(awayMs, AWAY.incomeCapMs);
  const scaled = baseIncome(highestStage) * (100 + heroPercent) * AWAY.incomePercent * paidMs;
  return Math.floor(scaled / (100 * 100 * SECOND_MS));
}

/** For a player who looks in before it stops. */
export function awayIncomePerMs(highestStage: number, heroPercent: number): number {
  return awayIncome(highestStage, heroPercent, AWAY.incomeCapMs) / AWAY.incomeCapMs;
}

/** Without the bonuses that come and go, so that there is no best moment to claim. */
export function prizeGold({ road, party }: GameState, minutes: number): number {
  return percentOf((baseIncome(road.highestStage) * minutes * MINUTE_MS) / SECOND_MS, 100 + heroBonusPercent(party));
}
