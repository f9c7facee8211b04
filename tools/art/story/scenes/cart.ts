import type { PictureIn } from '../../../../assets/scripts/data/story/pictures';
import { at, cloud, dot, fade, form, group, line, random, rule, times, WHITE } from '../../brush';
import { SCENERY as RIDGE } from '../../regions/flowing-sands/scenery';
import { SCENERY as FARMLAND } from '../../regions/tang-frontier/scenery';
import { WATER } from '../props/waterworks';
import { demon, DUSK, glow, hero, landscape, letter, nightfall, person, prop, specks } from '../stage';

const DROUGHT = { zenith: '#ecd8a0', glow: '#f4c880', sun: '#e0602c' };

const SHADOW =
  '<filter id="dark"><feFlood flood-color="#232238"/><feComposite in2="SourceAlpha" operator="in"/></filter>';

const silhouette = (figure: string): string => `${SHADOW}<g filter="url(#dark)">${figure}</g>`;

const rain = (count: number, left: number, right: number, top: number, bottom: number): string =>
  times(count, () => line(`M${random(left, right)} ${random(top, bottom)}l-7 26`, 3, WATER, 0.85));

export const CART_SCENES: Record<PictureIn<'story/scenery_cart'>, () => string> = {
  listener: () =>
    group(
      landscape(FARMLAND, DUSK),
      [prop('cottage', 110, 560, 0.9), prop('house', 330, 470, 0.7), prop('house', 400, 610, 0.8)],
      nightfall(0.72),
      specks(50, 260, 2.4),
      [glow(70, 510), glow(370, 430), glow(450, 570)],
      dot(740, 250, 170, '#fdf0d0'),
      ['M90 440Q220 170 620 230', 'M340 380Q440 250 620 262', 'M430 500Q500 330 630 296'].map((d) =>
        line(d, 4, WHITE, 0.55),
      ),
      times(8, (i) => letter(170 + i * 56, 330 - i * 10 + random(-50, 60), random(0.5, 0.8), random(30, 90))),
      form('M560 640L620 470L690 430H810L870 490L960 520V640Z', '#232238'),
      silhouette(demon('six_eared_macaque', 750, 440, -1)),
    ),
  water_carts: () =>
    group(
      landscape(RIDGE, DROUGHT),
      [prop('palace', 330, 410, 0.9), prop('water_tower', 720, 470, 1.7), prop('dead_tree', 60, 450, 1.4)],
      rain(46, 250, 510, 170, 380),
      [
        prop('water_cart', 130, 600, 1.6),
        person('monk', 290, 606),
        prop('water_cart', 480, 610, 1.6),
        person('abbot', 640, 614),
      ],
      demon('cart_overseer', 850, 616, -1.2),
    ),
  letter_delivered: () =>
    group(
      landscape(RIDGE, DROUGHT),
      prop('palace', 260, 470, 1.4),
      [person('king', 200, 606, 2), letter(300, 500, 1.5, 10), person('courier', 400, 610, -1.8)],
      [
        demon('goat_immortal', 900, 480, 0.55),
        demon('deer_immortal', 790, 510, 0.6),
        demon('tiger_immortal', 660, 560, 0.75),
      ],
    ),
  letter_returned: () =>
    group(
      landscape(RIDGE, DUSK),
      [prop('palace', 690, 480, 1.5), prop('stone_lion', 520, 540), prop('stone_lion', 880, 540)],
      nightfall(0.3),
      [glow(440, 370), person('king', 700, 560, -1.6)],
      [demon('tiger_immortal', 290, 610, 1.1), letter(420, 540, 1.3, -14), prop('water_cart', 80, 500, 1)],
    ),
  real_rain: () =>
    group(
      landscape(FARMLAND, { zenith: '#7c8ca0', glow: '#b8c4c8', sun: '#b8c4c8' }),
      times(6, (i) => at(i * 190, 60 + (i % 2) * 50, cloud('#9aa8b8', '#4c5868'), 1.8)),
      [prop('water_tower', 820, 440, 1.1), prop('water_cart', 130, 470, 1.2)],
      times(4, (i) => rule(`M${110 + i * 220} 620a40 8 0 1 0 1 0`, 3, WHITE, 0.8)),
      [
        person('monk', 250, 600),
        person('abbot', 420, 610, 2),
        hero('taibai', 610, 606, -1.4),
        person('farmer', 800, 612, -1.7),
      ],
      rain(150, 0, 970, 110, 620),
    ),
  ditch_arrives: () =>
    group(
      landscape(RIDGE),
      [prop('water_tower', 120, 430, 1), prop('willow', 860, 440, 1.4)],
      form(
        'M640 352Q520 400 600 460T330 640H560Q790 520 690 450T668 352Z',
        WATER,
        3,
        fade(
          0.8,
          times(7, (i) => line(`M${640 - i * 26} ${430 + i * 30}q20 -8 40 0`, 3, WHITE)),
        ),
      ),
      [person('monk', 400, 520, 1.5), person('abbot', 130, 610), person('farmer', 270, 604)],
      [person('girl', 740, 610, -2), person('monk', 880, 600, -1.7)],
    ),
};
