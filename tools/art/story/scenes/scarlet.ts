import type { PictureIn } from '../../../../assets/scripts/data/story/pictures';
import { group, line, random, times, WHITE } from '../../brush';
import { SCENERY as EMBERS } from '../../regions/flaming-mountain/scenery';
import { SCENERY as FARMLAND } from '../../regions/tang-frontier/scenery';
import { bundle, demon, glow, hero, landscape, letter, nightfall, person, prop } from '../stage';

export const SCARLET_SCENES: Record<PictureIn<'story/scenery_scarlet'>, () => string> = {
  sick_king: () =>
    group(
      landscape(FARMLAND, { zenith: '#b898c0', glow: '#f4b8a0' }),
      [prop('maple', 90, 470, 1.8), prop('palace', 600, 470, 1.55), prop('maple', 910, 500, 1.5)],
      times(16, () => letter(random(20, 940), random(30, 330), random(0.5, 0.9), random(-70, 70))),
      line('M250 520Q440 590 630 530', 3, '#e0a020'),
      [hero('wukong', 190, 610, 1.4), person('sick_king', 690, 606, -2), person('doctor', 860, 614, -1.7)],
    ),
  queen_reads: () =>
    group(
      landscape(EMBERS),
      prop('cave_mouth', 480, 490, 2.3),
      nightfall(0.3),
      [glow(250, 470), prop('brazier', 250, 540, 1.4), demon('sai_taisui', 800, 590, -0.95)],
      [bundle(130, 590, 1.1), bundle(140, 520, 1, -8), bundle(290, 600, 0.9, 5)],
      person('queen', 470, 606, 2.3),
      times(7, (i) => letter(380 + i * 44, 616 + random(-8, 8), 0.8, random(50, 130))),
    ),
  king_climbs: () =>
    group(
      landscape(EMBERS),
      [prop('cave_mouth', 760, 470, 1.8), prop('bell', 510, 450, 1.2), prop('dead_tree', 70, 470, 1.5)],
      times(14, () => line(`M${random(0, 760)} ${random(200, 600)}q70 -20 150 -4`, 4, WHITE, 0.6)),
      times(9, () => letter(random(20, 300), random(190, 480), random(0.5, 0.9), random(-90, 90))),
      [person('sick_king', 400, 612, 2.1), person('queen', 660, 590, -2.1)],
    ),
};
