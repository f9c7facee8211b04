import { node, ref, script } from '../../language';
import { blank, picture, spriteOf } from '../parts';

/** Every beast is drawn on a square of this size, with its feet this far from the bottom. */
const [FIGURE_SIZE, FEET] = [320, 16];

/** Where a sprite of a whole beast stands on its feet. */
export const ON_ITS_FEET = { size: [FIGURE_SIZE, FIGURE_SIZE], anchor: [0.5, FEET / FIGURE_SIZE] } as const;

const behaviour = script('RoadBeastView', {
  body: ref('Body'),
  picture: spriteOf('Picture'),
  shadow: ref('Shadow'),
});

/** Its place on the battlefield shows it at half this size. */
export const ROAD_BEAST = node('RoadBeast', { components: [behaviour] }, [
  picture('Shadow', 'shadow', { active: false }),
  node('Body', { scale: 1.4 }, [blank('Picture', ON_ITS_FEET)]),
]);
