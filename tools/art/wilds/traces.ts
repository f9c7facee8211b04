// What lies on a land's ground: the signs of a rare beast, and a dropped bundle.
import type { RareId } from '../../../assets/scripts/data/wilds/haunts';
import {
  at,
  BRIGHT,
  centred,
  dot,
  flat,
  form,
  glint,
  group,
  limb,
  line,
  oval,
  RED,
  rule,
  times,
  WHITE,
  WOOD,
  type Picture,
} from '../brush';

const feather = (colour: string): string =>
  form('M-30 0C-14 -14 18 -12 32 0C18 12 -14 12 -30 0Z', colour, 1.8, dot(16, 0, 5, BRIGHT)) + rule('M-38 0H10', 1.6);

const print = (): string =>
  dot(0, 0, 12, '#f06c24', 0.55) +
  flat(oval(0, 2, 6, 5), '#1c1414') +
  times(3, (i) => dot(i * 6 - 6, i === 1 ? -8 : -6, 2.4, '#1c1414'));

const SIGNS: Record<RareId, () => string> = {
  brocade_pheasant: () => at(-14, -4, feather('#2c9c88'), 0.85, -24) + at(14, 8, feather('#d84830'), 0.85, 16),
  dream_tapir: () =>
    form(
      'M-34 -14Q0 -22 20 -16Q14 -8 22 -6Q20 2 32 0L34 16Q0 22 -34 16Q-28 0 -34 -14Z',
      '#b8a0dc',
      2.2,
      rule('M-22 -20V22', 7, RED),
    ) + times(3, (i) => dot(34 + (i % 2) * 8, -16 + i * 5, 3, WHITE)),
  fire_rat: () => group(times(4, (i) => at(i * 22 - 33, i % 2 ? -9 : 9, print(), 1, 80))),
  ice_silkworm: () =>
    times(4, (i) => line(`M-42 ${i * 8 - 14}Q0 ${20 - i * 12} 42 ${10 - i * 6}`, 3, '#4c7cb8')) +
    at(
      0,
      0,
      form(oval(0, 0, 19, 12), '#e4f4fc', 2, rule('M-10 -12q6 12 0 24M2 -12q6 12 0 24', 1.2, '#5488b8')),
      1,
      -18,
    ),
};

const bundle = (): string =>
  group(
    limb('M-38 22L36 -26', 4, 4, WOOD),
    form(
      'M0 -12C-34 -8 -34 32 0 32S34 -8 0 -12Z',
      '#35629a',
      2.6,
      times(6, (i) => dot((i % 3) * 15 - 17 + (i > 2 ? 6 : 0), i > 2 ? 20 : 6, 3, WHITE)),
    ),
    form('M0 -10L-18 -28L-6 -30L0 -18L8 -31L19 -26Z', '#35629a', 2.2),
    rule('M-8 -11H8', 5, RED),
  );

export const TRACES: Picture[] = [
  ...Object.entries(SIGNS).map(([id, draw]) =>
    centred(`trace_${id}`, 104, () => draw() + glint(-34, -18, 9, BRIGHT), 60),
  ),
  centred('bundle', 84, bundle, 72),
];
