import { cloud, flame } from '../../../brush/motifs';
import { BRIGHT, GOLD, RED, WHITE, WOOD } from '../../../brush/palette';
import { box } from '../../../brush/shapes';
import { ball, form, limb } from '../../../brush/strokes';
import { at, flip, group, rule, times } from '../../../brush/svg';
import { gourd } from '../../../figures/parts/props';
import { character } from '../../../interface/calligraphy';
import { lantern, roof } from '../../../scenery/buildings';
import { deadTree, pine } from '../../../scenery/plants';
import { crag } from '../../../scenery/rocks';

const PETAL = '#ec98b0';

const lotus = (x: number, y: number, scale: number): string =>
  at(
    x,
    y,
    group(
      [-72, 72, -38, 38, 0].map((turn) =>
        at(0, 0, form('M0 0Q-20 -22 0 -48Q20 -22 0 0Z', PETAL, 2, rule('M0 -8V-34', 1.2, WHITE)), 1, turn),
      ),
    ),
    scale,
  );

export const lotusCave = (): string =>
  group(
    at(-52, -176, pine(), 0.3),
    at(62, -220, gourd('#a02c5c'), 1),
    crag('M-138 0L-112 -84L-100 -104L-90 -176H92L102 -110L116 -88L138 0Z', '#684c80', '#b098a8'),
    lotus(0, -36, 2.3),
    form('M-34 0C-40 -60 -14 -76 0 -92C14 -76 40 -60 34 0Z', '#241828', 2.6),
    at(
      0,
      -154,
      form(box(-42, -14, 84, 28), '#2c2a3c', 2) +
        group([...'莲花洞'].map((text, i) => at((i - 1) * 24, 0, character(text, 22, BRIGHT)))),
    ),
    lantern(-76, -140),
    lantern(76, -140),
  );

export function glazedWell(): string {
  const plantain = group(
    limb('M0 0V-90', 11, 6, '#7c9450'),
    [-62, 50, -28, 16].map((turn) =>
      at(0, -84, form('M0 0C-22 -24 -16 -60 0 -74C16 -60 22 -24 0 0Z', '#4c9458', 2, rule('M0 0V-68', 1.4)), 1, turn),
    ),
  );
  const glaze = times(5, (i) => rule(`M${i * 24 - 48} -70V0`, 1.6, WHITE, 0.7));
  return group(
    form(box(-132, -76, 264, 76), '#a8483c', 2.4),
    limb('M-134 -78H134', 7, 7, GOLD),
    at(-80, -20, plantain, 0.9),
    at(
      34,
      0,
      group(
        [-52, 52].map((x) => limb(`M${x} -20V-156`, 7, 7, RED)),
        limb('M-52 -130H52', 8, 8, WOOD),
        rule('M0 -130V-104', 2.4),
        form('M-12 -106H12L9 -84H-9Z', '#96704a', 2),
        at(30, -72, flame('#7fd0d0'), 0.66, 8),
        form('M-60 -62L-30 -70H30L60 -62V0H-60Z', '#4c9c98', 2.6, glaze + rule('M-60 -56H60', 3, BRIGHT)),
        at(0, -154, roof(82, 42, '#d8a434')),
      ),
    ),
  );
}

export function fireCarts(): string {
  const wheel = ball(0, 0, 13, GOLD) + rule('M-12 0H12M0 -12V12M-8 -8L8 8M8 -8L-8 8', 1.6);
  const cart = ([x, y]: readonly number[]): string =>
    at(
      x,
      y,
      at(0, -26, flame(), 0.85) +
        limb('M20 -18L38 -26', 3, 3, WOOD) +
        form('M-24 -32H24L19 -10H-19Z', '#7a2a24', 2.2) +
        at(0, -8, wheel),
    );
  return group(
    at(-104, -70, deadTree(), 0.9, -10),
    crag(
      'M-136 0L-110 -72L-78 -90L-56 -156L-26 -150L0 -196L34 -160L58 -164L82 -96L112 -80L136 0Z',
      '#7c3030',
      '#b8846c',
    ),
    form('M-32 -40C-36 -110 -18 -128 0 -128S36 -110 32 -40Z', '#f0a040', 2.6, at(0, -40, flame(), 1.3)),
    at(-46, -186, cloud('#f08858', '#8a2028'), 0.6),
    at(76, -168, flip(cloud('#f08858', '#8a2028')), 0.55),
    [
      [-56, -62],
      [56, -62],
      [-100, -34],
      [0, -28],
      [98, -34],
    ].map(cart),
  );
}
