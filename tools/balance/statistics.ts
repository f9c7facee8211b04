export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

export function quantile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.round(share * (values.length - 1))];
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}
