import { at, ball, BRIGHT, form, group, limb, rule, times, WHITE, WOOD } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { mirrored } from '../../../figures/parts/face';
import { gown, ladyFace, type Looks, offeredSleeve, tuckedSleeve } from '../../../figures/parts/lady';
import type { Robe } from '../../../figures/parts/robed-body';
import { along, hinge, onNeck } from '../../../figures/rig';
import { jointedLeg, spareEyes, web } from '../parts/insect';

const LEG = '#2c4858';
const MINT = '#8ad8d0';
const LOOKS: Looks = { skin: '#f8e4d8', hair: '#243848', iris: '#2f94b4', rouge: '#58b8c8', mood: 'cross' };
const ROBE: Robe = {
  cloth: '#f0f0f4',
  border: '#3c94a4',
  sash: '#e0607a',
  pattern: () =>
    rule(
      times(9, (i) => `M-90 ${-200 + i * 20}q45 22 90 0q45 22 90 0M0 -230L${i * 34 - 136} -40`),
      1.2,
      '#8c94b4',
    ),
};

const head = (): string =>
  group(
    mirrored(ball(-34, -42, 19, LOOKS.hair) + rule('M-50 -50q20 -2 28 18M-42 -59q18 4 24 20', 1.6, WHITE)),
    limb('M-62 -66L-22 -34', 1.4, 1.4, BRIGHT),
    ladyFace(LOOKS),
    spareEyes(5, -17, MINT),
  );

const spindle = (): string =>
  limb('M0 22V-78', 3, 2, WOOD) +
  form(
    'M0 -14C28 -26 24 -54 0 -66C-24 -54 -28 -26 0 -14Z',
    WHITE,
    2.4,
    times(6, (i) => rule(`M-22 ${-18 - i * 8}l44 -9`, 1.1, '#8c94b4')),
  );

const body = (): string =>
  group(
    at(0, -204, web(136)),
    mirrored(
      jointedLeg([-20, -180], [-84, -232], [-92, -306], 11, LEG, MINT) +
        jointedLeg([-20, -160], [-104, -168], [-130, -100], 11, LEG, MINT) +
        jointedLeg([-20, -140], [-84, -106], [-108, -30], 11, LEG, MINT),
    ),
    offeredSleeve(ROBE),
    gown(ROBE),
    hinge('prop', [96, -178], at(98, -180, spindle(), 1, 14)),
    tuckedSleeve(ROBE),
    along('off', rule('M-10 -152Q60 -150 100 -212', 3.6, '#6a6478') + rule('M-10 -152Q60 -150 100 -212', 1.8, WHITE)),
    along('prop', ball(96, -178, 10, LOOKS.skin)),
    along('off', ball(-10, -152, 10, LOOKS.skin)),
    at(2, -244, onNeck(head()), 1.16, 6),
  );

export const seventhSpider: Figure = { head, body, scale: 0.99, portraitZoom: 0.95 };
