import { EFFECTS } from '../../tools/sound/effects';
import { pitchHz } from '../../tools/sound/instruments';

const loudest = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

it('tunes the scale to D, E, F sharp, A and B in every octave', () => {
  expect([-2, 0, 1, 2, 3, 4, 5].map((step) => Math.round(pitchHz(step)))).toEqual([220, 294, 330, 370, 440, 494, 587]);
});

it.each(Object.entries(EFFECTS))('%s is audible, leaves headroom, and starts and ends without a click', (_, play) => {
  const track = play();
  expect(loudest(track)).toBeGreaterThan(0.2);
  expect(loudest(track)).toBeLessThan(0.8);
  expect(Math.abs(track[0])).toBeLessThan(0.001);
  expect(loudest(track.subarray(-32))).toBeLessThan(0.001);
});
