import { at, ball, box, BRIGHT, cloud, dot, form, group, limb, line, RED, rule, times, WHITE } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { fang, hoodedEye, mirrored } from '../../../figures/parts/face';
import { shag } from '../../../figures/parts/fur';
import { fist } from '../../../figures/parts/limbs';
import { mail } from '../../../figures/parts/patterns';
import { sparkle } from '../../../figures/parts/props';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { serpent } from '../../../figures/parts/serpent';
import { along, hinge, onNeck } from '../../../figures/rig';

const SCALES = '#58a078';
const MANE = '#f0ecdc';
const ROBE: Robe = {
  cloth: '#e0b040',
  border: '#24587c',
  sash: RED,
  pattern: () => mail(-110, -80, 14, 5, '#24587c') + at(-70, -150, cloud('#8fc8d0', '#24587c'), 0.36),
};

const head = (): string =>
  group(
    form(shag(0, 12, 44, 38, 14, 14), MANE, 3),
    mirrored(limb('M-38 -44Q-34 -58 -38 -68', 6, 3, '#e0705a') + limb('M-22 -26Q-42 -42 -62 -50', 9, 4, '#e0705a')),
    form(
      'M-36 -10C-36 -46 38 -46 38 -10Q42 16 28 28H-24Q-40 16 -36 -10Z',
      SCALES,
      3.2,
      mail(-40, -34, 5, 2, '#2f6a50'),
    ),
    hoodedEye(-13, -6, 9, '#2f6a50', '#ffe890') + hoodedEye(21, -6, 9, '#2f6a50', '#ffe890'),
    at(4, 0, mirrored(form('M-4 -14Q-26 -34 -50 -6Q-28 -20 -4 -14Z', MANE, 2))),
    form('M-10 38Q6 34 22 38Q20 62 4 74Q-8 58 -10 38Z', MANE, 2.4),
    fang(-10, 31, 14) + fang(24, 31, 14),
    form(
      'M-22 20C-24 0 -6 2 7 6C20 2 38 0 36 20Q34 38 7 32Q-20 38 -22 20Z',
      '#9cd0a0',
      2.8,
      dot(-7, 14, 3.6) + dot(21, 14, 3.6),
    ),
    at(7, 0, mirrored(limb('M-26 20C-58 14 -44 52 -68 56', 3, 0.5, BRIGHT))),
    form(box(-13, -58, 30, 26), '#2c2a3c', 2.4, dot(2, -42, 5, RED)),
    times(6, (i) => times(3, (j) => ball(-28 + i * 12, -54 + j * 7, 2.8, j % 2 ? RED : WHITE, 1))),
    form('M-34 -66H38L36 -58H-32Z', '#2c2a3c', 2.4, rule('M-34 -60H38', 2, BRIGHT)),
  );

/** The relic from the top of the Golden Light Pagoda. */
const relic = (): string =>
  group(
    times(12, (i) => at(0, -50, line('M0 -22V-46', 6, BRIGHT), 1, i * 30)),
    ball(0, -50, 22, '#fff0b8', 2.6),
    sparkle(6, -56, 12),
    form('M-28 -36L-14 -32L-8 -40L0 -32L8 -40L14 -32L28 -36Q22 -12 0 -12T-28 -36Z', '#f098a8', 2.4),
  );

const body = (): string =>
  group(
    serpent('M-60 -30C-112 -20 -132 -50 -122 -104', [36, 28, 6], { back: SCALES, belly: MANE, crest: '#e0705a' }),
    raisedSleeve(ROBE),
    longRobe(ROBE),
    hinge('prop', [108, -168], at(110, -168, relic(), 0.9), fist(108, -168, SCALES, 15)),
    foldedSleeve(ROBE),
    along('off', fist(-8, -140, SCALES, 15)),
    at(2, -250, onNeck(head()), 1.24),
  );

export const wanshengDragon: Figure = { head, body, scale: 1, portraitZoom: 0.88 };
