import { cloud, flame } from '../../../brush/motifs';
import { BRIGHT, INK, RED, WHITE, WOOD } from '../../../brush/palette';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, flip, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { mirrored } from '../../../figures/parts/face';
import { type Armour, cuirass, restingArm, weaponArm } from '../../../figures/parts/warlord-body';
import { asEye, asMouth, onNeck } from '../../../figures/rig';
import { character } from '../../../interface/calligraphy';

const VAPOUR = '#c8c4dc';
const STORM = '#7c7498';
const ARMOUR: Armour = { plate: '#a83c2c', trim: BRIGHT, cloth: '#2c2a3c' };

/** An oval with a scalloped edge. */
function billow(x: number, y: number, rx: number, ry: number, puffs: number): string {
  const point = (puff: number, reach: number): string => {
    const angle = (puff / puffs) * Math.PI * 2;
    return `${x + Math.sin(angle) * rx * reach} ${y - Math.cos(angle) * ry * reach}`;
  };
  return `M${point(0, 1)}${times(puffs, (i) => `C${point(i + 0.1, 1.32)} ${point(i + 0.9, 1.32)} ${point(i + 1, 1)}`)}Z`;
}

const dizzyEye = (x: number): string =>
  at(
    x,
    -2,
    asEye(
      0,
      0,
      12,
      ball(0, 0, 13, WHITE, 2),
      rule('M0 0a2 2 0 0 1 4 0a4.5 4.5 0 0 1 -9 0a7 7 0 0 1 14 0q0 6 -5 8', 2.2, '#4a3878'),
    ),
  );

const head = (): string =>
  group(
    form(billow(2, 2, 46, 36, 9), VAPOUR, 3),
    [-13, 21].map(dizzyEye),
    line('M-28 -18L-4 -24', 5),
    line('M12 -19L36 -15', 5),
    asMouth(5, 23, 11, line('M-12 24q6 -8 11 0t11 0t11 -2', 3.6)),
    at(
      6,
      -34,
      at(0, -30, flame(), 0.4) +
        form('M-30 2Q-26 -30 0 -32Q26 -30 30 2Z', ARMOUR.plate, 2.6, rule('M-32 -3H32', 6, BRIGHT)),
      1,
      12,
    ),
  );

const orderFlag = (): string =>
  limb('M0 50V-160', 6, 6, WOOD) +
  form('M-30 -150H30V-70L0 -52L-30 -70Z', BRIGHT, 3, at(0, -106, flip(character('令', 46, RED)))) +
  limb('M-32 -151H32', 4, 4, RED);

const body = (): string =>
  group(
    at(-52, -22, cloud(STORM, INK), 0.86),
    form(billow(-14, -44, 42, 24, 7), STORM, 3),
    form(
      billow(4, -92, 68, 36, 9),
      VAPOUR,
      3.4,
      line('M-30 -76c-14 -18 20 -24 18 -6', 2.6, STORM) + line('M24 -72c-8 -20 26 -20 20 -2', 2.6, STORM),
    ),
    weaponArm(VAPOUR, at(106, -162, orderFlag())),
    cuirass(ARMOUR),
    restingArm(VAPOUR, ARMOUR.plate),
    mirrored(form(billow(-68, -200, 26, 18, 6), STORM, 3)),
    at(74, -44, flip(cloud(VAPOUR, STORM)), 0.62),
    at(0, -244, onNeck(head()), 1.14, -6),
  );

export const mistInCloud: Figure = { head, body, scale: 0.99, portraitZoom: 0.86 };
