import { BRIGHT, GOLD, RED, STEEL, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { hoodedEye } from '../../../figures/parts/face';
import { boot, fist } from '../../../figures/parts/limbs';
import { staggered } from '../../../figures/parts/patterns';
import { sparkle } from '../../../figures/parts/props';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { tassel } from '../../../figures/parts/weapons';
import { along, hinge, onNeck } from '../../../figures/rig';
import { mouseEars, mouseFace } from '../parts/mouse';

const ROBE: Robe = {
  cloth: '#c0302c',
  border: BRIGHT,
  sash: '#33304a',
  pattern: () => staggered(-110, -190, 6, 5, [44, 40], rule(oval(0, 0, 8), 2, BRIGHT) + sparkle(0, 0, 6, BRIGHT)),
};

const head = (): string =>
  group(
    mouseEars(WHITE),
    mouseFace(WHITE, BRIGHT),
    [-4, 22].map((x) => hoodedEye(x, -3, x < 0 ? 8 : 6.4, '#c880b0', '#ffd8d8') + line(`M${x - 8} -5l-8 -7`, 3)),
    flat('M14 26Q22 21 26 25Q32 21 38 25Q26 34 14 26Z', RED),
    sparkle(58, 2, 7),
    // The veil has been pushed back so that she can see to fight.
    form(
      'M-22 -22Q-22 -52 0 -54Q22 -52 24 -24Q0 -30 -22 -22Z',
      ROBE.cloth,
      2.2,
      rule('M-22 -24Q0 -32 24 -26', 7, BRIGHT),
    ),
    times(5, (i) => ball(-19 + i * 10, -44 - Math.sin((i / 4) * Math.PI) * 12, 4.4, i % 2 ? WHITE : BRIGHT, 1.4)),
    times(5, (i) => rule(`M${-16 + i * 9} -24v7`, 1.2, GOLD) + dot(-16 + i * 9, -16, 2, RED)),
  );

const sword = (): string =>
  group(
    at(0, 22, tassel(), 0.9),
    limb('M0 20V-16', 6, 6, ROBE.sash),
    form('M-7 -20V-128L0 -148L7 -128V-20Z', STEEL, 2.6, rule('M0 -24V-132', 1.4)),
    form('M-19 -26Q0 -16 19 -26Q14 -10 0 -12Q-14 -10 -19 -26Z', BRIGHT, 2.2),
  );

const body = (): string =>
  group(
    limb('M-70 -40C-150 -30 -100 -110 -128 -150', 9, 3, '#f0b0b0'),
    at(0, 0, raisedSleeve(ROBE) + longRobe(ROBE), 0.96),
    hinge('off', [-54, -190, 0.4], at(-14, -138, sword(), 1.05, -44)),
    at(0, 0, foldedSleeve(ROBE), 0.96),
    hinge('prop', [108, -162], at(108, -162, sword(), 1.05, 6), fist(108, -162, WHITE, 13)),
    along('off', fist(-12, -136, WHITE, 13)),

    at(0, -244, onNeck(head()), 1.38, -3),
    at(104, -4, boot(0, 0, -12, '#f08aa0', 1.1) + dot(6, -10, 3.4, BRIGHT)),
  );

export const goldNoseMouse: Figure = { head, body, scale: 1, portraitZoom: 0.9 };
