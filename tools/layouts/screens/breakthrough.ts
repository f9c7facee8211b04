// What a breakthrough adds to the battle. Positions count from its top centre.
import { node, ref, script } from '../language';
import { blank, centred, picture, plate, spriteOf } from './parts';
import { labelOf, text } from './text';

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
    plate('Gloom', 'solid', WHOLE_VIEW, [], '#1c1a36a0'),
    blank('Lightning', { ...centred(60, -330, 200, 320), opacity: 0 }),
    blank('Clouds', centred(0, -140, 960, 280)),
  ]),
]);

const ascension = script('Ascension', {
  moment: ref('Moment', 'cc.UIOpacity'),
  light: spriteOf('Light'),
  seal: spriteOf('RankSeal'),
  rankLabel: labelOf('NewRank'),
  blurbLabel: labelOf('RankBlurb'),
  gainLabel: labelOf('RankGain'),
});

export const ASCENSION = node('Ascension', { components: [ascension] }, [
  node('Moment', { opacity: 255, active: false }, [
    plate('Hush', 'solid', WHOLE_VIEW, [], '#15120fe6'),
    blank('Light', centred(0, -220, 820)),
    blank('RankSeal', centred(0, -220, 180)),
    picture('Swash', 'swash_wide', { at: [0, -420] }),
    text('NewRank', '炼气中期', centred(0, -400, 560, 76), { size: 60, brush: true, hue: 'gold' }),
    text('RankBlurb', '会喘气了，算是个开始。', centred(0, -456, 620, 36), { hue: 'cream' }),
    text('RankGain', '42级以内，修炼又是平价了', centred(0, -520, 660, 48), { size: 34, hue: 'highlight' }),
  ]),
]);
