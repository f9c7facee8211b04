// The night outside the inn, where heroes answer the lantern.
import {
  at,
  BRIGHT,
  centred,
  clip,
  cloud,
  dot,
  fade,
  filter,
  flat,
  form,
  glint,
  group,
  INK,
  limb,
  oval,
  plaque,
  random,
  rule,
  star,
  times,
  wash,
  WHITE,
  type Picture,
} from '../brush';

const roof = (): string =>
  flat('M-40 0H40V70H-40Z', '#191a2c') +
  flat('M-68 -8Q-40 -6 -28 -30H28Q40 -6 68 -8Q60 6 44 6H-44Q-60 6 -68 -8Z', '#121322') +
  [-26, 8]
    .map((x) => flat(`M${x} 16h18v22h-18Z`, '#f2b85a', 0.8) + rule(`M${x + 9} 16v22M${x} 27h18`, 1.6, '#191a2c'))
    .join('');

function night(): string {
  const frame = plaque(-300, -226, 600, 452, 16);
  return group(
    wash(frame, [0, '#171c3a'], [0.7, '#3d3158'], [1, '#6a3d4a']),
    clip(
      frame,
      group(
        times(60, () => dot(random(-300, 300), random(-226, 60), random(0.6, 1.8), WHITE, random(0.3, 0.8))),
        dot(226, -158, 44, '#fdf3c8', 0.12),
        dot(226, -158, 30, '#fdf3c8', 0.85),
        fade(0.3, at(200, -128, cloud(), 0.9) + at(-210, -90, cloud(), 1.1)),
        flat('M-300 110Q-240 20 -190 70Q-140 10 -70 100Q0 60 70 104Q150 10 200 66Q250 30 300 96V226H-300Z', '#2b2848'),
        at(-240, 62, roof()),
        at(244, 70, roof(), 0.85),
        flat('M-300 112Q0 96 300 112V226H-300Z', '#14142a'),
      ),
    ),
    rule(frame, 6),
    rule(frame, 2.6, BRIGHT),
  );
}

const lantern = (): string =>
  group(
    filter(
      'soft',
      times(6, (i) => dot(0, -10, 150 - i * 10, '#ffb45a', 0.07)),
    ),
    rule('M0 -190V-90', 4, BRIGHT),
    times(7, (i) => limb(`M${-9 + i * 3} 96L${-15 + i * 5} 156`, 3, 2, '#e2472b')),
    limb('M0 70V98', 5, 9, BRIGHT),
    form(
      oval(0, -10, 100, 80),
      '#d8442e',
      4,
      filter(
        'soft',
        times(4, (i) => dot(0, -10, 66 - i * 12, '#ffd27a', 0.25)),
      ) + times(3, (i) => rule(oval(0, -10, 26 + i * 28, 80), 2, '#8a2418', 0.7)),
    ),
    [-98, 62].map((y) => form(`M-38 ${y}h76v16h-76Z`, BRIGHT, 3, rule(`M-38 ${y + 8}h76`, 2, INK, 0.4))),
    at(4, -8, cloud('#fbe9a8', '#8a2418'), 0.9),
    glint(-122, -70, 12, '#fbe9a8'),
    glint(120, 44, 9, '#fbe9a8'),
  );

/** White, to be tinted with a rarity. */
const rays = (): string =>
  times(4, (i) =>
    flat(
      star(14, 48 - i * 2, () => 88 - i * 7),
      WHITE,
      0.3,
    ),
  );

export const LANTERN_PICTURES: Picture[] = [
  centred('night', 608, night, 460),
  centred('lantern', 320, lantern, 380),
  centred('rays', 180, rays),
];
