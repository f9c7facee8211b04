import { at, cloud, flip, group, line, times, wash, WHITE, type Picture } from '../brush';

const NIGHT = '#1e1c34';

/** The top is plain, since the banner and the foe's rule are written on it. */
const clouds = (): string =>
  group(
    times(6, (i) => at(i * 180 + 40, 222 + (i % 2) * 14, cloud('#3c3a5e', '#7a78a4'), 1.3)),
    wash('M0 0H960V226H0Z', [0, '#12101f'], [0.7, NIGHT]),
    times(6, (i) => at(i * 190 - 20, 190 + (i % 2) * 6, flip(cloud(NIGHT, '#2a2848')), 1.6)),
  );

const FORKS = [
  'M120 6L84 84L122 104L70 196L104 212L62 314',
  'M122 104L160 156L142 176L178 236',
  'M84 84L40 126L52 146L22 186',
];

const lightning = (): string =>
  group(
    FORKS.map((fork, i) => line(fork, i ? 12 : 22, '#a8b8ff', 0.45)),
    FORKS.map((fork, i) => line(fork, i ? 4 : 9, WHITE)),
  );

export const SKY_PICTURES: Picture[] = [
  { name: 'clouds', width: 960, height: 280, draw: clouds },
  { name: 'lightning', width: 200, height: 320, draw: lightning },
];
