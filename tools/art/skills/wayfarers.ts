import {
  at,
  ball,
  BRIGHT,
  dot,
  form,
  glint,
  INK,
  limb,
  line,
  oval,
  RED,
  rule,
  STEEL,
  times,
  WHITE,
  WOOD,
  group,
  type Picture,
} from '../brush';
import { medallion } from './medallion';

const axeInLog = (): string =>
  group(
    form('M-20 10H-3L-1 36H-20Z', '#c98f52', 2, rule('M-14 14v20M-8 16v18', 1.4, WOOD)),
    form('M5 10H21V36H2Z', '#c98f52', 2, rule('M11 15v20M16 13v20', 1.4, WOOD)),
    limb('M-8 -16L34 -24', 5, 5, '#e0b878'),
    form('M-8 -25L5 -27Q6 -10 16 2Q2 14 -14 7Q-6 -8 -8 -25Z', STEEL, 2.2, line('M-12 3Q2 8 13 0', 3, WHITE)),
  );

const hotBowl = (): string =>
  group(
    times(3, (i) => line(`M${-11 + i * 11} -10q-6 -5 0 -9t0 -9`, 3.4, WHITE)),
    form('M-19 3Q-16 -9 0 -9Q16 -9 19 3Z', '#fbe9a8', 1.8),
    form('M-24 2H24Q22 18 9 21V25H-9V21Q-22 18 -24 2Z', WHITE, 2.2, rule('M-24 9H24', 3.4, '#35629a')),
  );

const warBanner = (): string =>
  group(
    form('M-12 -23Q8 -22 28 -8Q10 -2 -12 10Z', '#fbd96b', 2.2, dot(0, -8, 6.5, RED)),
    limb('M-13 -22V34', 4, 4, '#e0b878'),
    ball(-13, -24, 4, RED, 1.6),
    line('M4 16l14 4', 3, WHITE),
    line('M12 8l14 0', 3, WHITE),
  );

const shell = (): string =>
  group(
    form(
      oval(0, 0, 22, 25),
      '#8fbf6a',
      2.4,
      rule(
        'M0 -13L11 -6V6L0 13L-11 6V-6ZM0 -13V-25M0 13V25M11 -6L22 -12M11 6L22 12M-11 -6L-22 -12M-11 6L-22 12',
        2.4,
        '#2f5230',
      ),
    ),
    glint(14, -17, 7, WHITE),
  );

const brokenShield = (): string =>
  group(
    form('M-4 -20L-8 -6L-2 2L-7 22Q-26 12 -24 -15Z', BRIGHT, 2),
    form('M5 -20L25 -15Q27 12 5 23L9 3L3 -6Z', BRIGHT, 2),
    limb('M-24 26L24 -26', 7, 7, '#5b6468'),
    line('M-18 18L20 -23', 2, WHITE),
  );

const pearl = (): string =>
  group(
    dot(0, -5, 23, WHITE, 0.3),
    form(
      'M-26 8Q-18 6 -13 11Q-6 6 0 12Q6 6 13 11Q18 6 26 8Q18 27 0 27Q-18 27 -26 8Z',
      '#f4a6a4',
      2,
      rule('M0 27V12M0 27L-13 11M0 27L13 11', 1.4, RED),
    ),
    ball(0, -4, 14, WHITE, 2),
    glint(13, -17, 8, WHITE),
  );

const thunderbolt = (): string =>
  group(rule(oval(0, 0, 22), 2.4, '#c9b8f0', 0.7), form('M2 -28H15L5 -7H18L-10 29L-3 3H-16Z', '#fbd96b', 2.2));

const windBag = (): string =>
  group(
    form('M-4 0Q-28 -8 -27 12Q-22 28 -6 24Q4 18 2 6L10 2L0 -8Z', '#e0b878', 2.2),
    limb('M-6 -1L3 7', 2.6, 2.6, RED),
    line('M2 -10Q0 -24 12 -24Q20 -20 12 -15', 4, WHITE),
    line('M9 -4Q18 -12 29 -10', 4, WHITE),
    line('M10 7Q26 2 25 13Q20 18 17 12', 4, WHITE),
    dot(-8, -18, 1.8, BRIGHT),
    dot(22, -2, 1.8, BRIGHT),
    at(-15, 12, rule('M-4 -3h8v7h-8Z', 1.4, INK)),
  );

export const WAYFARER_SKILLS: Picture[] = [
  medallion('woodcutter', '#4f6a48', axeInLog),
  medallion('gao_cuilan', '#b8503a', hotBowl),
  medallion('monkey_marshal', '#8a4a26', warBanner),
  medallion('turtle_minister', '#24566e', shell),
  medallion('muzha', '#3f7d67', brokenShield),
  medallion('dragon_girl', '#2f86a6', pearl),
  medallion('thunder_lord', '#4a3a80', thunderbolt),
  medallion('wind_granny', '#5a8a86', windBag),
];
