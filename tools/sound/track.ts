export const SAMPLE_RATE_HZ = 32_000;

/** Mono samples between -1 and 1. */
export type Track = Float32Array;

/** A track, when it starts and how loud it is in a mix. */
export type Cue = readonly [startSeconds: number, track: Track, gain?: number];

const toSamples = (seconds: number): number => Math.round(seconds * SAMPLE_RATE_HZ);

/** Samples a wave that is a function of time. */
export function record(lengthSeconds: number, wave: (seconds: number) => number): Track {
  return Float32Array.from({ length: toSamples(lengthSeconds) }, (_, i) => wave(i / SAMPLE_RATE_HZ));
}

/** Adds cues together, cutting off whatever outlasts the mix. */
export function mix(lengthSeconds: number, cues: readonly Cue[]): Track {
  const sum = new Float32Array(toSamples(lengthSeconds));
  for (const [startSeconds, track, gain = 1] of cues) {
    const start = toSamples(startSeconds);
    track.subarray(0, sum.length - start).forEach((sample, i) => (sum[start + i] += sample * gain));
  }
  return sum;
}

/** Lengths that share no factor, so that the echoes blur into a room instead of ringing. */
const ECHO_SECONDS = [0.0431, 0.0593, 0.0719, 0.0887, 0.1061, 0.1277];
const ROOM_DECAY_SECONDS = 0.3;

/** Plays a track in a wooden hall, whose echoes lose their highs. */
export function inHall(track: Track, wetShare: number): Track {
  const result = track.slice();
  for (const seconds of ECHO_SECONDS) {
    const ring = new Float32Array(toSamples(seconds));
    const feedback = Math.exp(-seconds / ROOM_DECAY_SECONDS);
    let dulled = 0;
    track.forEach((sample, i) => {
      dulled += 0.45 * (ring[i % ring.length] - dulled);
      ring[i % ring.length] = (sample + dulled) * feedback;
      result[i] += (dulled * wetShare) / Math.sqrt(ECHO_SECONDS.length);
    });
  }
  return result;
}

/** Fades the last stretch out, so that the end cannot click, and scales the loudest sample to `peak`. */
export function finish(track: Track, peak: number): Track {
  const fadeSamples = Math.min(track.length * 0.3, toSamples(1.5));
  const faded = track.map((sample, i) => sample * Math.min(1, (track.length - 1 - i) / fadeSamples) ** 2);
  const loudest = faded.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return faded.map((sample) => (sample * peak) / loudest);
}
