import { BRIGHT, INK, JADE, mix, PAPER, RED, WOOD } from '../../brush/palette';
import { box, oval } from '../../brush/shapes';
import { form, limb } from '../../brush/strokes';
import { at, dot, fade, flat, group, rule, times } from '../../brush/svg';
import { fang, glare } from '../../figures/parts/face';
import { shag } from '../../figures/parts/fur';
import { staggered } from '../../figures/parts/patterns';
import { character } from '../../interface/calligraphy';
import { hall, lantern, roof } from '../../scenery/buildings';
import { bambooStalk, pine } from '../../scenery/plants';
import type { Region } from '../../scenery/region';
import { crag } from '../../scenery/rocks';
import { cage } from './parts/cage';
import { lionSkull } from './parts/lion';

const MASONRY = '#9a92a4';
const DARK = '#241c2c';

const gooseCageGate = (): string =>
  group(
    times(11, (i) => form(box(-128 + i * 24, -102, 16, 16), MASONRY, 2)),
    at(0, -90, hall(58, '#5a4a7c'), 0.95),
    form(
      'M-134 0L-128 -90H128L134 0Z',
      MASONRY,
      2.6,
      staggered(-140, -90, 11, 7, [28, 14], rule('M0 0h28M0 0v14', 1, INK, 0.4)),
    ),
    form('M-26 0V-40C-26 -76 26 -76 26 -40V0Z', DARK, 3),
    ['#d8607a', BRIGHT, JADE, '#4f83c4'].map((cloth, i) => at([-102, -56, 56, 102][i], -90, cage(cloth), 0.85)),
  );

const bottomlessPit = (): string =>
  group(
    at(-92, -100, pine(), 0.66, -4),
    crag('M-140 0L-130 -84L-96 -110L-70 -168L-26 -204L30 -196L72 -160L92 -112L126 -88L140 0Z', '#5c5478', '#b0a4b4'),
    times(5, (i) => flat(oval(0, -70 + i * 4, 74 - i * 13, 56 - i * 10), mix('#5c4a6c', '#0c0810', i / 4))),
    rule(oval(0, -70, 74, 56), 3),
    [
      [-40, -70],
      [34, -52],
      [26, -92],
    ].map(([x, y]) => dot(x, y, 2.6, BRIGHT) + dot(x + 9, y, 2.6, BRIGHT)),
    rule('M0 -136V-62', 2, PAPER),
    form('M-10 -62H10L7 -48H-7Z', '#d8b46a', 1.6),
    [-78, 78].map((x) => limb(`M${x} -6V-156`, 7, 7, RED) + lantern(x * 1.26, -124)),
    limb('M-100 -142H100', 5, 5, RED),
    at(0, -164, roof(92, 24, '#3c3a5c')),
    form(box(-42, -162, 84, 30), DARK, 2),
    ['无', '底', '洞'].map((text, i) => at(i * 26 - 26, -147, character(text, 25, BRIGHT))),
  );

const lionGate = (): string =>
  group(
    [-126, -108, 110, 128].map((x, i) => at(x * 0.86, 0, bambooStalk(150 + (i % 2) * 36, x * 0.04, '#3f6d5a'))),
    crag(shag(0, -90, 88, 96, 13, 22), '#a07c54', '#c8b494'),
    at(
      0,
      -104,
      group(
        // Faint, so that it reads as a carving and not as a fighter.
        fade(0.45, lionSkull('#b4a484')),
        form('M-26 18H34Q40 44 36 70H-28Q-32 44 -26 18Z', DARK, 2.4, dot(4, 56, 9, '#f08a3c', 0.7)),
        [-17, 25].map((x) => fang(x, 22, 20)),
        fade(0.6, at(2, -5, glare('#c8b494', WOOD), 0.9)),
        form('M-30 22Q-26 2 4 4Q34 2 38 22Q20 30 4 20Q-12 30 -30 22Z', '#b4a484', 2, flat(oval(4, 8, 10, 7), WOOD)),
      ),
      1.45,
    ),
  );

export const SCENERY: Region = {
  id: 'bottomless_cave',
  seed: 67,
  palette: {
    zenith: '#3c3462',
    glow: '#b494bc',
    sun: '#f8ecc0',
    farPeaks: '#7c6ca4',
    middlePeaks: '#5c4c8c',
    nearPeaks: '#382e5c',
    verge: '#8c84a8',
    soil: '#bcacb8',
    grass: '#3a2e54',
  },
  landmarks: { goose_cage_gate: gooseCageGate, bottomless_pit: bottomlessPit, lion_gate: lionGate },
};
