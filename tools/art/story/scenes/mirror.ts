import type { PictureIn } from '../../../../assets/scripts/data/story/pictures';
import { at, ball, BRIGHT, form, group, line, random, rule, times, WHITE } from '../../brush';
import { SCENERY as RIDGE } from '../../regions/flowing-sands/scenery';
import { SCENERY as FARMLAND } from '../../regions/tang-frontier/scenery';
import { demon, DUSK, glow, hero, landscape, letter, nightfall, person, prop, specks } from '../stage';

const bowl = (): string =>
  form(
    'M-110 0Q-112 -120 0 -124T110 0Q0 22 -110 0Z',
    '#6a4a78',
    4,
    rule('M-112 -18Q0 4 112 -18', 7, BRIGHT) + line('M-70 -50Q-62 -92 -20 -102', 8, WHITE, 0.4),
  ) + form('M-34 -122V-136H34V-122Q0 -114 -34 -122Z', BRIGHT, 3);

export const MIRROR_SCENES: Record<PictureIn<'story/scenery_mirror'>, () => string> = {
  painted_mountain: () =>
    group(
      landscape(RIDGE),
      [rule('M560 0V70', 2), ball(560, 104, 36, '#e0602c')],
      [
        prop('painted_peak', 380, 460, 2),
        at(790, 470, prop('painted_peak', 0, 0, 2.4), 1, 5),
        prop('cloth_falls', 570, 500, 1.3),
      ],
      [
        prop('painted_tree', 190, 480, 1.4),
        person('monkey_hand', 900, 560, -1.5),
        person('monkey_painter', 720, 600, -1.6),
        person('monkey_cub', 560, 612, -1.7),
      ],
      [hero('bajie', 90, 606), hero('wukong', 270, 614, 1.4)],
    ),
  master_reads: () =>
    group(
      landscape(FARMLAND, { ...DUSK, sun: '#f0b060' }),
      [prop('painted_peak', 850, 440, 1.3), prop('peach_tree', 130, 500, 2.1)],
      [hero('bajie', 760, 500, -0.8), hero('sha_wujing', 850, 520, -0.8)],
      [hero('wukong', 350, 610, 1.6), letter(480, 520, 1.3, 8), hero('tang_monk', 600, 610, -1.6)],
    ),
  alms_bowl: () =>
    group(
      landscape(FARMLAND, DUSK),
      [prop('painted_peak', 130, 450, 1.5), prop('cottage', 790, 460, 1.2)],
      nightfall(0.55),
      specks(50, 260, 2.4),
      [glow(480, 480), at(480, 590, bowl())],
      [hero('wukong', 240, 610, 1.35), person('old_monkey', 710, 606, -1.9)],
    ),
  letter_storm: () =>
    group(
      landscape(FARMLAND, { zenith: '#a8b8d0' }),
      [prop('house', 150, 440, 1.1), prop('palace', 760, 420, 0.8)],
      demon('six_eared_macaque', 480, 520, 0.8),
      [
        person('granny', 90, 610),
        person('farmer', 220, 606, -1.7),
        person('courier', 620, 614, -1.7),
        person('queen', 750, 606),
        person('sick_king', 880, 606, -1.7),
      ],
      times(60, () => letter(random(0, 960), random(0, 450), random(0.4, 0.9), random(-80, 80))),
    ),
  night_counter: () =>
    group(
      landscape(FARMLAND, DUSK),
      [prop('painted_peak', 840, 430, 1.9), [560, 660, 760].map((x) => prop('pigeonholes', x, 510, 1.45)).join('')],
      nightfall(0.55),
      specks(50, 260, 2.4),
      [
        glow(455, 430),
        prop('lantern', 430, 560, 1.6),
        demon('six_eared_macaque', 680, 590, -0.85),
        prop('table', 560, 626, 2),
      ],
      [
        letter(480, 530, 1, -20),
        person('widow', 350, 610),
        person('smith', 210, 600),
        person('king', 80, 606),
        person('courier', 880, 614, -1.7),
      ],
    ),
};
