import { translate, type Language } from '../../data/text';

interface NumberStyle {
  language: Language;
  scientific: boolean;
}

export const SHORTEST_ABBREVIATED = 10_000;
/** From here the exponent takes a third digit, and the amount gives up its own, to stay as wide. */
const LONG_EXPONENTS = 1e100;
const DIGITS_PER_UNIT: Record<Language, number> = { zh: 4, en: 3 };

/** Works on the decimal digits, because dividing by a power of ten can tip a value over a rounding edge. */
function significant(whole: number, roundUp: boolean): { digits: string; exponent: number } {
  const kept = whole < LONG_EXPONENTS ? 3 : 2;
  const [mantissa, power] = whole.toExponential().split('e');
  const all = mantissa.replace('.', '').padEnd(kept, '0');
  const cut = roundUp && all.length > kept;
  const digits = String(Number(all.slice(0, kept)) + (cut ? 1 : 0));
  return { digits, exponent: Number(power) + digits.length - kept };
}

function withPoint(digits: string, wholeDigits: number): string {
  return String(Number(`0.${digits}e${String(wholeDigits)}`));
}

/** 7,520, then 1.23万 or 12.3K. A price rounds up and a balance down, so that what looks affordable is. */
export function formatNumber(value: number, { language, scientific }: NumberStyle, rounding: 'up' | 'down'): string {
  const whole = rounding === 'up' ? Math.ceil(value) : Math.floor(value);
  if (whole < SHORTEST_ABBREVIATED) return String(whole).replace(/\B(?=\d{3}$)/, ',');

  const { digits, exponent } = significant(whole, rounding === 'up');
  const step = DIGITS_PER_UNIT[language];
  const units = translate(language, 'number.units').split(' ');
  const unit = Math.floor(exponent / step);
  if (scientific || unit > units.length) return `${withPoint(digits, 1)}e${String(exponent)}`;
  return withPoint(digits, (exponent % step) + 1) + units[unit - 1];
}
