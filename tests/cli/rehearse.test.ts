import { join } from 'node:path';
import { rehearse } from '../../assets/scripts/rules';
import { keptGame } from '../rules/save/keptSaves';
import { expectError, json } from './westward';

const SAVE = join(__dirname, '../rules/save/kept/format-2.txt');

it('prints what the rules rehearse for a save', () => {
  expect(json(`rehearse ${SAVE} --stage 50 --party nezha,wukong --level 60 --trials 12`)).toEqual(
    rehearse(keptGame('format-2'), { stage: 50, party: ['nezha', 'wukong'], level: 60, trials: 12 }),
  );
});

it.each([
  ['--stage 2071', 'a whole number from 1 to 2070'],
  ['--stage 1 --trials 10001', 'a whole number from 1 to 10000'],
  ['--stage 1 --party nezha,sauron', "Unknown hero 'sauron'"],
])('refuses %s as bad usage', (options, cause) => {
  expectError(`rehearse ${SAVE} ${options}`, 2, cause);
});
