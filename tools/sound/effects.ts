import { bell, droplet, drum, gong, pitchHz, whoosh, woodBlock, zither } from './instruments';
import { finish, inHall, mix, type Cue, type Track } from './track';

/** Scale steps played one after another. */
function run(steps: readonly number[], gapSeconds: number, play: (hz: number) => Track, startSeconds = 0): Cue[] {
  return steps.map((step, i) => [startSeconds + i * gapSeconds, play(pitchHz(step))]);
}

const dry = (seconds: number, peak: number, ...cues: Cue[]): Track => finish(mix(seconds, cues), peak);
const ringing = (seconds: number, peak: number, ...cues: Cue[]): Track =>
  finish(inHall(mix(seconds, cues), 0.35), peak);

/** Each takes its length in seconds, then its peak: the more often a sound plays, the shorter and quieter it is. */
export const EFFECTS = {
  tap: () => dry(0.1, 0.35, [0, woodBlock(pitchHz(7))]),
  train: () => dry(0.4, 0.4, [0, woodBlock(pitchHz(5)), 0.3], ...run([5, 8], 0.06, (hz) => zither(hz, 0.14))),
  refuse: () => dry(0.26, 0.42, [0, woodBlock(pitchHz(1))], [0.11, woodBlock(pitchHz(-1))]),
  hit: () => dry(0.13, 0.3, [0, drum(230, 0.026)], [0, woodBlock(440), 0.5], [0, whoosh(0.04, 1500, 700), 0.7]),
  crit: () =>
    dry(
      0.36,
      0.55,
      [0, drum(180, 0.06)],
      [0, woodBlock(660), 0.9],
      [0.01, bell(pitchHz(10), 0.09), 0.35],
      [0, whoosh(0.08, 2200, 900)],
    ),
  hurt: () => dry(0.18, 0.32, [0, drum(175, 0.04)], [0, whoosh(0.07, 700, 300), 1.4]),
  skill: () =>
    ringing(0.75, 0.5, [0, whoosh(0.26, 400, 2000), 1.3], ...run([3, 4, 5, 6, 8], 0.04, (hz) => zither(hz, 0.16))),
  // A skill sounds of its element, and peaks as its effect lands.
  metal: () =>
    ringing(
      1,
      0.36,
      [0.08, whoosh(0.26, 900, 2600), 0.9],
      [0.32, woodBlock(880), 0.5],
      ...run([10, 13], 0.02, (hz) => bell(hz, 0.13), 0.32),
    ),
  wood: () =>
    ringing(0.85, 0.38, [0, whoosh(0.3, 1400, 800), 0.5], ...run([0, 3, 2, 5], 0.07, woodBlock, 0.12), [
      0.33,
      zither(pitchHz(5), 0.12),
      0.7,
    ]),
  water: () => ringing(0.95, 0.34, [0, whoosh(0.6, 280, 900), 1.6], ...run([5, 8, 6, 9], 0.085, droplet, 0.28)),
  fire: () =>
    dry(
      0.85,
      0.38,
      [0, whoosh(0.7, 900, 220), 3],
      ...[0.3, 0.37, 0.41, 0.52, 0.6].map((at, i): Cue => [at, whoosh(0.014, 2600 - i * 200, 1800), 1.4]),
    ),
  earth: () =>
    dry(
      0.85,
      0.44,
      [0, whoosh(0.34, 160, 320), 1.4],
      [0.32, drum(pitchHz(-6), 0.1)],
      ...run([-4, -2, -5], 0.07, (hz) => drum(hz, 0.016), 0.44).map(([at, track]): Cue => [at, track, 0.35]),
    ),
  heal: () => ringing(0.95, 0.34, ...run([7, 8, 10], 0.11, (hz) => bell(hz, 0.2))),
  fall: () => dry(0.45, 0.42, [0, whoosh(0.26, 1300, 260), 1.1], [0.1, drum(185, 0.07)], [0.23, drum(160, 0.04), 0.35]),
  win: () =>
    ringing(
      1.7,
      0.6,
      [0, drum(140, 0.08), 0.5],
      ...run([0, 2, 3, 4], 0.09, (hz) => zither(hz, 0.25)),
      ...run([5, 8, 10], 0.025, (hz) => zither(hz, 0.5), 0.42),
      [0.44, bell(pitchHz(10), 0.35), 0.3],
    ),
  lose: () => ringing(1.8, 0.48, ...run([4, 2, 1, -1], 0.22, (hz) => zither(hz, 0.42)), [0.66, drum(110, 0.12), 0.3]),
  boss: () => ringing(2.8, 0.75, [0, gong(pitchHz(-5))], [0, drum(90, 0.12), 1.6]),
  coins: () => dry(0.42, 0.28, ...run([13, 15, 14, 16], 0.048, (hz) => bell(hz, 0.04))),
  join: () =>
    ringing(
      2,
      0.6,
      ...run([0, 1, 2, 3, 4, 5, 6, 7], 0.045, (hz) => zither(hz, 0.3)),
      ...run([8, 9, 10], 0.16, (hz) => bell(hz, 0.32), 0.45),
    ),
} satisfies Record<string, () => Track>;
