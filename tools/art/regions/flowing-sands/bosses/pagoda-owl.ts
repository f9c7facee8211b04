import { BRIGHT, GOLD, RED, WOOD } from '../../../brush/palette';
import { box, oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, flat, flip, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { fin } from '../../../figures/parts/beasts';
import { eye, hoodedEye, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { fist } from '../../../figures/parts/limbs';
import { mail, staggered } from '../../../figures/parts/patterns';
import { barrelChest } from '../../../figures/parts/warlord-body';
import { tassel } from '../../../figures/parts/weapons';
import { hinge, onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';

const FEATHER = '#6a4c3c';
const DOWN = '#e8d4ac';
const HORN = '#e0a030';

const eave = (y: number, w: number): string =>
  form(box(-w * 0.55, y, w * 1.1, 10), RED, 2) +
  form(
    `M${-w} ${y - 6}Q${-w / 2} ${y - 4} 0 ${y - 18}Q${w / 2} ${y - 4} ${w} ${y - 6}Q${w} ${y + 3} 0 ${y + 2}Q${-w} ${y + 3} ${-w} ${y - 6}Z`,
    BRIGHT,
    2,
  );

const head = (): string =>
  group(
    mirrored(form('M-20 -32Q-46 -40 -62 -62Q-62 -44 -54 -38L-62 -36L-44 -14Z', FEATHER, 2.8)),
    form(shag(0, 2, 52, 40, 16, 6), FEATHER, 3.2),
    at(4, 0, mirrored(form('M0 -8C-20 -34 -52 -20 -46 8Q-38 36 0 30Z', DOWN, 2.2))),
    eye(-18, 2, 15, '#f0901c'),
    hoodedEye(26, 2, 14, '#a88868', '#f6c050'),
    at(4, 0, mirrored(line('M-50 -28Q-20 -22 -1 -6', 8))),
    form('M-5 10Q5 2 15 10Q14 28 6 38Q-4 26 -5 10Z', HORN, 2.4),
    at(3, 0, eave(-42, 32) + eave(-60, 22) + ball(0, -81, 4, BRIGHT, 1.8)),
  );

const wing = (): string =>
  form(
    'M0 -10C-44 -14 -62 40 -54 112L-40 94L-32 122L-20 96L-8 112L-2 84Q24 40 0 -10Z',
    '#52382e',
    3.6,
    mail(-56, 10, 5, 3, DOWN) + rule('M-40 94V54M-20 96V54', 2),
  );

const watchLantern = (): string =>
  group(
    limb('M-14 100L-4 -128Q0 -150 20 -140', 6, 4, WOOD),
    rule('M14 -142v18', 2),
    at(14, -66, tassel(), 0.9),
    form(oval(14, -96, 25, 30), '#f4c860', 3, at(14, -96, flip(character('更', 32, RED)))),
    [-126, -66].map((y) => limb(`M4 ${y}h20`, 4, 4, RED)),
  );

const talon = (): string =>
  limb('M-36 -70L-40 -16', 18, 12, HORN) +
  group([-26, 22, -2].map((dx) => limb(`M-40 -18q${dx} -2 ${dx} 13`, 11, 4, HORN)));

const body = (): string =>
  group(
    at(-56, -84, fin('#52382e'), 1.3, -122),
    mirrored(talon()),
    hinge('arm', [56, -196], at(56, -196, flip(wing()), 0.72, -52)),
    barrelChest(
      FEATHER,
      flat(oval(8, -130, 58, 74), DOWN) + staggered(-34, -176, 4, 6, [24, 17], rule('M-5 0l5 7l5 -7', 2.6, FEATHER)),
    ),
    limb('M-78 -104Q4 -76 82 -104', 11, 11, RED),
    rule(oval(30, -84, 10), 3, GOLD),
    [-20, 16].map((turn) => at(30, -76, rule('M0 0V28h7M0 20h6', 7) + rule('M0 0V28h7M0 20h6', 3.4, BRIGHT), 1, turn)),
    hinge('off', [-62, -200], at(-62, -200, wing(), 1.05, 6)),
    hinge('prop', [98, -160], at(106, -162, watchLantern()), fist(98, -160, '#52382e', 15)),
    at(-2, -234, onNeck(head()), 1.22, -5),
  );

export const pagodaOwl: Figure = { head, body, scale: 1, portraitZoom: 0.86 };
