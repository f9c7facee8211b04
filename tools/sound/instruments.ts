import { mix, record, SAMPLE_RATE_HZ, type Track } from './track';

// Looking up a global for every sample is very slow inside Jest's sandbox.
const { exp, sin } = Math;

const TURN = 2 * Math.PI;
const TONIC_HZ = 293.66;
const PENTATONIC_SEMITONES = [0, 2, 4, 7, 9];

/** The pitch of a step on the pentatonic scale of D. Step 0 is D4, and five steps make an octave. */
export function pitchHz(step: number): number {
  const octave = Math.floor(step / 5);
  return TONIC_HZ * 2 ** (octave + PENTATONIC_SEMITONES[step - octave * 5] / 12);
}

/** One way in which a struck body vibrates: its frequency ratio, its gain and its share of the decay time. */
type Mode = readonly [ratio: number, gain: number, decayShare: number];

/** Sums decaying modes. `bend` lifts the pitch at first, as a hard blow does. */
function strike(hz: number, decaySeconds: number, modes: readonly Mode[], attackSeconds: number, bend = 0): Track {
  const audible = modes.filter(([ratio]) => hz * ratio < 7000);
  return record(decaySeconds * 7, (t) => {
    const phase = TURN * hz * (t + bend * 0.04 * (1 - exp(-t / 0.04)));
    const sum = audible.reduce(
      (total, [ratio, gain, decayShare]) => total + gain * sin(phase * ratio) * exp(-t / (decaySeconds * decayShare)),
      0,
    );
    return sum * (1 - exp(-t / attackSeconds));
  });
}

const WOOD_MODES: Mode[] = [
  [1, 1, 1],
  [1.58, 0.3, 0.6],
  [2.57, 0.28, 0.4],
  [4.2, 0.1, 0.25],
];
const SKIN_MODES: Mode[] = [
  [1, 1, 1],
  [1.59, 0.6, 0.6],
  [2.3, 0.45, 0.45],
  [3.6, 0.3, 0.3],
];
const BELL_MODES: Mode[] = [
  [1, 1, 1],
  [1.004, 0.35, 1],
  [2, 0.2, 0.6],
  [2.76, 0.22, 0.35],
  [5.4, 0.07, 0.15],
];
const GONG_RATIOS = [1, 1.51, 2.02, 2.05, 2.68, 3.17, 3.94, 4.42, 5.23, 6.31, 7.12, 8.6, 10.3, 12.7];

/** A string plucked a seventh of the way along: high harmonics are weak and die first. */
const STRING_MODES = Array.from({ length: 12 }, (_, i): Mode => {
  const harmonic = i + 1;
  const stiffness = 1 + 0.0002 * harmonic ** 2;
  return [harmonic * stiffness, sin((Math.PI * harmonic) / 7) / harmonic ** 1.5, harmonic ** -0.75];
});

export const woodBlock = (hz: number): Track => strike(hz, 0.024, WOOD_MODES, 0.0006);
export const drum = (hz: number, decaySeconds: number): Track => strike(hz, decaySeconds, SKIN_MODES, 0.0015, 0.6);
export const bell = (hz: number, decaySeconds: number): Track => strike(hz, decaySeconds, BELL_MODES, 0.002);
export const zither = (hz: number, decaySeconds: number): Track => strike(hz, decaySeconds, STRING_MODES, 0.002, 0.008);
/** Its pitch rises, as a drop's does. */
export const droplet = (hz: number): Track => strike(hz, 0.03, [[1, 1, 1]], 0.003, -0.55);

/** The higher modes of a gong swell after the blow, and then fade first. */
export function gong(hz: number): Track {
  const modes = GONG_RATIOS.map(
    (ratio, i) => [0, strike(hz, 1, [[ratio, 1, 1 - i * 0.045]], 0.004 + i * 0.012, 0.08), 1 / (1 + i * 0.25)] as const,
  );
  return mix(7, modes);
}

/** Air: noise through a resonant band that slides between two pitches, swelling and dying away. */
export function whoosh(lengthSeconds: number, fromHz: number, toHz: number): Track {
  let seed = 20_011;
  let low = 0;
  let band = 0;
  let softened = 0;
  return record(lengthSeconds, (t) => {
    const share = t / lengthSeconds;
    const tuning = (TURN * fromHz * (toHz / fromHz) ** share) / SAMPLE_RATE_HZ;
    // Seeded, so that the committed files change only when a recipe does.
    seed = (seed * 16_807) % 2_147_483_647;
    low += tuning * band;
    band += tuning * (seed / 2 ** 30 - 1 - low - 0.5 * band);
    softened += 0.4 * (band - softened);
    return softened * sin(Math.PI * share) ** 2;
  });
}
