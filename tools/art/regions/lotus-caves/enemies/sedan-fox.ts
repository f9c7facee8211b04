import { BRIGHT, RED, WHITE } from '../../../brush/palette';
import { ball, form, limb, line } from '../../../brush/strokes';
import { at, group } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { eye } from '../../../figures/parts/face';
import { paw } from '../../../figures/parts/limbs';
import { arm, legs, tunic } from '../../../figures/parts/small-body';
import { tassel } from '../../../figures/parts/weapons';
import { foxFace, foxTail } from '../parts/fox';

const FUR = '#e08438';
const LIVERY = '#3c5c8c';

const head = (): string =>
  group(
    foxFace(FUR),
    eye(-12, -5, 7.4, '#4c8444'),
    eye(23, -5, 7, '#4c8444'),
    line('M-24 -14L-4 -21', 3),
    line('M34 -14L16 -21', 3),
    limb('M-32 -24Q3 -36 38 -24', 5, 5, WHITE),
    form('M44 -30q9 12 1 15q-9 -2 -1 -15Z', '#8fd0dc', 1.4),
  );

const body = (): string =>
  group(
    at(-18, -40, foxTail(FUR, WHITE), 0.62, -92),
    limb('M-78 -112L78 -92', 6, 6, RED),
    at(-68, -108, tassel(BRIGHT), 0.9),
    ball(78, -92, 5.5, BRIGHT),
    legs('#4a3034', (x, y) => paw(x, y, '#4a3034', 0.9)),
    tunic(LIVERY, BRIGHT, RED),
    arm([22, -86], [46, -66], [54, -94], LIVERY, FUR),
    arm([-18, -86], [-48, -72], [-46, -106], LIVERY, FUR),
    at(2, -130, head(), 0.9, 4),
  );

export const sedanFox: Figure = { head, body, scale: 0.94, portraitZoom: 0.86 };
