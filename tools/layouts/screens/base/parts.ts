// What the base's top bar and its menu share.
import { PALETTE, type Hue } from '../../../../assets/scripts/data/palette';
import { node, ref, sprite, type NodeLayout, type NodeOptions } from '../../language';

export const SCENE = ref('Base', 'BaseScene');
export const PLACING = ref('Placing', 'PlacingBar');

export const icon = (frame: string, box: NodeOptions, hue: Hue): NodeLayout =>
  node('Icon', { ...box, components: [sprite(frame, { colour: PALETTE[hue] })] });
