import { cloud, flame } from '../../brush/motifs';
import { BRIGHT, GOLD, INK, RED, WHITE, WOOD } from '../../brush/palette';
import { box } from '../../brush/shapes';
import { form, limb, line } from '../../brush/strokes';
import { at, dot, flat, flip, group, rule, times, wash } from '../../brush/svg';
import { staggered } from '../../figures/parts/patterns';
import { character } from '../../interface/calligraphy';
import { hall, lantern, pagoda, roof } from '../../scenery/buildings';
import { pine } from '../../scenery/plants';
import type { Region } from '../../scenery/region';
import { crag } from '../../scenery/rocks';

const MARBLE = '#e8e0cc';
const WATER = '#6aa4bc';

const goldLamp = (): string =>
  group(
    dot(0, -62, 36, '#fbe9a8', 0.7),
    limb('M0 0V-22', 9, 6, GOLD),
    at(0, -38, flame(), 0.7),
    form('M-24 -42H24Q22 -18 0 -18T-24 -42Z', BRIGHT, 2.2, rule('M-22 -34H22', 2, RED)),
    [-24, 24].map((x) => rule(`M${x} -42V-84`, 2.4, RED)),
    at(0, -84, roof(32, 16, GOLD)),
  );

const goldLampBridge = (): string =>
  group(
    flat(box(-120, -34, 240, 34), WATER, 0.8),
    at(-84, -66, goldLamp(), 0.95),
    at(84, -66, goldLamp(), 0.95),
    at(0, -96, goldLamp(), 1.1),
    form(
      'M-138 0V-40Q0 -150 138 -40V0H52C52 -90 -52 -90 -52 0Z',
      MARBLE,
      2.8,
      staggered(-150, -96, 12, 7, [26, 14], rule('M0 0h26M0 0v14', 1, INK, 0.3)),
    ),
    limb('M-136 -44Q0 -150 136 -44', 6, 6, RED),
    lantern(-92, -38),
    lantern(92, -38),
  );

const cloudFord = (): string =>
  group(
    wash('M-70 -110H70L90 0H-90Z', [0, WHITE, 0], [0.3, WATER], [1, '#3c7494']),
    times(12, (i) => line(`M${-50 + (i % 3) * 34} ${-84 + i * 6}q10 -9 20 0t20 0`, 3, WHITE)),
    at(-96, -128, pine(), 0.6, 2),
    at(106, -140, pagoda(), 0.45),
    crag('M-140 0L-134 -110L-110 -138L-62 -130L-54 -96L-72 -60L-60 0Z', '#b08a4c'),
    crag('M140 0L134 -120L112 -146L64 -142L56 -104L74 -66L62 0Z', '#b08a4c'),
    limb('M-72 -132L76 -144', 7, 6, WOOD),
    form(box(-112, -112, 32, 82), MARBLE, 2.2),
    ['凌', '云', '渡'].map((text, i) => at(-96, -96 + i * 25, character(text, 25, RED))),
    at(14, -178, cloud(), 0.5),
  );

const thunderclapMonastery = (): string =>
  group(
    times(9, (i) => at(0, -90, flat('M0 0L-11 -128H11Z', BRIGHT, 0.6), 1, (i - 4) * 20)),
    [-102, 102].map((x) => at(x, -44, pagoda(), 0.72)),
    at(0, -118, hall(44, '#e0a830'), 0.76),
    at(0, -46, hall(78, '#e0a830'), 0.9),
    form(
      'M-24 -46H24L44 0H-44Z',
      MARBLE,
      2.2,
      times(6, (i) => rule(`M-44 ${-40 + i * 7}h88`, 1.2)),
    ),
    at(-78, -34, cloud(), 0.66),
    at(78, -34, flip(cloud()), 0.66),
  );

export const SCENERY: Region = {
  id: 'vulture_peak',
  seed: 81,
  palette: {
    zenith: '#eca8a0',
    glow: '#fbd878',
    sun: '#fffbe8',
    farPeaks: '#d8988c',
    middlePeaks: '#d0963c',
    nearPeaks: '#2f6a94',
    verge: '#e0bc68',
    soil: '#ecd8bc',
    grass: '#9a6a2c',
  },
  landmarks: { gold_lamp_bridge: goldLampBridge, cloud_ford: cloudFord, thunderclap_monastery: thunderclapMonastery },
};
