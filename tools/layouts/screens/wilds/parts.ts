// The pieces that the wilds' scene and popups share.
import { node, part, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { blank, centred, meter, meterOf, picturesFrom, spriteOf, tappable } from '../parts';
import { labelOf, text } from '../text';

export const CREAM = { hue: 'cream' } as const;

export const control = picturesFrom('wilds/controls');

function plainBeastCell(name: string, box: NodeOptions, size: number): NodeLayout {
  const behaviour = script('BeastCell', {
    portrait: spriteOf('Portrait'),
    halo: ref('Halo'),
    noteLabel: labelOf('Note'),
    bar: meterOf('Bar'),
  });
  return node(name, tappable({ ...box, size: [size, size] }, behaviour), [
    control('Halo', 'halo', centred(0, 0, size + 12)),
    blank('Portrait', centred(0, 0, size - 4)),
    meter('Bar', 'thin', [0, 4 - size / 2], size - 16, 'healthy'),
    text('Note', '1级', centred(0, 12 - size / 2, size + 6, 34), { hue: 'cream', outline: 'ink' }),
  ]);
}

export const beastCell = part('BeastCell', plainBeastCell, 'Cell', {}, 96);
