import type { FOLK } from '../../../../assets/scripts/data/world/folk';
import {
  at,
  ball,
  box,
  BRIGHT,
  dot,
  flat,
  form,
  GOLD,
  group,
  INK,
  JADE,
  limb,
  line,
  oval,
  RED,
  rule,
  STEEL,
  times,
  WHITE,
  WOOD,
} from '../../brush';
import { whisk } from '../../figures/parts/arms';
import * as f from '../../figures/parts/features';
import { blossom, hairpin } from '../../figures/parts/lady';
import { coin, mail, patch, staggered, yinYang } from '../../figures/parts/patterns';
import { taoistCrown } from '../../figures/parts/people';
import { gourd, monkCrown } from '../../figures/parts/props';
import { spearhead } from '../../figures/parts/weapons';
import { lantern } from '../../scenery/buildings';
import * as p from './parts';

const { BLACK_HAIR, FAIR } = f;
const { GREY_HAIR, STRAW, TAN } = p;

const beads = (): string =>
  times(9, (i) => ball(-16 + i * 4.8, -92 + Math.sin((i / 8) * Math.PI) * 24, 3.8, WOOD, 1.2));
const bun = (x: number, y: number, colour = BLACK_HAIR): string => ball(x, y, 15, colour);

export const PEOPLE: Record<(typeof FOLK)[number], p.Person> = {
  courier: {
    cloth: '#4f86a8',
    border: WHITE,
    sash: RED,
    trousers: '#d8ccb0',
    girth: 0.88,
    hair: () => p.hatWings(26),
    face: () =>
      p.hairline() +
      p.cap('#35506a', 24, RED) +
      f.openEyes() +
      p.worriedBrows() +
      line('M0 24q4 -4 8 0t9 -1', 2.6, '#8a3226') +
      form('M36 -8q7 11 0 13q-7 -2 0 -13Z', '#bfe4f0', 1.2),
    carried: () =>
      at(
        -40,
        -66,
        slip(-10, -14) +
          slip(8, 10) +
          form('M-26 -20H22V22Q0 30 -26 22Z', '#a8743e', 2.8, rule('M-26 -2Q0 8 22 -2', 2)) +
          ball(-2, 4, 4, BRIGHT, 1.4),
      ),
    worn: () => limb('M20 -98L-24 -62', 4, 4, '#a8743e'),
    held: () => at(4, 6, slip(0, 12)),
  },
  squire: {
    cloth: '#7a4a78',
    border: GOLD,
    sash: BRIGHT,
    girth: 1.35,
    face: () =>
      p.cap('#40303e', 26, GOLD) +
      ball(4, -26, 6, JADE, 1.8) +
      p.slyEyes() +
      f.cheeks() +
      p.thinMoustache() +
      f.smile(),
    pattern: () => staggered(-26, -44, 4, 2, [20, 18], coin(0, 0, 5)),
    held: () => ball(0, -12, 7, WOOD, 1.6) + ball(10, -8, 7, WOOD, 1.6),
  },
  elder: {
    cloth: '#8a7454',
    border: '#54442e',
    sash: '#54442e',
    stature: 0.9,
    hair: () => p.topknot(GREY_HAIR),
    face: () => p.hairline(GREY_HAIR) + f.loweredEyes() + f.longBeard(WHITE, 30) + f.hangingBrows(),
    held: () => p.staff() + limb('M0 -68q14 -16 20 0', 6, 5, WOOD),
  },
  granny: {
    cloth: '#5f7488',
    border: '#38445a',
    sash: '#c9b48a',
    stature: 0.82,
    girth: 1.1,
    hair: () => hairpin(-40, -30, -160, JADE) + bun(-26, -34, GREY_HAIR),
    face: () =>
      f.partedHair(GREY_HAIR) +
      limb('M-30 -14Q4 -28 35 -16', 5, 5, '#38445a') +
      f.laughingEyes() +
      p.wrinkles() +
      f.cheeks() +
      f.smile(),
    held: () =>
      rule('M-14 20Q0 -16 14 20', 3, WOOD) +
      ball(-5, 18, 6, WHITE, 1.4) +
      ball(6, 17, 6, '#f0d0a8', 1.4) +
      form('M-19 20H19L14 40H-14Z', STRAW, 2),
  },
  farmer: {
    cloth: '#8fa070',
    border: '#5a6a44',
    sash: WOOD,
    trousers: '#7a6a58',
    skin: TAN,
    face: () => p.stubble() + f.openEyes() + f.grin() + p.strawHat(),
    pattern: () => patch(16, -42, '#c9b48a'),
    held: () => p.staff() + form('M-4 -72H26L30 -50L18 -52L14 -62H-4Z', '#8e9ba2', 2.2),
  },
  widow: {
    cloth: '#f4f0e6',
    border: '#b8b8b4',
    sash: '#c9b48a',
    skin: FAIR,
    girth: 0.92,
    hair: () => form('M-44 34C-60 -70 62 -70 46 34Z', WHITE, 2.6),
    face: () =>
      f.partedHair() +
      blossom(-24, -24, 10, WHITE) +
      f.loweredEyes() +
      p.worriedBrows() +
      f.lips() +
      form('M-10 12q5 9 0 10q-5 -1 0 -10Z', '#bfe4f0', 1),
    held: () => form('M-2 0L16 10L12 32L2 24L-8 28Z', '#cfe0e8', 1.8),
  },
  boy: {
    cloth: '#d8603c',
    border: BRIGHT,
    sash: BRIGHT,
    trousers: '#5a7a98',
    stature: 0.62,
    girth: 0.78,
    face: () =>
      form('M-8 -34Q4 -52 18 -34Q16 -16 5 -14Q-8 -18 -8 -34Z', BLACK_HAIR, 2) +
      f.openEyes() +
      f.archedBrows() +
      f.cheeks() +
      f.grin(),
    held: () => rule('M0 8V-84', 3, WOOD) + times(4, (i) => form(oval(0, -26 - i * 19, 8.5, 10), '#dc3a30', 1.8)),
  },
  girl: {
    cloth: '#f0a8b0',
    border: '#5fa088',
    sash: '#5fa088',
    skin: FAIR,
    stature: 0.62,
    girth: 0.78,
    hair: () => group([-30, 34].map((x) => bun(x, -34) + line(`M${x} -24l${x / 2.4} 26`, 6, RED))),
    face: () => f.partedHair() + f.openEyes() + f.cheeks() + f.smile(),
    held: () =>
      rule('M0 8V-56', 3, WOOD) +
      times(4, (i) => at(0, -58, form('M0 0V-22L15 -12Z', i % 2 ? BRIGHT : '#6fb0d0', 1.6), 1, i * 90 + 20)),
  },
  monk: {
    cloth: '#9a9c98',
    border: '#62645e',
    sash: '#62645e',
    face: () =>
      times(6, (i) => dot(-6 + (i % 3) * 10, -27 + Math.floor(i / 3) * 7, 1.8, '#b08868')) +
      f.loweredEyes() +
      f.archedBrows() +
      f.smile(),
    worn: beads,
    held: () =>
      limb('M0 40V-64', 3.4, 3.4, WOOD) +
      form('M-5 36H5L18 76H-18Z', STRAW, 2, rule('M-6 76L-2 44M6 76L2 44', 1.2, WOOD)),
  },
  abbot: {
    cloth: '#e0a040',
    border: RED,
    sash: RED,
    girth: 1.15,
    face: () => at(0, 2, monkCrown(RED, JADE), 0.9) + f.loweredEyes() + f.longBeard(WHITE, 16) + f.hangingBrows(),
    pattern: () =>
      flat('M-44 0L-20 -100L44 -40V0Z', RED) + rule('M-34 -50H34M-40 -28H40M-14 -90V0M12 -66V0', 1.8, BRIGHT),
    held: () => p.staff(GOLD) + rule(oval(0, -82, 11, 14) + oval(-12, -68, 5) + oval(12, -68, 5), 3.4, GOLD),
  },
  taoist: {
    cloth: '#3f5c8c',
    border: WHITE,
    sash: INK,
    girth: 0.95,
    face: () =>
      p.hairline() +
      at(2, -36, taoistCrown(BRIGHT, JADE), 0.8) +
      p.slyEyes() +
      f.sternBrows(3) +
      f.longBeard(BLACK_HAIR, 22),
    pattern: () => yinYang(22, -30, 9),
    held: () => at(0, 0, whisk(), 0.5, 70),
  },
  innkeeper: {
    cloth: '#c8603c',
    border: '#f0d490',
    sash: '#f0d490',
    skin: FAIR,
    girth: 1.18,
    hair: () => hairpin(6, -50, -20, RED) + bun(-4, -46),
    face: () =>
      f.partedHair() +
      blossom(-28, -22, 11, '#f0c040') +
      f.laughingEyes() +
      f.archedBrows() +
      f.cheeks() +
      f.grin() +
      dot(26, 24, 1.6),
    worn: () => p.apron(WHITE),
    held: () => rule('M10 -22l13 -10', 5) + ball(2, -22, 12, '#7fb0a0') + limb('M-18 -8H24', 2.6, 2.6, WOOD),
  },
  shopkeeper: {
    cloth: '#4a8070',
    border: '#2c4c44',
    sash: GOLD,
    girth: 1.08,
    face: () =>
      form('M-33 -12C-36 -54 40 -54 37 -14Q2 -24 -33 -12Z', BLACK_HAIR, 2.4) +
      ball(2, -46, 5.5, RED, 1.6) +
      f.laughingEyes() +
      rule(oval(-8, 3, 11) + oval(22, 3, 10) + 'M3 2h9', 2, '#8a6420') +
      p.thinMoustache() +
      f.smile(),
    held: () =>
      form(
        box(-14, -36, 42, 30),
        '#f0d490',
        3,
        times(12, (i) => dot(-7 + (i % 4) * 9.5, -29 + Math.floor(i / 4) * 8, 3.2, '#7a2a24')),
      ),
  },
  smith: {
    cloth: '#c88a60',
    border: '#c88a60',
    sash: INK,
    trousers: '#4a4448',
    skin: '#d89c70',
    girth: 1.3,
    hair: () => p.topknot(),
    face: () =>
      p.hairline() +
      limb('M-32 -14Q2 -26 36 -16', 5, 5, RED) +
      form('M-28 12Q8 22 36 10Q34 46 6 44Q-22 42 -28 12Z', BLACK_HAIR, 2) +
      f.openEyes() +
      f.sternBrows() +
      f.grin(),
    worn: () => p.apron('#5a4034'),
    held: () => limb('M0 14V-44', 4, 4, WOOD) + form(box(-14, -60, 28, 22), '#78848c', 2.4),
  },
  fisherman: {
    cloth: '#6a8890',
    border: '#44585e',
    sash: WOOD,
    trousers: '#8a8470',
    skin: TAN,
    face: () => p.slyEyes('#d8a070') + f.moustache(GREY_HAIR) + p.strawHat('#a8a070'),
    worn: () =>
      form(
        `M-22 -102H26L42 -64${times(6, () => 'l-7 8l-7 -8')}Z`,
        '#a88c50',
        2.2,
        times(7, (i) => rule(`M${-16 + i * 6} -98l${i * 4 - 12} 34`, 1.2, WOOD)),
      ),
    held: () =>
      limb('M-2 30Q2 -60 26 -104', 3, 1, '#c4b068') +
      rule('M27 -104V-50', 1.2) +
      form('M27 -52Q38 -38 29 -24L35 -15H19L25 -24Q16 -38 27 -52Z', STEEL, 1.6),
  },
  guard: {
    cloth: '#a83a2c',
    border: INK,
    sash: INK,
    trousers: '#3a3a48',
    girth: 1.1,
    face: () =>
      line('M2 -52q-14 -22 -30 -6', 11, RED) +
      form('M-40 -10Q-34 -50 2 -52Q38 -50 44 -12Q2 -22 -40 -10Z', '#8e9ba2', 2.8, rule('M2 -52V-18', 3, BRIGHT)) +
      p.slyEyes() +
      p.stubble() +
      p.frown(),
    worn: () => form('M-20 -92H24L25 -62H-23Z', '#8e9ba2', 2, mail(-28, -92, 4, 3, INK)),
    held: () => p.staff(WOOD, -60) + at(0, -60, spearhead(), 0.7),
  },
  scholar: {
    cloth: '#c4dce0',
    border: '#4f7296',
    sash: '#4f7296',
    skin: FAIR,
    girth: 0.88,
    hair: () => line('M-26 -30Q-52 -6 -46 40', 8, '#35506a'),
    face: () =>
      p.hairline() +
      form('M-28 -22L-32 -54L30 -62L34 -22Q2 -30 -28 -22Z', '#35506a', 2.6, flat(box(-2, -40, 12, 9), WHITE)) +
      f.openEyes() +
      f.archedBrows() +
      f.smile(),
    held: () =>
      form(
        'M0 0L-20 -34Q8 -54 32 -26Z',
        WHITE,
        2,
        rule('M0 0L-6 -42M0 0L9 -43M0 0L22 -36', 1, WOOD) + line('M-10 -30q14 -10 30 2', 3, JADE),
      ),
  },
  peddler: {
    cloth: '#d8a848',
    border: '#8a5a2a',
    sash: JADE,
    trousers: '#6a5a78',
    face: () => p.headcloth(JADE) + blossom(30, -24, 9, '#e8607a') + f.laughingEyes() + f.cheeks() + f.grin(),
    carried: () =>
      form(
        box(-68, -140, 46, 96),
        '#a87a4c',
        2.8,
        rule('M-68 -108h46M-68 -76h46', 2) + ball(-52, -120, 8, RED, 1.4) + ball(-52, -90, 8, '#6fb0d0', 1.4),
      ) + at(-70, -86, gourd(BRIGHT), 0.8),
    held: () =>
      limb('M0 10V-26', 2, 2, WOOD) +
      rule('M-20 -44L20 -30', 1.4) +
      ball(0, -37, 12, RED) +
      dot(0, -37, 7, WHITE) +
      dot(-20, -44, 3) +
      dot(20, -30, 3),
  },
  official: {
    cloth: '#a02c38',
    border: '#2c3450',
    sash: JADE,
    girth: 1.22,
    hair: () => p.hatWings(36) + form(box(-20, -64, 34, 30), BLACK_HAIR),
    face: () =>
      p.cap(BLACK_HAIR, 18, BLACK_HAIR) +
      p.slyEyes() +
      f.sternBrows(3.4) +
      p.thinMoustache() +
      p.frown() +
      line('M8 32v20', 7),
    pattern: () => flat(box(14, -50, 20, 20), BRIGHT),
    held: () => form('M-6 4L-4 -46Q2 -52 8 -46L6 4Z', WHITE, 2),
  },
  hunter: {
    cloth: '#6a7a4c',
    border: '#e4d4b0',
    sash: WOOD,
    trousers: '#5a4838',
    skin: TAN,
    face: () =>
      p.cap('#8a6240', 18) +
      limb('M-32 -18Q2 -28 36 -18', 11, 11, '#e4d4b0') +
      f.openEyes() +
      f.sternBrows(4) +
      p.frown() +
      line('M-20 12l9 10', 2, '#a85a48'),
    carried: () =>
      at(
        -34,
        -88,
        times(3, (i) => line(`M${i * 7 - 7} -20v-30`, 7, WHITE)) + form(box(-11, -24, 22, 56), WOOD, 2.4),
        1,
        -22,
      ),
    held: () => rule('M-12 -54V54', 1.2) + limb('M-12 -54Q14 -40 2 0Q14 40 -12 54', 3.4, 3.4, WOOD),
  },
  maiden: {
    cloth: '#9cc8a8',
    border: WHITE,
    sash: '#e07f8c',
    skin: FAIR,
    girth: 0.9,
    hair: () => limb('M-30 0Q-52 24 -42 62', 13, 5, BLACK_HAIR) + bun(14, -44),
    face: () =>
      f.partedHair() + blossom(-22, -28, 10, '#f4b0bc') + f.openEyes() + f.archedBrows() + f.cheeks() + f.lips(),
    held: () => limb('M-4 6L26 -30', 1.6, 1.6, WOOD) + at(26, -4, lantern(0, 0), 1.3),
  },
};

/** A sealed letter. */
function slip(x: number, turn: number): string {
  return at(x, -10, form(box(-9, -28, 18, 30), WHITE, 1.8, flat(box(-3, -24, 6, 20), RED)), 1, turn);
}
