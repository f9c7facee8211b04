import { VOW_IDS } from '../../../assets/scripts/data/vows';
import { at, centred, clip, group, INK, line, mix, oval, wash, WHITE, type Picture, type Sheet } from '../brush';
import { seal } from '../interface/ornaments';
import { SUBJECTS } from './subjects';

/** Each is drawn 160 across, inside one turn of the brush, and kept half as large again for the moment of its keeping. */
function roundel(id: keyof typeof SUBJECTS): Picture {
  const [colour, subject] = SUBJECTS[id];
  const face = oval(0, 0, 72);
  return centred(id, 240, () =>
    at(
      0,
      0,
      group(
        wash(face, [0, mix(colour, WHITE, 0.72)], [1, mix(colour, WHITE, 0.2)]),
        clip(face, subject()),
        line('M-34 -64A72 72 0 1 0 -6 -72', 7, mix(colour, INK, 0.75)),
      ),
      1.5,
    ),
  );
}

export const VOW_SHEET: Sheet = {
  path: 'atlases/vows',
  pictures: [...VOW_IDS.map(roundel), centred('seal_kept', 112, () => at(0, 0, seal('愿'), 2.7, -9))],
};
