import { DAY_MS, HOUR_MS } from '../../data/tuning';
import { duration, rate, words } from '../text/words';

export function spanWords(ms: number): string {
  if (ms >= 2 * DAY_MS) return words('time.days', { days: rate(ms / DAY_MS) });
  return duration(ms < HOUR_MS ? ms : Math.round(ms / HOUR_MS) * HOUR_MS);
}
