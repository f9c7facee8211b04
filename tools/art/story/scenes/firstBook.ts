import type { PictureIn } from '../../../../assets/scripts/data/story/pictures';
import {
  at,
  ball,
  BRIGHT,
  cloud,
  dot,
  fade,
  flat,
  flip,
  form,
  group,
  limb,
  line,
  oval,
  random,
  RED,
  rule,
  times,
  wash,
  WHITE,
} from '../../brush';
import { BOSS_FIGURES as RIDGE_FIGURES } from '../../regions/flowing-sands/bosses';
import { SCENERY as RIDGE } from '../../regions/flowing-sands/scenery';
import { SCENERY as RIVER } from '../../regions/heaven-river/scenery';
import { blackBear } from '../../regions/tang-frontier/bosses/black-bear';
import { SCENERY as FARMLAND } from '../../regions/tang-frontier/scenery';
import {
  bundle,
  clouds,
  DUSK,
  glow,
  hero,
  landscape,
  letter,
  nightfall,
  person,
  prop,
  SCENE,
  specks,
  stand,
} from '../stage';

const HIDE = '#c8924c';

const ox = (): string =>
  group(
    [-38, -20, 22, 38].map((x) => limb(`M${x} -36V-4`, 13, 10, HIDE)),
    line('M-50 -62Q-72 -56 -66 -24', 5),
    form(oval(0, -54, 54, 31), HIDE),
    limb('M46 -94Q30 -104 36 -120', 8, 3, WHITE),
    limb('M70 -94Q86 -104 80 -120', 8, 3, WHITE),
    form(oval(58, -74, 25, 26), HIDE),
    form(oval(62, -58, 21, 13), '#f0d0b0', 2.4),
    [dot(50, -80, 3.4), dot(70, -80, 3.4), dot(55, -58, 2.4), dot(69, -58, 2.4)],
    ball(52, -38, 7, BRIGHT),
  );

export const FIRST_BOOK_SCENES: Record<PictureIn<'story/scenery'>, () => string> = {
  falling_letters: () =>
    group(
      at(0, 190, landscape(FARMLAND, { sun: FARMLAND.palette.glow })),
      wash('M0 0H960V330H0Z', [0, '#d9dfcf'], [0.6, '#d9dfcf'], [1, '#d9dfcf', 0]),
      nightfall(0.86),
      specks(70, 330, 2.6),
      dot(810, 110, 58, '#fdf0d0'),
      person('courier', 250, 215, 1.5),
      [at(200, 232, cloud(), 1.5), at(320, 244, flip(cloud()), 1.2)],
      [
        line('M370 230Q420 260 440 300', 4, WHITE, 0.6),
        line('M420 200Q560 230 610 360', 4, WHITE, 0.6),
        line('M450 170Q720 200 790 450', 4, WHITE, 0.6),
      ],
      times(12, (i) =>
        letter(380 + i * 40 + random(-20, 20), 230 + i * 24 + random(-80, 80), random(0.5, 0.9), random(-70, 70)),
      ),
      [bundle(450, 370, 1, -20), bundle(630, 430, 0.85, 24), bundle(800, 510, 0.7, -40)],
    ),
  ox_on_roof: () =>
    group(
      landscape(FARMLAND),
      [
        prop('peach_tree', 420, 440),
        prop('cottage', 730, 500, 1.7),
        at(730, 226, flip(ox()), 1.15),
        prop('haystack', 910, 560),
        prop('hens', 800, 590),
      ],
      [hero('tang_monk', 80, 560), hero('sha_wujing', 200, 590), hero('bajie', 330, 606), hero('wukong', 490, 610)],
      person('farmer', 660, 590, -1.6),
    ),
  home_at_dusk: () =>
    group(
      landscape(RIDGE, DUSK),
      [
        prop('dead_tree', 90, 450, 1.7),
        prop('grave', 190, 430, 1),
        prop('grave', 290, 410, 0.8),
        prop('house', 720, 510, 1.8),
      ],
      nightfall(0.42),
      [glow(610, 430), glow(830, 430), glow(505, 420), prop('lantern', 480, 540, 1.5)],
      [flat(oval(220, 596, 130, 14), '#20182c', 0.35), prop('bones', 190, 600, 1.3)],
      stand(RIDGE_FIGURES.lunch_maiden, 350, 596, 1),
      person('elder', 700, 590, -1.7),
    ),
  frozen_river: () =>
    group(
      landscape(RIVER),
      fade(
        0.45,
        at(
          690,
          520,
          form('M-150 0Q-60 -70 60 -30L150 -64Q126 0 150 50L60 24Q-60 64 -150 0Z', '#e07838', 3, dot(-104, -8, 8)),
        ),
      ),
      rule('M480 470l70 24l40 -14l60 30M760 590l50 -22l80 10', 3, WHITE),
      [
        prop('snow_pine', 380, 420),
        prop('snow_house', 170, 470, 1.4),
        prop('boat', 800, 410, 1.2),
        prop('fish_rack', 90, 590),
      ],
      [person('official', 290, 600), person('girl', 410, 604)],
      specks(130, 640, 4),
    ),
  letters_sealed: () =>
    group(
      landscape(FARMLAND, { zenith: '#a8b8d0', sun: '#f0c060' }),
      [prop('pine', 90, 500, 1.9), prop('shrine', 860, 520, 1.8), prop('table', 480, 610, 3)],
      [bundle(480, 430, 1.6), ball(480, 430, 30, RED), rule(oval(480, 430, 18), 3, BRIGHT)],
      [person('courier', 270, 604, 2.2), hero('wukong', 710, 610, -1.5)],
    ),
  letters_read: () =>
    group(
      landscape(FARMLAND, DUSK),
      [prop('house', 150, 430, 1.2), prop('cottage', 810, 430, 1.2)],
      nightfall(0.35),
      [
        glow(335, 370),
        glow(655, 370),
        prop('lantern', 310, 480),
        prop('lantern', 630, 480),
        prop('crates', 480, 530, 1.5),
      ],
      [person('courier', 480, 440), letter(548, 350, 1.2, 14), letter(400, 560, 0.9, 70), letter(570, 580, 0.9, -60)],
      [person('smith', 200, 570), person('granny', 90, 610), person('boy', 310, 620)],
      [person('widow', 770, 570, -1.7), person('farmer', 880, 610, -1.7), person('girl', 660, 620, -1.7)],
    ),
  heavens_gate: () =>
    group(
      wash(SCENE, [0, '#78a8cc'], [0.55, '#f8e4b0'], [1, WHITE]),
      times(9, (i) => at(480, 330, flat('M0 0L-34 -620H34Z', WHITE, 0.22), 1, i * 22 - 88)),
      fade(0.7, clouds(400, 1.2)),
      [
        prop('temple', 480, 420, 1),
        prop('pillar', 70, 520, 2.6),
        prop('pillar', 890, 520, 2.6),
        prop('temple_gate', 480, 520, 2.5),
      ],
      clouds(560, 1.8),
      [bundle(500, 560, 1), bundle(490, 490, 0.9, 6)],
      [hero('wukong', 180, 600, 1.4), person('courier', 360, 604, 1.8), hero('taibai', 700, 600, -1.5)],
    ),
  post_hut: () =>
    group(
      landscape(FARMLAND, { glow: '#f8d0a0' }),
      [
        prop('willow', 130, 460, 1.7),
        prop('cottage', 480, 480, 1.5),
        prop('peach_tree', 830, 460, 1.6),
        prop('signpost', 700, 540, 1.6),
      ],
      times(7, (i) => letter(360 + i * 40, 356 + (i % 2) * 6, 0.7, random(-10, 10))),
      [
        person('smith', 110, 606),
        person('girl', 240, 612),
        person('courier', 470, 610, 1.9),
        person('fisherman', 830, 610, -1.7),
        prop('hens', 600, 600),
      ],
    ),
  bear_at_work: () =>
    group(
      landscape(FARMLAND),
      [
        prop('house', 790, 480, 1.4),
        prop('cart', 170, 580, 1.9),
        prop('jars', 330, 610),
        prop('washing_line', 130, 420, 1.1),
      ],
      [stand(blackBear, 500, 610, 1.25), person('granny', 780, 604, -1.7)],
    ),
  ridge_grave: () =>
    group(
      landscape(FARMLAND, { glow: '#f4d4d0', sun: '#f8e8d8' }),
      [
        prop('house', 850, 400, 0.7),
        prop('house', 700, 390, 0.55),
        prop('peach_tree', 200, 520, 2.4),
        prop('grave', 440, 540, 2.8),
      ],
      times(11, (i) =>
        at(
          270 + i * 34,
          580 + (i % 2) * 26,
          form('M-15 -10H15Q12 6 0 6T-15 -10Z', '#8cb0c8', 2) + form('M-12 -10Q0 -24 12 -10Z', WHITE, 1.6),
        ),
      ),
      [person('elder', 720, 600, -1.8), person('girl', 840, 610, -1.7), letter(610, 400, 1, 30)],
    ),
  road_west: () =>
    group(
      landscape(RIDGE, { sun: '#d9553a' }),
      [prop('pine', 880, 470, 1.9), prop('signpost', 70, 480, 1.3)],
      [
        hero('wukong', 170, 590, -1.3),
        hero('dragon_horse', 370, 580, -1.3),
        hero('tang_monk', 500, 604, -1.3),
        hero('bajie', 650, 596, -1.3),
        hero('sha_wujing', 810, 604, -1.3),
      ],
    ),
};
