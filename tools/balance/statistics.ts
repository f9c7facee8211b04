import type { FairDice } from '../../assets/scripts/rules/core';

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

export function quantile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.round(share * (values.length - 1))];
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function shuffled<Each>(dice: FairDice, list: readonly Each[]): Each[] {
  const keyed = list.map((each) => ({ each, key: dice.roll() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ each }) => each);
}
