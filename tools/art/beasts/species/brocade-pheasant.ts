import { at, BRIGHT, dot, flat, form, GOLD, group, limb, line, oval, RED, rule, times, WHITE, WOOD } from '../../brush';
import type { Figure } from '../../figures/figure';
import { blush } from '../../figures/parts/face';
import { mail } from '../../figures/parts/patterns';
import { sparkle } from '../../figures/parts/props';
import { brightEye } from '../parts/faces';
import { birdLeg, far } from '../parts/legs';
import { fan, feather } from '../parts/wings';

const SCARLET = '#d8402c';
const AMBER = '#f0962c';
const AZURE = '#3568b0';
const GREEN = '#2c9a78';

const head = (): string =>
  group(
    form(
      'M-20 -10C-52 4 -46 34 -30 44Q0 50 22 38L22 10Z',
      AMBER,
      2.8,
      rule('M-46 18Q-20 30 10 22M-42 30Q-14 42 20 32', 2.4, '#28305c'),
    ),
    form('M-22 -2C-22 -32 30 -34 32 -2C32 30 -22 32 -22 -2Z', '#f8dca4'),
    form(
      'M30 -12C26 -50 -24 -50 -54 -30Q-38 -32 -32 -28Q-46 -22 -52 -8Q-36 -18 -22 -12Q4 -24 30 -12Z',
      BRIGHT,
      2.8,
      line('M18 -24Q-6 -38 -30 -30', 2, GOLD),
    ),
    form('M26 -4L50 5L26 14Q22 5 26 -4Z', AMBER, 2.4, rule('M25 6L46 5', 1.4)),
    brightEye(6, 0, 7.6, GREEN),
    line('M0 -7Q-6 -7 -10 -12', 2.6),
    blush(-6, 16),
  );

const plume = (length: number, turn: number, colour: string): string =>
  at(
    -30,
    -52,
    form(
      `M-4 0C-14 ${-length * 0.5} -14 ${-length * 0.85} -34 ${-length}C8 ${-length * 0.95} 12 ${-length * 0.4} 5 0Z`,
      colour,
      2.4,
      times(7, (i) => line(`M-20 ${-length * (0.2 + i * 0.11)}q16 -8 34 -2`, 3.2, '#5a3020')),
    ),
    1,
    turn,
  );

const mirror = (): string =>
  group(
    limb('M0 14V36', 4, 4, WOOD),
    form(oval(0, 0, 12, 16), GOLD, 2.4, flat(oval(0, 0, 8, 12), '#c8ecf4')),
    sparkle(2, -3, 7),
  );

const body = (): string =>
  group(
    plume(78, -58, SCARLET),
    plume(104, -32, AMBER),
    plume(122, -6, BRIGHT),
    birdLeg(16, 30, far(BRIGHT)),
    birdLeg(-6, 30, BRIGHT),
    limb('M24 -60Q46 -46 66 -54', 13, 7, far(AZURE)),
    at(72, -84, mirror(), 1, 12),
    form(
      'M-42 -56C-26 -78 0 -72 4 -92H36C50 -52 32 -24 2 -24C-20 -24 -36 -38 -42 -56Z',
      SCARLET,
      3,
      flat('M-50 -60Q-10 -50 12 -90H-50Z', GREEN) + mail(8, -60, 3, 2, RED),
    ),
    at(
      8,
      -58,
      fan(4, -118, -84, (i) => feather(40 + i * 4, AZURE, WHITE)),
    ),
    form(oval(4, -57, 13, 11), AZURE, 2.4, dot(4, -57, 4, BRIGHT)),
    at(20, -108, head(), 0.92),
  );

export const brocadePheasant: Figure = { head, body: () => at(12, 0, body()), scale: 0.8, portraitZoom: 0.9 };
