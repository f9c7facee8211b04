// What a breakthrough adds to the battle. Positions count from its top centre.
import { node, ref, script } from '../../language';
import { GLOOM } from './battlefield';
import { blank, centred, plate, spriteOf } from '../parts';

/** As wide as the scenery, for the widest screen. */
const WHOLE_VIEW = centred(0, -320, 960, 640);

const storm = script('Storm', {
  sky: ref('StormSky'),
  clouds: spriteOf('Clouds'),
  lightning: spriteOf('Lightning'),
  flash: ref('Lightning', 'cc.UIOpacity'),
});

export const STORM = node('Storm', { components: [storm] }, [
  node('StormSky', { active: false }, [
    plate('Gloom', 'solid', WHOLE_VIEW, [], GLOOM),
    blank('Lightning', { ...centred(60, -330, 200, 320), opacity: 0 }),
    blank('Clouds', centred(0, -140, 960, 280)),
  ]),
]);
