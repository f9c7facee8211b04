import { at, group, limb } from '../../brush';
import { fang } from './face';

export const talon = (x: number, y: number, colour: string): string =>
  at(
    x,
    y,
    group(
      [-22, 22, 0].map(
        (reach) => limb(`M0 -16Q${reach} -16 ${reach * 1.1} -6`, 9, 7, colour) + fang(reach * 1.1, -6, 8),
      ),
    ),
  );
