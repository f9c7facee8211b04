import { at, ball, box, BRIGHT, flat, form, group, line, oval, rule, times, WHITE } from '../../../brush';
import type { Figure } from '../../../figures/figure';
import { eye, mirrored } from '../../../figures/parts/face';
import { gownBodice, hairpin, ladyFace, type Looks, offeredSleeve, tuckedSleeve } from '../../../figures/parts/lady';
import type { Robe } from '../../../figures/parts/robed-body';
import { along, hinge, onNeck } from '../../../figures/rig';
import { jointedLeg, spareEyes } from '../parts/insect';

const CHITIN = '#34283c';
const CRIMSON = '#c8304a';
const LOOKS: Looks = { skin: '#e8dcec', hair: '#dcd8e8', iris: CRIMSON, rouge: '#7a3a8a', mood: 'sly' };
const ROBE: Robe = { cloth: '#8a2040', border: BRIGHT, sash: CHITIN };

const head = (): string =>
  group(
    mirrored(times(3, (i) => hairpin(16, -42, -6 - i * 26, CRIMSON))),
    form(oval(2, -54, 22, 22), LOOKS.hair, 3, line('M-12 -50C-10 -74 22 -68 12 -52Q4 -46 2 -56', 2)),
    ladyFace(LOOKS),
    spareEyes(5, -19, CRIMSON),
  );

/** The next godson. */
const cocoon = (): string =>
  rule('M0 0V30', 2.4, '#6a6478') +
  form(
    oval(0, 60, 17, 31),
    WHITE,
    2.6,
    times(6, (i) => rule(`M-20 ${36 + i * 10}l40 ${i % 2 ? 9 : -7}`, 1.2, '#8c84a0')) +
      flat(box(-20, 48, 40, 14), '#f4c028'),
  ) +
  eye(-6, 55, 5) +
  eye(7, 55, 5);

const body = (): string =>
  group(
    form(
      oval(-62, -122, 68, 62),
      CHITIN,
      4,
      flat('M-96 -166H-56L-72 -140L-56 -114H-96L-80 -140Z', CRIMSON) +
        rule('M-126 -100Q-80 -66 -20 -84M-132 -120Q-118 -102 -104 -100', 6, BRIGHT) +
        line('M-48 -174q24 6 34 28', 6, WHITE, 0.3),
    ),
    at(
      6,
      0,
      mirrored(
        jointedLeg([-20, -84], [-104, -92], [-132, -3], 15, CHITIN, CRIMSON) +
          jointedLeg([-16, -76], [-72, -72], [-92, -3], 15, CHITIN, CRIMSON) +
          jointedLeg([-10, -72], [-40, -54], [-48, -3], 15, CHITIN, CRIMSON),
      ),
    ),
    at(
      14,
      14,
      group(
        offeredSleeve(ROBE),
        form(
          'M-28 -156H32Q56 -120 50 -84L26 -92L2 -66L-22 -92L-48 -84Q-50 -120 -28 -156Z',
          ROBE.cloth,
          3.4,
          rule('M50 -84L26 -92L2 -66L-22 -92L-48 -84', 11, BRIGHT),
        ),
        gownBodice(ROBE),
        hinge('prop', [99, -182, 0.4], at(108, -184, cocoon(), 0.95), ball(99, -182, 10, LOOKS.skin)),
        tuckedSleeve(ROBE),
        along('off', ball(-10, -152, 10, LOOKS.skin)),
        at(2, -248, onNeck(head()), 1.2, -4),
      ),
    ),
  );

export const eldestSpider: Figure = { head, body, scale: 1 };
