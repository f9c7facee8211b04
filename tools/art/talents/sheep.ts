import { at, ball, BRIGHT, flat, form, group, limb, line, oval, RED, rule, times, WHITE } from '../brush';
import { blush, eye } from '../figures/parts/face';
import { fighterPictures } from '../figures/pictures';
import { RARITY_FRAMES } from '../figures/portrait';

const FACE = '#e9c9a4';
const LEG = '#5a4c46';

/** An oval of scallops. */
function fleece(x: number, y: number, rx: number, ry: number, curls: number): string {
  const point = (curl: number, reach: number): string => {
    const angle = (curl / curls) * Math.PI * 2;
    return `${x + Math.sin(angle) * rx * reach} ${y - Math.cos(angle) * ry * reach}`;
  };
  return `M${point(0, 1)}${times(curls, (i) => `C${point(i + 0.1, 1.28)} ${point(i + 0.9, 1.28)} ${point(i + 1, 1)}`)}Z`;
}

const ear = (x: number, turn: number): string => at(x, -10, form(oval(0, 0, 17, 8), FACE, 2.4), 1, turn);

const head = (): string =>
  group(
    ear(-32, -24),
    ear(34, 24),
    form('M-25 -16C-24 -34 26 -34 27 -16C32 10 24 32 4 32C-16 32 -28 10 -25 -16Z', FACE, 3),
    form(fleece(0, -28, 23, 11, 7), WHITE, 2.6),
    eye(-9, -2, 8),
    eye(15, -2, 7),
    blush(-14, 13),
    line('M0 13L6 17L12 13', 3),
    flat(oval(6, 24, 4, 4.5), '#7a2220'),
  );

const body = (): string =>
  group(
    [-44, -26, 10, 28].map((x) => limb(`M${x} -36V-5`, 9, 8, LEG)),
    form(fleece(-70, -76, 10, 10, 5), WHITE, 2.4),
    form(
      fleece(-10, -64, 54, 35, 12),
      WHITE,
      3,
      times(4, (i) => rule(`M${-48 + i * 17} ${-70 + (i % 2) * 18}a6 6 0 1 1 7 7`, 2, '#b8a88c')),
    ),
    limb('M18 -68Q38 -50 58 -66', 4, 4, RED),
    ball(40, -50, 8, BRIGHT),
    at(38, -92, head()),
  );

export const [SHEEP] = fighterPictures('sheep', { head, body, scale: 1.05 }, 'left', RARITY_FRAMES.common);
