// Texts, numbers and times in the player's language and style.
import { PALETTE } from '../../data/palette';
import { translate, type TextKey, type TextValues } from '../../data/text';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../data/tuning';
import { stageName } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { formatNumber } from './numbers';

export function words(key: TextKey, values?: TextValues): string {
  return translate(GlobalThis.settings.language, key, values);
}

/** Markup for a RichText that picks a value out in gold. It stays text, whatever it holds. */
export function highlight(value: string | number): string {
  const text = String(value).replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/>/g, '&gt;');
  return `<color=${PALETTE.highlight}>${text}</color>`;
}

export function highlighted(key: TextKey, values: TextValues = {}): string {
  const marked: Record<string, string> = {};
  for (const name of Object.keys(values)) marked[name] = highlight(values[name]);
  return words(key, marked);
}

export function listed(parts: readonly string[]): string {
  return parts.length === 0 ? '' : parts.reduce((first, second) => words('effect.list', { first, second }));
}

export function stageWords(id: number): string {
  return stageName(GlobalThis.settings.language, id);
}

export function amount(value: number): string {
  return formatNumber(value, GlobalThis.settings, 'down');
}

export function price(value: number): string {
  return formatNumber(value, GlobalThis.settings, 'up');
}

/** Keeps one decimal while it still matters. */
export function rate(value: number): string {
  return value < 1000 ? String(Number(value.toFixed(1))) : amount(value);
}

/** Tenths of a second under a minute, then minutes, then hours and minutes, then days. */
export function duration(ms: number): string {
  if (ms < MINUTE_MS) return words('time.seconds', { seconds: rate(ms / SECOND_MS) });
  const minutes = Math.floor((ms % HOUR_MS) / MINUTE_MS);
  if (ms < HOUR_MS) return words('time.minutes', { minutes });
  const hours = Math.floor(ms / HOUR_MS);
  if (ms >= 3 * DAY_MS) return words('time.days', { days: amount(Math.floor(ms / DAY_MS)) });
  return words(minutes === 0 ? 'time.hours' : 'time.hours_minutes', { hours, minutes });
}

/** In whole seconds, reaching zero only when the time is up. */
export function countdown(ms: number): string {
  return duration(Math.ceil(Math.max(ms, 0) / SECOND_MS) * SECOND_MS);
}
