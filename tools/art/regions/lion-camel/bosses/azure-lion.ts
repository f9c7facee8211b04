import { at, ball, BRIGHT, dot, flat, form, GOLD, group, line, oval, RED, times } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { fang, glare, mirrored, MOUTH, TONGUE } from '../../../figures/parts/face';
import { paw } from '../../../figures/parts/limbs';
import {
  type Armour,
  beastBuckle,
  cape,
  cuirass,
  heavyLegs,
  pauldrons,
  restingArm,
  tassets,
  weaponArm,
} from '../../../figures/parts/warlord-body';
import { sabre } from '../../../figures/parts/weapons';
import { onNeck } from '../../../figures/rig';

const FUR = '#4890b8';
const MANE = '#24507c';
const ARMOUR: Armour = { plate: '#8a2c28', trim: BRIGHT, cloth: '#2c2c38' };

const curl = (): string =>
  ball(0, -56, 17, MANE, 2.8) + line('M-9 -52C-12 -72 14 -70 10 -56C8 -48 -2 -50 0 -58', 3, '#8fd0e0');

const head = (): string =>
  group(
    dot(0, 6, 56, MANE),
    times(13, (i) => at(0, 6, curl(), 1, (i * 360) / 13)),
    mirrored(form(oval(-38, -36, 12), FUR, 2.8, dot(-37, -35, 6, '#e0a098'))),
    form('M-42 -14C-42 -52 42 -52 42 -14Q56 30 30 56H-30Q-56 30 -42 -14Z', FUR, 3.4),
    at(3, -14, glare('#ffe060', RED, '#f0a030'), 0.95),
    form('M-36 14H42Q46 62 3 62Q-40 62 -36 14Z', MOUTH, 3, flat(oval(3, 60, 24, 16), TONGUE)),
    at(
      3,
      0,
      mirrored(
        fang(-20, 57, -14) +
          fang(-7, 61, -9) +
          fang(-28, 18, 20) +
          fang(-12, 19, 9) +
          form('M0 0C-30 -8 -50 20 -20 21Q-2 21 0 14Z', '#cfe8ec', 2.4),
      ),
    ),
    form('M-10 -5H16Q14 8 3 9Q-8 8 -10 -5Z', '#24304c', 2.2),
  );

const body = (): string =>
  group(
    cape('#d8a030'),
    heavyLegs(ARMOUR.cloth, GOLD, (x) => paw(x - 6, 0, FUR, 1.8)),
    tassets(ARMOUR),
    cuirass(ARMOUR),
    beastBuckle(4, -112),
    restingArm(FUR, ARMOUR.plate),
    pauldrons(GOLD, ARMOUR.plate),
    weaponArm(FUR, at(110, -164, sabre(3), 1.6, 3)),
    at(0, -254, onNeck(head()), 1.16, -3),
  );

export const azureLion: Figure = { head, body, scale: 1, portraitZoom: 0.8 };
