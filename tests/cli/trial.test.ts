import { checkTrialCode } from '../../assets/scripts/rules';
import { expectError, json } from './westward';

it("gives the expert's code for a date, and checks it by playing it again", () => {
  const { date, code, score } = json('trial --date 2028-02-29');
  const { trial } = checkTrialCode(code).attempt;
  expect([date, trial.day, score > 1500]).toEqual(['2028-02-29', 21_243, true]);
  expect(json(`trial --check “${code.toLowerCase()}”`)).toEqual({ date, score });
  expectError(`trial --check ${code.slice(0, -9)}`, 1, 'the code is cut off');
});

it.each([
  ['--date 2030-02-29', 'a date of the calendar, written YYYY-MM-DD'],
  ['--date 2030-01-01 --check X', 'cannot be used with'],
  ['', "give '--date YYYY-MM-DD' or '--check CODE'"],
])('refuses "trial %s" as bad usage', (options, cause) => {
  expectError(`trial ${options}`, 2, cause);
});
