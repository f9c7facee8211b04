import { bell, pitchHz, woodBlock, zither } from './instruments';
import { finish, inHall, mix, type Cue, type Track } from './track';

const BEAT_SECONDS = 0.75;
const BEATS_PER_BAR = 4;

interface Bar {
  /** The scale step that the left hand starts from. */
  readonly root: number;
  /** A scale step for each half beat, or a dot to let the last one ring. */
  readonly tune: string;
}

/** Three phrases: a question, a climb, and the way home. */
const BARS: readonly Bar[] = [
  { root: -5, tune: '2 . 3 4 5 . 4 3' },
  { root: -6, tune: '4 . . 2 3 . . .' },
  { root: -5, tune: '2 . 3 4 3 2 0 .' },
  { root: -7, tune: '1 . . 2 1 . . .' },
  { root: -6, tune: '4 . 5 6 7 . 6 5' },
  { root: -5, tune: '8 . 7 6 5 . . .' },
  { root: -4, tune: '6 . 5 4 3 . 4 5' },
  { root: -7, tune: '3 . . . . . 2 3' },
  { root: -6, tune: '4 . 5 4 3 . 2 .' },
  { root: -5, tune: '3 . 2 1 0 . -1 .' },
  { root: -7, tune: '-2 . 1 2 1 . -1 .' },
  { root: -5, tune: '0 . . . . . . .' },
];

function playBar({ root, tune }: Bar, index: number): Cue[] {
  const onBeat = (beat: number): number => (index * BEATS_PER_BAR + beat) * BEAT_SECONDS;
  const melody = tune
    .split(' ')
    .flatMap((step, i): Cue[] =>
      step === '.' ? [] : [[onBeat(i / 2) + 0.012, zither(pitchHz(Number(step)), 0.8), i % 2 ? 0.7 : 1]],
    );
  const bass: Cue = [onBeat(0), zither(pitchHz(root), 1), 0.6];
  const chime: Cue[] = index % 4 === 3 ? [[onBeat(1), bell(pitchHz(root + 15), 0.5), 0.07]] : [];
  const walk: Cue[] = [
    [onBeat(1), zither(pitchHz(root + 3), 0.7), 0.3],
    [onBeat(2), zither(pitchHz(root + 5), 0.7), 0.32],
    [onBeat(3), woodBlock(pitchHz(5)), 0.05],
  ];
  // An MP3 gains a little silence at both ends, so the last bar dies away and the seam falls in a rest.
  const isLast = index === BARS.length - 1;
  return [...melody, bass, ...chime, ...(isLast ? [] : walk)];
}

export function music(): Track {
  const lengthSeconds = BARS.length * BEATS_PER_BAR * BEAT_SECONDS;
  return finish(inHall(mix(lengthSeconds, BARS.flatMap(playBar)), 0.4), 0.28);
}
