import {
  at,
  box,
  BRIGHT,
  filter,
  flat,
  GOLD,
  group,
  INK,
  line,
  mix,
  plaque,
  random,
  RED,
  rule,
  times,
  wash,
  WHITE,
  WOOD,
  type Picture,
} from '../brush';
import { sliced } from './sliced';

const GILT = '#f6dc98';
const LIP = 4;

function button(name: string, colour: string, innerLine: string): Picture {
  const face = plaque(1.5, 1.5, 85, 85 - LIP);
  return sliced(name, 88, 88, [22, 22, 26], () =>
    group(
      flat(plaque(1, 1 + LIP, 86, 87 - LIP), mix(colour, INK, 0.66)),
      wash(face, [0, mix(colour, WHITE, 0.1)], [1, mix(colour, INK, 0.16)]),
      rule(face, 2.4, mix(colour, INK, 0.7)),
      rule(plaque(6.5, 6.5, 75, 75 - LIP, 8), 1.3, innerLine, 0.85),
    ),
  );
}

function card(name: string, paper: string, edge: (outline: string) => string): Picture {
  const outline = plaque(2.5, 2.5, 67, 65);
  return sliced(
    name,
    72,
    72,
    [24, 24, 26],
    () => flat(plaque(2, 5, 68, 67), WOOD, 0.22) + flat(outline, paper) + edge(outline),
  );
}

function popup(): string {
  const fret = rule('M0 26V0H26M7 20V7H20V15H14', 2, GOLD);
  return group(
    flat(plaque(2, 8, 188, 184, 18), INK, 0.4),
    flat(plaque(2, 2, 188, 184, 18), '#4a241c'),
    rule(plaque(2, 2, 188, 184, 18), 3),
    rule(plaque(7, 7, 178, 174, 17), 1.6, BRIGHT),
    flat(plaque(13, 13, 166, 162, 16), '#f7eed8'),
    rule(plaque(13, 13, 166, 162, 16), 2.4, '#2c1812'),
    rule(plaque(19, 19, 154, 150, 15), 1.4, GOLD),
    [
      [33, 33],
      [159, 33],
      [159, 155],
      [33, 155],
    ].map(([x, y], i) => at(x, y, fret, 0.7, i * 90)),
  );
}

function toast(name: string, colour: string, edge: string, ornament: string): Picture {
  const outline = plaque(2, 2, 92, 68, 12);
  return sliced(name, 96, 72, [24, 28, 24], () =>
    group(
      wash(outline, [0, colour], [1, mix(colour, INK, 0.4)]),
      rule(outline, 4),
      rule(outline, 1.8, edge),
      rule(ornament, 1.3, edge, 0.75),
    ),
  );
}

/** Fibres keep clear of the edges, so that tiles meet without a seam. */
const paper = (): string =>
  group(
    flat(box(0, 0, 256, 256), '#ebddbe'),
    times(70, (i) =>
      line(
        `M${random(16, 240)} ${random(12, 244)}q${random(-8, 8)} ${random(-6, 6)} ${random(-14, 14)} ${random(-10, 10)}`,
        1.1,
        i % 2 ? WHITE : WOOD,
        i % 2 ? 0.45 : 0.1,
      ),
    ),
    filter('grain', flat(box(0, 0, 256, 256), INK)),
  );

export const FRAMES: Picture[] = [
  button('button_red', RED, GILT),
  button('button_jade', '#37745e', GILT),
  button('button_paper', '#f0dfb2', GOLD),
  button('button_disabled', '#d9d1be', '#f4eedd'),
  card('card', '#fbf4e2', (outline) => rule(outline, 1.6, '#9c8358')),
  card(
    'card_chosen',
    '#fff6d8',
    (outline) => rule(outline, 5, '#8a5a1c') + rule(outline, 3, BRIGHT) + rule(plaque(8, 8, 56, 54, 8), 1.2, GOLD),
  ),
  card('card_locked', '#e0d6bf', (outline) => rule(outline, 1.6, '#ab9f86')),
  sliced('popup', 192, 192, [60, 60, 64], popup),
  sliced(
    'purse',
    48,
    40,
    [14, 14, 14],
    () => flat(plaque(1, 1, 46, 38), '#15120f') + rule(plaque(1, 1, 46, 38), 1.5, '#8a6c38'),
  ),
  sliced('tag', 30, 30, [8, 8, 8], () => flat(plaque(0, 0, 30, 30, 5), '#ffffff')),
  sliced('name_plate', 56, 42, [17, 18, 17], () =>
    group(
      wash(plaque(1.5, 1.5, 53, 39, 9), [0, '#6e2c26'], [1, '#4a1c1a']),
      rule(plaque(1.5, 1.5, 53, 39, 9), 2.4),
      rule(plaque(5.5, 5.5, 45, 31, 7), 1.2, GILT, 0.8),
    ),
  ),
  toast('toast_info', '#33424e', '#a9c0cc', 'M9 20V52M87 20V52'),
  toast('toast_success', '#265442', '#9fd6ae', plaque(7, 7, 82, 58, 10)),
  toast(
    'toast_warning',
    '#7a241e',
    '#f4a48a',
    'M8 19l6 -6M9 24L19 14V8M88 19l-6 -6M87 24L77 14V8M8 53l6 6M9 48L19 58V64M88 53l-6 6M87 48L77 58V64',
  ),
  toast('toast_reward', '#553814', BRIGHT, plaque(6, 6, 84, 60, 11) + plaque(10, 10, 76, 52, 10)),
  sliced('solid', 8, 8, [2, 2, 2], () => flat(box(0, 0, 8, 8), '#ffffff')),
  { name: 'paper', width: 256, height: 256, draw: paper },
];
