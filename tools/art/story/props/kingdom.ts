import {
  at,
  ball,
  box,
  BRIGHT,
  dot,
  flame,
  flat,
  form,
  GOLD,
  group,
  limb,
  line,
  oval,
  RED,
  rule,
  times,
  WHITE,
  WOOD,
} from '../../brush';
import { yinYang } from '../../figures/parts/patterns';
import { roof } from '../../scenery/buildings';
import { figureOf } from '../../world/folk/parts';
import { PEOPLE } from '../../world/folk/people';
import { board, hall } from '../../world/props/buildings';
import { type Drawing, PLANK, planks, shade, slab, STONE, writing } from '../../world/props/parts';
import { wheel } from '../../world/props/village';
import { BAMBOO, drops, WATER } from './waterworks';

const GLAZE = '#dca830';
const LACQUER = '#a83a2c';
const SLATE = '#56666e';

const storey = (y: number, w: number, h: number): string =>
  slab(-w, y - h, 2 * w, h, '#e8dcc0', group([-w + 4, w - 10].map((x) => flat(box(x, y - h, 6, h), RED)))) +
  at(0, y - h + 8, roof(w * 1.25, 34, SLATE));

const cask = (x: number): string =>
  at(
    x,
    -46,
    form('M-20 0Q-26 -20 -19 -40H19Q26 -20 20 0Z', PLANK, 2.2, rule('M-24 -10H24M-24 -30H24', 2.4)) +
      form(oval(0, -40, 19, 5), WATER, 1.8),
  );

/** A sitter on a swaying pile of tables. */
const aloft = (who: 'monk' | 'taoist'): string =>
  group(
    shade(32),
    times(6, (i) =>
      at(
        [0, 3, -2, 4, -3, 1][i],
        -i * 25,
        rule('M-21 -20L-23 2M21 -20L23 2M-21 -12H21', 4, WOOD) + slab(-28, -26, 56, 7, i % 2 ? LACQUER : PLANK),
        1,
        i % 2 ? 2 : -2,
      ),
    ),
    form('M-24 -152Q-26 -166 -12 -170Q-14 -186 0 -186T12 -170Q26 -166 24 -152Z', PEOPLE[who].cloth, 2.2),
    at(-1, -200, figureOf(PEOPLE[who]).head(), 0.42),
    rule('M28 -150V-52', 1.2),
    form('M19 -52H37L34 -40H22Z', '#d4b060', 1.6),
  );

export const KINGDOM = {
  palace: () =>
    at(0, -76, slab(-104, -114, 208, 32, LACQUER) + at(0, -106, roof(142, 52, GLAZE))) +
    hall(154, '#c4583c', GLAZE) +
    board(-100, '金殿') +
    group([-96, 0, 96].map((x) => ball(x, x ? -232 : -244, 7, BRIGHT))),
  water_tower: () =>
    group(
      shade(104, 6),
      slab(-92, -12, 184, 20, STONE),
      storey(-10, 76, 84),
      form('M-24 -10V-48Q0 -74 24 -48V-10Z', '#3a2a24', 2.4),
      storey(-110, 58, 56),
      yinYang(0, -126, 13),
      storey(-182, 40, 50),
      board(-212, '雨楼'),
      limb('M-40 -204H-92L-108 -190', 6, 6, BAMBOO),
      form('M-104 -196L-128 -184L-108 -168Z', GOLD, 2),
      drops(-124, -166, 5),
      limb('M60 -128H86V-4', 5, 5, BAMBOO),
      flat(oval(0, 10, 36, 5), WATER, 0.8),
    ),
  water_cart: () =>
    group(
      shade(62),
      flat(oval(-40, 6, 20, 4), WATER),
      limb('M20 -28L72 -10', 3.4, 3.4, WOOD),
      line('M68 -12q10 8 2 16', 2.4, '#c9b48a'),
      [cask(-34), cask(12)],
      form('M-14 -92Q14 -100 38 -88L42 -54L26 -60L10 -52L-8 -60Z', '#e8c860', 2, writing(15, -76, '法', 22, RED)),
      planks(-60, -48, 100, 22),
      wheel(-12),
      drops(-46, -20, 2),
    ),
  cabinet: () =>
    group(
      shade(32),
      rule('M-22 -8V3M22 -8V3', 5, WOOD),
      slab(-27, -88, 54, 82, LACQUER, rule(box(-22, -83, 44, 72) + 'M0 -83V-11', 1.6, GOLD)),
      slab(-31, -95, 62, 8, '#7c2a20'),
      ball(0, -46, 8, BRIGHT, 1.6),
      at(0, -66, slab(-20, -5, 40, 10, WHITE), 1, -12),
      at(0, -26, slab(-20, -5, 40, 10, WHITE), 1, 9),
    ),
  cauldron: () =>
    group(
      shade(36),
      at(0, 2, flame(), 0.5),
      [-22, 22].map((x) => limb(`M${x} -26L${x * 1.3} 2`, 5, 3, '#4c4a50')),
      form('M-34 -60H34Q36 -18 0 -18T-34 -60Z', '#4c4a50', 2.4),
      form(oval(0, -60, 34, 9), '#e0b040', 2.2),
      [ball(-12, -65, 5, '#f4d878', 1.2), ball(10, -68, 7, '#f4d878', 1.2), dot(0, -84, 3, '#f4d878')],
      times(5, (i) => line(`M${-26 + i * 13} -53v${10 + (i % 2) * 8}`, 4, '#cfe8f4')),
    ),
  monk_aloft: () => aloft('monk'),
  taoist_aloft: () => aloft('taoist'),
} satisfies Record<string, Drawing>;
