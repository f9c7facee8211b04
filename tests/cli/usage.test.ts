import { expectError, westward } from './westward';

it.each([
  ['', 'missing command; choose from play, table, sim, rehearse, trial, check, save'],
  ['save edit', "unknown save command 'edit'"],
  ['table spells --json', "unknown table 'spells'; choose from stages, east, heroes, enemies, boss-rules, items"],
  ['table training --to 5060', 'at most 5059'],
  ['sim', "required option '--hours"],
  ['sim --hours 1 --sed 2', "unknown option '--sed'"],
  ['sim --hours -1', 'a number from 0 to 10000'],
  ['sim --hours=', 'a number from 0 to 10000'],
  ['sim --hours 10001', 'a number from 0 to 10000'],
  ['sim --hours 1 --seed 0x10', 'a whole number from 0 to 4294967295'],
  ['sim --hours 1 --step 0', 'a whole number from 1'],
  ['sim --hours 100 --step 1', '--step 4 or more'],
  ['sim --hours 1 --bot clever', 'none, careless, casual, expert, active'],
])('refuses "westward %s" as bad usage', (line, cause) => {
  expectError(line, 2, cause);
});

it('prints its help on request', () => {
  expect(westward('--help')).toEqual({ status: 0, stdout: expect.stringContaining('Usage: westward'), stderr: '' });
});
