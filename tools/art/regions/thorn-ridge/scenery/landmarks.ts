import { at, box, BRIGHT, form, group, limb, line, oval, times, WHITE, WOOD } from '../../../brush';
import { bushyTail } from '../../../figures/parts/fur';
import { character } from '../../../interface/calligraphy';
import { hall, lantern, roof } from '../../../scenery/buildings';
import { bambooStalk, pine } from '../../../scenery/plants';
import { briar, persimmon } from '../parts/growth';

const BRIAR = '#4a4058';

export const poetsArbour = (): string =>
  group(
    at(-72, -22, pine(), 0.98),
    [90, 104, 78].map((x, i) => at(x, -10, bambooStalk(190 - i * 30, 8 - i * 8, '#3f6d5a'))),
    form(box(-62, -30, 124, 30), '#bdb6a2', 2.4),
    [-44, 44].map((x) => limb(`M${x} -32V-112`, 6, 6, '#6b4c38')),
    form('M-8 -32V-52H-24V-60H24V-52H8V-32Z', '#dcd6c2', 2),
    form(oval(0, -68, 9, 8), '#5f8fc0', 1.8),
    form(
      'M0 -162Q28 -122 70 -106Q0 -94 -70 -106Q-28 -122 0 -162Z',
      '#c8a256',
      2.6,
      times(11, (i) => line(`M0 -160L${i * 13 - 65} -100`, 1.6, WOOD)),
    ),
    lantern(-60, -86) + lantern(60, -86),
    briar('M-132 -6C-130 -80 -60 -70 -76 -34', 5, BRIAR),
    briar('M134 -6C130 -84 56 -70 76 -30', 5, BRIAR),
  );

/** A grand front, held up from behind by poles. */
export function shamTemple(): string {
  const name = group([...'雷音寺'].map((text, i) => at((i - 1) * 24 + 6, 0, character(text, 24, BRIGHT))));
  return group(
    times(11, (i) => at(-6, -110, line('M0 -70V-108', 8, BRIGHT, 0.8), 1, i * 16 - 80)),
    limb('M52 -134L132 -8', 5, 5, WOOD) + limb('M70 -70L108 -8', 4, 4, WOOD) + limb('M88 -40H112', 3, 3, WOOD),
    form(box(-62, -164, 112, 56), '#c4583c', 2.4),
    at(-6, -160, roof(78, 34, '#d8a838')),
    at(-6, -10, hall(84, '#d8a838')),
    at(-6, -140, form(box(-46, -15, 92, 30), '#2f4a6a', 2.2) + name + at(-37, 5, character('小', 11, BRIGHT)), 1, -4),
    at(-92, -18, bushyTail('#8a8490', WHITE), 0.7),
  );
}

export const persimmonTree = (): string =>
  group(
    [
      'M0 -80Q-50 -100 -104 -140',
      'M2 -96Q56 -110 104 -156',
      'M-40 -102Q-52 -150 -40 -190',
      'M46 -116Q40 -160 54 -196',
    ].map((d) => limb(d, 10, 2, '#5a4a40')),
    limb('M0 0C16 -50 -16 -80 4 -130Q10 -160 2 -186', 30, 3, '#5a4a40'),
    [
      [-102, -122],
      [-72, -104],
      [-56, -166],
      [-26, -178],
      [-22, -132],
      [16, -164],
      [62, -178],
      [70, -110],
      [102, -136],
      [32, -92],
    ].map(([x, y]) => at(x, y, persimmon('#f0842c'), 0.44)),
    form('M-136 0Q-120 -44 -84 -36Q-56 -62 -24 -38Q10 -30 40 -46Q80 -60 98 -34Q128 -36 136 0Z', '#a85a24', 2.4),
    [
      [-84, -44],
      [-52, -52],
      [66, -56],
    ].map(([x, y]) => at(x, y, persimmon('#d8701c'), 0.42, x / 3)),
    [-114, 112].map((x) => line(`M${x} -42c-14 -14 14 -24 -2 -48`, 6, '#8aa03c')),
  );
