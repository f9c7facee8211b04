// Whole games, each with the state that it must reach. A change that is not meant to alter play leaves these as they are.
import { newGame, stateHash } from '../../assets/scripts/rules';
import { runBot } from '../../tools/bots';
import { keptGame } from './save/keptSaves';
import { HOUR } from './scenario';

it.each([
  { bot: 'none', seed: 3, hours: 2, hash: 'fbb83c34' },
  { bot: 'active', seed: 2, hours: 2.2, hash: '830bf78d' },
  { bot: 'casual', seed: 1, hours: 41, hash: '4742966f' },
] as const)('plays $hours hours of the $bot bot from seed $seed to the same state', ({ bot, seed, hours, hash }) => {
  const game = newGame(seed);
  runBot(game, bot, Math.round(hours * HOUR));
  expect(stateHash(game.state)).toBe(hash);
});

it.each([
  { save: 'format-2-story-battle', hash: '2a39a384' },
  { save: 'format-2-trip', hash: '0c850f3e' },
  { save: 'format-2-stage-810', hash: '1e7f9f89' },
])('plays nine hours on from $save to the same state', ({ save, hash }) => {
  const game = keptGame(save);
  runBot(game, 'casual', 9 * HOUR);
  expect(stateHash(game.state)).toBe(hash);
});
