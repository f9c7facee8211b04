import {
  at,
  ball,
  BRIGHT,
  cloud,
  dot,
  flame,
  form,
  glint,
  group,
  INK,
  limb,
  line,
  oval,
  RED,
  rule,
  times,
  WHITE,
  type Picture,
} from '../brush';
import { medallion } from './medallion';

const storey = (): string =>
  form('M-11 0h22v13h-22Z', WHITE, 1.8, rule('M0 6v7', 5, RED)) +
  form('M-22 -1Q-10 0 -7 -7H7Q10 0 22 -1Q18 4 12 4H-12Q-18 4 -22 -1Z', BRIGHT, 1.8);

const pagoda = (): string =>
  group(
    limb('M0 -29V-18', 2, 3, BRIGHT),
    times(3, (i) => at(0, 14 - i * 15, storey(), 1.05 - i * 0.17)),
  );

const sealedEdict = (): string =>
  group(
    times(3, (i) => line(`M-31 ${-10 + i * 10}h13`, 3, WHITE)),
    at(
      5,
      0,
      form(
        'M-15 -21H15V21H-15Z',
        '#fbe9a8',
        2.2,
        times(3, (i) => rule(`M${8 - i * 8} -15v${20 - i * 6}`, 2.4)),
      ) + form('M-11 5h13v12h-13Z', RED, 1.2),
      1,
      14,
    ),
    glint(20, -18, 8, WHITE),
  );

const rooster = (): string =>
  group(
    form('M-14 -8Q-22 -20 -11 -19Q-10 -30 -2 -22Q6 -30 7 -19Q15 -20 8 -8Z', '#e2472b', 2),
    form('M-24 34Q-20 -14 -2 -14Q13 -14 11 4Q10 18 16 34Z', WHITE, 2.2),
    form('M10 -7L26 -2L10 4Z', BRIGHT, 1.8),
    form(oval(9, 11, 4, 7), '#e2472b', 1.6),
    dot(2, -4, 2.6),
    form('M23 4Q29 14 23 15Q17 14 23 4Z', '#a5d47a', 1.4),
  );

const moon = (): string =>
  group(
    form('M6 -24A24 24 0 1 0 23 10A19 19 0 0 1 6 -24Z', '#fdf3c8', 2.2),
    at(
      15,
      -8,
      times(3, (i) => at(0, 0, rule('M-8 0H8', 2.2, '#bfe8f4'), 1, i * 60 + 30)),
    ),
    at(8, 20, cloud(), 0.36),
  );

const stillBell = (): string =>
  group(
    rule('M0 -32V-18', 2.4, BRIGHT),
    limb('M0 8V18', 2, 2, BRIGHT),
    form('M-5 16h10v14h-10Z', WHITE, 1.6),
    form('M-19 9Q-13 4 -13 -7Q-12 -20 0 -20Q12 -20 13 -7Q13 4 19 9Z', BRIGHT, 2.2, rule('M-16 2H16', 2.4, RED)),
    rule('M-29 -6h9M20 -6h9', 3, WHITE),
  );

const thirdEye = (): string =>
  group(
    times(10, (i) => at(0, 0, line('M0 -19V-30', 3, BRIGHT), 1, 18 + i * 36)),
    form('M0 -26Q24 0 0 26Q-24 0 0 -26Z', WHITE, 2.4),
    ball(0, 0, 9, BRIGHT, 2),
    dot(0, 0, 4, INK),
  );

const willowVase = (): string =>
  group(
    dot(0, 0, 24, WHITE, 0.25),
    line('M-6 -8Q-2 -32 20 -16', 2.6, '#d6efae'),
    times(4, (i) => at(1 + i * 6, -22 + i * i * 0.7, form('M0 0Q5 7 0 15Q-4 7 0 0Z', '#a5d47a', 1.2))),
    form('M-12 -10H0Q-4 -2 2 4Q10 16 1 26H-13Q-22 16 -14 4Q-8 -2 -12 -10Z', WHITE, 2.2),
    form('M18 4Q25 15 18 16Q11 15 18 4Z', '#8fd6dc', 1.4),
  );

const furnace = (): string =>
  group(
    at(0, 4, flame('#f58a2e'), 0.55),
    ball(0, -8, 7, '#fbd96b', 1.8),
    [-12, 12].map((x) => limb(`M${x} 16L${x * 1.3} 26`, 5, 3, BRIGHT)),
    form('M-24 -4h6v6H18v-6h6V5Q22 21 0 21Q-22 21 -24 5Z', BRIGHT, 2.2, rule('M-7 8h14M-7 12h5m4 0h5M-7 16h14', 2)),
  );

export const IMMORTAL_SKILLS: Picture[] = [
  medallion('li_jing', '#8a2f2a', pagoda),
  medallion('taibai', '#4a6a9a', sealedEdict),
  medallion('rooster_star', '#6a3a78', rooster),
  medallion('chang_e', '#27386e', moon),
  medallion('lingji', '#6a6a3a', stillBell),
  medallion('erlang', '#34485a', thirdEye),
  medallion('guanyin', '#2f7f78', willowVase),
  medallion('laozi', '#5a2a4a', furnace),
];
