import { draw, newStreams, seedOfDice, streamOfDice, throwDice } from '../../assets/scripts/rules/random';

it.each([0, 1, 0x7fff_ffff, 0x8000_0000, 0xffff_ffff])('throws as dice what stream %i would draw', (seed) => {
  const streams = newStreams(seed);
  const dice = { seed: seedOfDice(streams.combat) };
  for (let count = 0; count < 8; count++) {
    expect(throwDice(dice)).toBe(draw(streams, 'combat'));
    expect(streamOfDice(dice)).toBe(streams.combat);
  }
});
