import { BRIGHT, GOLD, RED, SKIN, WHITE, WOOD } from '../../brush/palette';
import { type Point, polygon } from '../../brush/shapes';
import { ball, form, limb, line } from '../../brush/strokes';
import { at, flat, group } from '../../brush/svg';
import { character } from '../../interface/calligraphy';
import type { Figure } from '../figure';
import { eye, humanFace, MOUTH } from '../parts/face';
import { cheeks, hangingBrows, longBeard } from '../parts/features';
import { claspingSleeve, type Gown, offeringSleeve, shoes, skirts } from '../parts/gown';
import { sparkle } from '../parts/props';
import { asEye, onNeck } from '../rig';

const ROBES: Gown = { cloth: '#f4f0e4', border: GOLD, sash: '#6a92c0' };

const star = (x: number, y: number, r: number): string =>
  form(
    polygon(
      Array.from({ length: 10 }, (_, i): Point => {
        const reach = i % 2 ? r * 0.48 : r;
        return [x + Math.sin((i * Math.PI) / 5) * reach, y - Math.cos((i * Math.PI) / 5) * reach];
      }),
    ),
    BRIGHT,
    1.5,
  );

const head = (): string =>
  group(
    limb('M-22 -46H26', 2, 2, ROBES.sash),
    ball(2, -44, 12, WHITE),
    form('M-11 -36L-13 -54L-4 -48L2 -62L8 -48L17 -54L15 -36Z', BRIGHT, 2),
    humanFace(SKIN),
    form('M-34 12C-48 -54 50 -54 38 0Q34 -30 6 -30Q-24 -30 -26 0Z', WHITE, 2.2),
    star(7, -20, 8),
    asEye(-8, 4, 6.6, line('M-16 5Q-8 -3 0 5', 3.4)),
    eye(22, 4, 6),
    hangingBrows(),
    cheeks(),
    longBeard(WHITE, 34),
    flat('M2 22H15Q8 33 2 22Z', MOUTH),
  );

const edict = (): string =>
  group(
    form('M-10 2H26Q22 30 28 56H-8Q-14 30 -10 2Z', BRIGHT, 2.2),
    at(8, 28, character('旨', 28, RED)),
    limb('M-14 2H29', 3.4, 3.4, RED),
    limb('M-12 56H31', 3.4, 3.4, RED),
  );

const whisk = (): string =>
  group(
    form(
      'M-54 -50C-84 -62 -92 -20 -80 4Q-78 20 -86 32Q-62 24 -64 -6Q-68 -36 -52 -44Z',
      WHITE,
      2.2,
      line('M-66 -46Q-80 -24 -72 14', 1.4, '#9a9488'),
    ),
    limb('M8 7L-52 -46', 3, 3, WOOD),
    ball(-52, -46, 4.5, BRIGHT, 1.6),
  );

const body = (): string =>
  group(
    shoes(ROBES.sash),
    skirts(ROBES, sparkle(-26, -26, 6, GOLD) + sparkle(28, -26, 6, GOLD)),
    offeringSleeve(ROBES, SKIN, edict()),
    claspingSleeve(ROBES, SKIN, at(-2, 2, whisk())),
    at(4, -124, onNeck(head())),
    star(62, -136, 9),
  );

export default { head, body, scale: 0.83 } satisfies Figure;
