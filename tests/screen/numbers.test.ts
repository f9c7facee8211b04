import fc from 'fast-check';
import { formatNumber } from '../../assets/scripts/components/text/numbers';

const ZH = { language: 'zh', scientific: false } as const;
const EN = { language: 'en', scientific: false } as const;

it.each([
  [0, '0', '0'],
  [999, '999', '999'],
  [7520, '7,520', '7,520'],
  [10_000, '1万', '10K'],
  [12_345, '1.23万', '12.3K'],
  [2_489_999, '248万', '2.48M'],
  [19_500_000, '1950万', '19.5M'],
  [450_000_000, '4.5亿', '450M'],
  [1.1e12, '1.1万亿', '1.1T'],
  [9.99e14, '999万亿', '999T'],
  [1e15, '1000万亿', '1e15'],
  [1e16, '1e16', '1e16'],
  [6.81e65, '6.81e65', '6.81e65'],
  [9.999e99, '9.99e99', '9.99e99'],
  [1.299e300, '1.2e300', '1.2e300'],
])('shows a balance of %d as %s and %s', (value, zh, en) => {
  expect([formatNumber(value, ZH, 'down'), formatNumber(value, EN, 'down')]).toEqual([zh, en]);
});

it.each([
  [12_300, '12.3K'],
  [12_301, '12.4K'],
  [999_001, '1M'],
  [1.201e160, '1.3e160'],
])('rounds a price of %d up to %s', (value, shown) => {
  expect(formatNumber(value, EN, 'up')).toBe(shown);
});

it('never shows a balance as more than it is, or a price as less', () => {
  const shown = (value: number, rounding: 'up' | 'down') =>
    Number(formatNumber(value, { ...EN, scientific: true }, rounding).replace(',', ''));
  fc.assert(
    fc.property(fc.maxSafeNat(), (value) => shown(value, 'down') <= value && value <= shown(value, 'up')),
    { seed: 81 },
  );
});
