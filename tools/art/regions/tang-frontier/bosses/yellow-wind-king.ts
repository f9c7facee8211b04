import { BRIGHT, GOLD, RED, STEEL, WHITE } from '../../../brush/palette';
import { random } from '../../../brush/random';
import { oval } from '../../../brush/shapes';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, dot, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { glare, mirrored, whiskers } from '../../../figures/parts/face';
import { bushyTail } from '../../../figures/parts/fur';
import { boot, fist } from '../../../figures/parts/limbs';
import {
  type Armour,
  beastBuckle,
  cape,
  cuirass,
  heavyLegs,
  pauldrons,
  tassets,
  weaponArm,
} from '../../../figures/parts/warlord-body';
import { polearm, tridentHead } from '../../../figures/parts/weapons';
import { along, hinge, onNeck } from '../../../figures/rig';

const FUR = '#e8b848';
const SABLE = '#5a3a28';
const CREAM = '#fbf0d0';
const ARMOUR: Armour = { plate: '#d09a2c', trim: '#7a4a14', cloth: '#4c2c64' };

const helmet = (): string =>
  group(
    form(
      'M0 -62C-6 -96 -44 -98 -72 -72L-54 -74L-64 -56L-44 -64L-46 -50Q-24 -70 -6 -56Z',
      RED,
      2.8,
      line('M-8 -70Q-26 -86 -48 -76', 1.8),
    ),
    mirrored(form('M-28 -30Q-34 -58 -50 -64Q-52 -52 -46 -46L-52 -44Q-46 -30 -34 -22Z', BRIGHT, 2.4)),
    form(
      'M-38 -20C-40 -72 40 -72 38 -20Q18 -32 3 -18Q-14 -32 -38 -20Z',
      GOLD,
      3.2,
      rule('M-38 -25Q-14 -37 3 -24Q18 -37 38 -25', 4, BRIGHT),
    ),
    ball(0, -62, 6, BRIGHT),
    form('M3 -52L11 -41L3 -30L-5 -41Z', '#3fa088', 2),
  );

const head = (): string =>
  group(
    mirrored(form(oval(-47, -16, 15, 16), SABLE, 3, dot(-47, -15, 8, CREAM))),
    form(
      'M-42 -14C-42 -52 42 -52 42 -14L58 14L46 15L50 26Q26 32 10 52Q-18 34 -48 26L-44 15L-58 14Z',
      FUR,
      3.4,
      flat(oval(6, 40, 50, 27), CREAM) + at(4, 0, mirrored(flat('M-2 4Q-14 -24 -44 -20Q-44 14 -14 12Z', SABLE))),
    ),
    at(4, 0, glare('#fff0a0', '#d8502f')),
    form(
      'M-22 20Q8 36 38 18Q28 42 10 42Q-12 40 -22 20Z',
      WHITE,
      2.4,
      rule('M-16 24L-8 36L-2 28L4 40L10 29L16 40L22 27L27 34L33 22', 1.6),
    ),
    form('M2 13Q10 9 19 13Q16 23 10 23Q4 22 2 13Z', '#3a2a28', 2, dot(13, 14, 1.6, WHITE)),
    at(10, 0, mirrored(whiskers(-22, 14, 48))),
    helmet(),
  );

/** A funnel of sand that stands on (0, 0). */
const whirlwind = (): string =>
  form(
    'M0 0C-2 -20 -26 -24 -20 -48Q-16 -70 -34 -100Q0 -118 34 -102C30 -70 8 -62 4 -44Q0 -28 8 -18Z',
    '#e4c078',
    2.2,
    flat(oval(0, -101, 26, 5), '#8a6224'),
  ) +
  times(6, (i) => {
    const reach = 13 + i * 4.4;
    const swirl = `M${[2, -8, -8, -3, 1, 0][i] - reach} ${-20 - i * 15}q${reach * 0.9} 15 ${reach * 2} -5`;
    return line(swirl, 6, '#8a6224') + line(swirl, 3, WHITE);
  }) +
  times(12, () => dot(random(-32, 32), random(-122, -20), random(1.2, 2.6), '#8a6224'));

const body = (): string =>
  group(
    cape(ARMOUR.cloth),
    at(-60, -56, bushyTail(FUR, SABLE), 1.3, -10),
    heavyLegs(SABLE, BRIGHT, (x) => boot(x - 4, 0, 0, ARMOUR.cloth, 1.6)),
    tassets(ARMOUR),
    cuirass(ARMOUR),
    form(
      oval(4, -152, 22),
      BRIGHT,
      3,
      dot(4, -152, 15, STEEL) + line('M-6 -146C-10 -168 18 -168 15 -151C12 -142 0 -146 5 -153', 3),
    ),
    beastBuckle(4, -110),
    weaponArm(ARMOUR.cloth, at(108, 0, polearm(262, 8, '#4a3a34', tridentHead()), 1, 1), FUR),
    hinge('off', [-66, -186], limb('M-66 -186Q-104 -140 -110 -184', 38, 26, ARMOUR.cloth)),
    pauldrons('#a8701e', RED),
    along('off', at(-110, -192, fist(0, 0, FUR), 1, -90), at(-106, -208, whirlwind(), 0.92)),

    at(6, -234, onNeck(head()), 1.14, 4),
  );

export const yellowWindKing: Figure = { head, body, scale: 0.99, portraitZoom: 0.86 };
