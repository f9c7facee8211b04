import { FULL_SHAPE, SHAPE_VARIANTS, STREWN_VARIANTS, TILE } from '../../../../assets/scripts/data/world/tiling';
import { ball, BRIGHT, centred, limb, type Picture, RED } from '../../brush';
import type { Painter, Trifle } from './kinds';
import { LOOKS } from './looks';

const LOOSE_SIZE = 128;

const loose = (name: string, draw: Trifle): Picture => ({ ...centred(name, LOOSE_SIZE, draw), trim: true });

const cells = (id: string, paint: Painter, shape: number): Picture[] =>
  Array.from({ length: SHAPE_VARIANTS[shape] }, (_, variant) => ({
    name: `${id}_${shape}_${variant}`,
    width: TILE,
    height: TILE,
    trim: shape !== FULL_SHAPE,
    draw: () => paint(shape),
  }));

const baluster = (x: number, y: number): string =>
  limb(`M${x} ${y - 22}v22`, 6, 6, RED) + ball(x, y - 26, 5, BRIGHT, 1.8);

export const GROUND_PICTURES: Picture[] = [
  ...Object.entries(LOOKS).flatMap(([id, [paint, ...strewn]]) => [
    ...Object.keys(SHAPE_VARIANTS).flatMap((shape) => cells(id, paint, Number(shape))),
    ...Array.from({ length: STREWN_VARIANTS }, (_, variant) => loose(`${id}_strewn_${variant}`, strewn[variant])),
  ]),
  loose('rail_across', () => limb('M-36 -14H36', 4, 4, RED) + baluster(-36, 2) + baluster(36, 2)),
  loose('rail_along', () => limb('M0 -48V24', 4, 4, RED) + baluster(0, -30) + baluster(0, 42)),
];
