import {
  at,
  ball,
  BRIGHT,
  dot,
  flame,
  flat,
  form,
  glint,
  group,
  line,
  mix,
  oval,
  PAPER,
  RED,
  rule,
  times,
  WHITE,
} from '../brush';
import type { Subject } from './subject';

/** Each region's colour, and the mark on its core and its seal: path data about 28 across. */
const EMBLEMS = {
  tang_frontier: ['#d8a830', 'M-13 -5H5A5 5 0 1 0 0 -10M-13 2H9A5 5 0 1 1 4 8M-9 9H-2'],
  flowing_sands: ['#b8804c', 'M-10 -12H10L-10 12H10Z'],
  lotus_caves: ['#d8649c', 'M0 11Q-10 0 0 -13Q10 0 0 11Q-14 10 -14 -4M0 11Q14 10 14 -4'],
  heaven_river: ['#3890c8', 'M-13 -8q6 -6 13 0t13 0M-13 0q6 -6 13 0t13 0M-13 8q6 -6 13 0t13 0'],
  flaming_mountain: ['#e04824', 'M0 13C-14 11 -11 -2 -6 -5L-4 0Q-4 -9 2 -14C2 -5 18 9 0 13Z'],
  thorn_ridge: ['#58983c', 'M-9 13Q2 2 5 -14M-3 6L-12 1M1 -1L12 1M3 -6L-5 -11'],
  lion_camel: ['#4858a8', 'M-5 -12Q-11 -1 -11 10M3 -13Q-3 0 -3 13M11 -10Q6 1 6 12'],
  bottomless_cave: ['#68407c', 'M0 0a3 3 0 0 1 5 3a6 6 0 0 1 -11 -1a9 9 0 0 1 18 -5M-12 3a13 13 0 0 0 18 9'],
  vulture_peak: ['#e89c20', 'M-14 11L-5 -5L0 3L6 -12L14 11Z'],
} as const;

type Emblem = readonly [colour: string, mark: string];

/** The number of its flames is its own too. */
function core([colour, mark]: Emblem, flames: number): Subject {
  return () =>
    group(
      times(flames, (i) => at(0, 0, at(0, -18, flame(mix(colour, WHITE, 0.45)), 0.34, 20), 1, (i * 360) / flames)),
      ball(0, 0, 24, colour, 2.6),
      at(0, 0, rule(mark, 2.8, WHITE), 1.2),
    );
}

/** A seal's impression, on a slip of its own cut. */
function pass([colour, mark]: Emblem, slip: string): Subject {
  return () =>
    group(
      line('M0 20Q4 32 18 33', 6, RED),
      form(slip, PAPER, 2.4),
      at(0, 0, flat(slip, colour), 0.8),
      at(0, 0, rule(mark, 3, WHITE), 1.15),
    );
}

export const TOKEN_SUBJECTS = {
  core_tang_frontier: core(EMBLEMS.tang_frontier, 3),
  core_flowing_sands: core(EMBLEMS.flowing_sands, 4),
  core_lotus_caves: core(EMBLEMS.lotus_caves, 8),
  core_heaven_river: core(EMBLEMS.heaven_river, 5),
  core_flaming_mountain: core(EMBLEMS.flaming_mountain, 11),
  core_thorn_ridge: core(EMBLEMS.thorn_ridge, 6),
  core_lion_camel: core(EMBLEMS.lion_camel, 7),
  core_bottomless_cave: core(EMBLEMS.bottomless_cave, 9),
  core_vulture_peak: core(EMBLEMS.vulture_peak, 13),

  pass_flowing_sands: pass(EMBLEMS.flowing_sands, 'M-23 -31H23V29H-23Z'),
  pass_lotus_caves: pass(EMBLEMS.lotus_caves, 'M0 -33C10 -22 32 -22 31 2C30 32 -30 32 -31 2C-32 -22 -10 -22 0 -33Z'),
  pass_heaven_river: pass(EMBLEMS.heaven_river, 'M-33 -22Q0 -32 33 -22V22Q0 32 -33 22Z'),
  pass_flaming_mountain: pass(EMBLEMS.flaming_mountain, 'M0 -35L34 0L0 35L-34 0Z'),
  pass_thorn_ridge: pass(EMBLEMS.thorn_ridge, 'M-16 -29H16L33 0L16 29H-16L-33 0Z'),
  pass_lion_camel: pass(EMBLEMS.lion_camel, 'M-28 -27H28V6Q26 24 0 33Q-26 24 -28 6Z'),
  pass_bottomless_cave: pass(EMBLEMS.bottomless_cave, 'M-26 29V-8C-26 -42 26 -42 26 -8V29Z'),
  pass_vulture_peak: pass(EMBLEMS.vulture_peak, 'M0 -34L33 -9L21 28H-21L-33 -9Z'),

  realm_pill: () =>
    group(
      dot(0, -6, 29, WHITE, 0.6),
      form('M-28 12H28L22 30H-22Z', RED, 2.4, rule('M-28 21H28', 2, BRIGHT)),
      form(oval(0, 12, 28, 7), '#70201c', 2),
      ball(0, -5, 19, BRIGHT, 2.6),
      line('M-10 -3Q-2 -14 4 -6T11 -6', 3, RED),
      glint(19, -23, 9, WHITE),
    ),
  recruit_token: () =>
    at(
      0,
      0,
      group(
        line('M0 22Q-2 30 -12 34', 6, RED),
        form('M0 -35L18 -22L15 25H-15L-18 -22Z', BRIGHT, 2.6),
        form('M0 -27L12 -19L10 19H-10L-12 -19Z', RED, 1.4),
        rule('M-8 -7L0 -16L8 -7M-2 -6H2M-6 0H6L1 7M-3 5L2 12', 2.6, WHITE),
      ),
      1,
      16,
    ),
};
