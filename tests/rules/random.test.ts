import { newGame } from '../../assets/scripts/rules';
import { FairDice } from '../../assets/scripts/rules/core/dice';
import { draw } from '../../assets/scripts/rules/core/random';

it.each([0, 1, 0x7fff_ffff, 0x8000_0000, 0xffff_ffff])('draws from stream %i what dice of that seed show', (seed) => {
  const game = newGame(seed);
  const dice = new FairDice(seed);
  for (let count = 0; count < 8; count++) {
    expect(draw(game, 'combat')).toBe(dice.roll());
    expect(game.state.random.combat).toBe(dice.seed >>> 0);
  }
});

it('starts each stream at a place of its own', () => {
  const starts = Object.values(newGame(5).state.random);
  expect(new Set(starts).size).toBe(starts.length);
});
