import { advance, rehearse, stateHash, type RehearsalRequest } from '../../../assets/scripts/rules';
import { keptGame } from '../save/keptSaves';
import { gameAt } from '../scenario';

it('changes no state, whoever is rehearsed and wherever', () => {
  const game = keptGame('format-2');
  advance(game, 2500);
  const before = stateHash(game.state);
  rehearse(game, { stage: game.state.road.stage, trials: 20 });
  rehearse(game, { stage: 810, party: ['nezha', 'bajie', 'wukong'], level: 900, trials: 20 });
  expect(stateHash(game.state)).toBe(before);
});

it("cannot foretell the real dice: the game's luck makes no difference to it, and its own seed does", () => {
  const report = (gameSeed: number, seed: number) =>
    rehearse(gameAt({ stage: 3, party: { wukong: 3 }, seed: gameSeed }), { stage: 3, trials: 30, seed });
  expect(report(1, 1)).toEqual(report(2, 1));
  expect(new Set([1, 2, 3].map((seed) => report(1, seed).meanMs)).size).toBe(3);
});

it('takes heroes who have not joined, with no leader, at any level', () => {
  const game = gameAt();
  const request = { stage: 30, party: ['nezha'], trials: 10 } as const;
  expect(rehearse(game, { ...request, level: 1 })).toEqual({
    trials: 10,
    wins: 0,
    meanMs: 0,
    heroes: [{ id: 'nezha', damagePercent: 100, falls: 10 }],
  });
  expect(rehearse(game, { ...request, level: 150 })).toMatchObject({ wins: 10, heroes: [{ falls: 0 }] });
});

it.each<[object, string]>([
  [{ stage: 0 }, 'stage must be a whole number from 1 to 2070, not 0'],
  [{ stage: 2071 }, 'stage must be a whole number from 1 to 2070, not 2071'],
  [{ stage: '7' }, "stage must be a whole number from 1 to 2070, not '7'"],
  [{ stage: undefined }, 'stage must be a whole number from 1 to 2070, not undefined'],
  [{ level: 1.5 }, 'level must be a whole number from 1 to'],
  [{ level: NaN }, 'level must be a whole number from 1 to'],
  [{ trials: 0 }, 'trials must be a whole number from 1 to 10000, not 0'],
  [{ trials: Infinity }, 'trials must be a whole number from 1 to 10000, not Infinity'],
  [{ seed: -1 }, 'seed must be a whole number from 0 to 4294967295, not -1'],
  [{ party: [] }, 'party must list from 1 to 5 heroes'],
  [{ party: 'nezha' }, 'party must list from 1 to 5 heroes'],
  [{ party: ['wukong', 'bajie', 'nezha', 'tang_monk', 'earth_god', 'hunter_liu'] }, 'party must list from 1 to 5'],
  [{ party: ['wukong', 'constructor'] }, "unknown hero 'constructor'"],
  [{ party: ['nezha', 'wukong', 'nezha'] }, "hero 'nezha' is in the party twice"],
])('refuses %j', (request, message) => {
  expect(() => rehearse(gameAt(), { stage: 1, ...request } as RehearsalRequest)).toThrow(message);
});
