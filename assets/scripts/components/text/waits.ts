import { DAY_MS } from '../../data/tuning';
import { countdown, words } from './words';

const LONGEST_MS = 365 * DAY_MS;

export function waitWords(ms: number): string {
  if (ms === 0) return words('wait.none');
  return ms > LONGEST_MS ? words('wait.years') : countdown(ms);
}
