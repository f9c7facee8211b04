// A figure that acts, for any scene. Its origin is between its feet.
import { FEET, FIGURE_SIZE, MOST_LAYERS } from '../../../assets/scripts/data/puppets';
import { FIGURE_CLIPS } from '../../clips/figures';
import { animation, node, ref, script, type NodeLayout, type NodeOptions } from '../language';
import { blank, numbered, spriteOf } from './parts';

const SQUARE: NodeOptions = { size: [FIGURE_SIZE, FIGURE_SIZE], anchor: [0.5, FEET / FIGURE_SIZE] };
const LAYERS = numbered('Layer', MOST_LAYERS);

/** One that faces left is a foe: it is mirrored, and vanishes when it falls. Its whole picture is drawn facing left. */
export function figureNode(facing: 1 | -1): NodeLayout {
  const figure = script('Figure', {
    animation: ref('.', 'cc.Animation'),
    puppet: ref('Body', 'Puppet'),
    opacity: ref('Body', 'cc.UIOpacity'),
    facing,
    vanishes: facing < 0,
  });
  const puppet = script('Puppet', { picture: spriteOf('Picture'), sprites: LAYERS.map(spriteOf) });
  const clips = animation(FIGURE_CLIPS.map(({ name }) => name));
  return node('Figure', { scale: [facing, 1], components: [clips, figure] }, [
    node('Body', { opacity: 255, components: [puppet] }, [
      blank('Picture', { ...SQUARE, scale: [facing, 1] }),
      ...LAYERS.map((name) => blank(name, { ...SQUARE, active: false })),
    ]),
  ]);
}
