import { calibrate } from '../../../tools/balance/calibration';

// A sample small enough to be quick leaves a fifth to luck, so this checks the two halves. `npm run balance` has the rest.
it('foretells how often real fights on the road are won, and how long they take', () => {
  const { fights, fifths, timeErrorPercent } = calibrate(20, 1, 50);
  const errorOf = (some: typeof fifths) =>
    some.reduce(
      (sum, { fights, realPercent, rehearsedPercent }) => sum + fights * (realPercent - rehearsedPercent),
      0,
    ) / some.reduce((sum, { fights }) => sum + fights, 0);
  expect(fights).toBeGreaterThan(300);
  expect(Math.abs(errorOf(fifths.slice(0, 2)))).toBeLessThan(10);
  expect(Math.abs(errorOf(fifths.slice(2)))).toBeLessThan(10);
  expect(timeErrorPercent).toBeLessThan(10);
});
