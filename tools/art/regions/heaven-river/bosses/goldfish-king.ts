import { BRIGHT, GOLD, JADE, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { fin } from '../../../figures/parts/beasts';
import { blossom, warBoot } from '../../../figures/parts/dress';
import { eye, mirrored, MOUTH } from '../../../figures/parts/face';
import {
  type Armour,
  cuirass,
  heavyLegs,
  pauldrons,
  restingArm,
  tassets,
  weaponArm,
} from '../../../figures/parts/warlord-body';
import { onNeck } from '../../../figures/rig';
import { ICE } from '../parts/winter';

const ORANGE = '#f07830';
const VEIL = '#f8b088';
const ARMOUR: Armour = { plate: '#e8b440', trim: '#c85820', cloth: '#2c8488' };

const head = (): string =>
  group(
    at(2, -26, fin('#d83c30'), 0.9),
    at(2, 0, mirrored(at(-34, 18, fin(VEIL), 0.6, -112))),
    form(oval(3, 4, 44, 42), ORANGE, 3.2, flat(oval(5, 38, 32, 22), '#fce4c4')),
    [-16, 22, 3].map((x) => ball(x, x === 3 ? -36 : -31, 12, '#d83c30')),
    at(4, 0, mirrored(ball(-32, -6, 20, ORANGE, 2.8) + eye(-32, -5, 13.5, GOLD) + line('M-52 -28Q-30 -24 -12 -10', 7))),
    form(oval(5, 25, 15, 14), '#f8a078', 2.6),
    form(oval(5, 25, 8, 8), MOUTH, 1.8),
  );

/** An unopened lotus bud, tempered into a mace. */
const budMace = (): string =>
  group(
    limb('M0 70V-90', 8, 8, JADE),
    form('M0 -84C-44 -92 -30 -146 0 -172C30 -146 44 -92 0 -84Z', '#e890a0', 3),
    mirrored(form('M2 -82C-34 -82 -36 -116 -28 -140Q0 -120 2 -82Z', '#d06880', 2.4)),
    ball(0, -82, 8, BRIGHT),
  );

const bubble = (x: number, y: number, r: number): string =>
  dot(x, y, r, ICE, 0.8) + rule(oval(x, y, r), 1.6, '#3c7ca4') + dot(x + r / 3, y - r / 3, r / 4, WHITE);

const body = (): string =>
  group(
    [-62, -104].map((turn) => at(-34, -92, fin(VEIL), 1.62, turn)),
    heavyLegs(ARMOUR.cloth, BRIGHT, warBoot),
    tassets(ARMOUR),
    cuirass(ARMOUR),
    blossom(4, -112, 21, '#e890a0'),
    weaponArm(ORANGE, at(108, -162, budMace())),
    restingArm(ORANGE, ARMOUR.cloth),
    pauldrons(ARMOUR.cloth, BRIGHT),
    at(0, -246, onNeck(head()), 1.2),
    bubble(-88, -282, 11),
    bubble(-72, -314, 7),
  );

export const goldfishKing: Figure = { head, body, scale: 0.99, portraitZoom: 0.84 };
