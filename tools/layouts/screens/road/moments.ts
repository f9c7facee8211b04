// The moments that matter, and a legend's cut-in.
import { CUT_IN_SIZE } from '../../../clips/moments';
import { animation, blockInput, FILL, node, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { DOCK_REACH } from './dock';
import { figureNode } from '../figure';
import { blank, centred, picture, plate, spriteOf, tappable } from '../parts';
import { labelOf, text } from '../text';

const WORDS_X = -132;

/** What it shows needs 600 × 310. */
function moment(box: NodeOptions): NodeLayout {
  const behaviour = script('Moment', {
    opacity: ref('.', 'cc.UIOpacity'),
    animation: ref('.', 'cc.Animation'),
    button: ref('Away', 'GameButton'),
    figure: ref('Figure', 'Figure'),
    light: spriteOf('Light'),
    seal: spriteOf('Seal'),
    titleLabel: labelOf('Words/Name'),
    blurbLabel: labelOf('Words/Blurb'),
    gainLabel: labelOf('Words/Gain'),
  });
  return node('Moment', { widget: FILL, opacity: 255, active: false, components: [animation(['moment']), behaviour] }, [
    plate('Hush', 'solid', { widget: FILL, opacity: 255 }, [], '#15120f'),
    node('Away', tappable({ ...box, components: [blockInput()] }, undefined, 1)),
    node('Scene', { widget: { centreX: 0, centreY: -((box.widget?.top ?? 0) / 4) } }, [
      blank('Light', centred(166, 0, 440)),
      node('Guest', { at: [166, -140], opacity: 255 }, [figureNode(-1)]),
      node('Words', { at: [WORDS_X, 0], opacity: 255 }, [
        text('Name', '炼气中期', centred(0, 98, 320, 76), { size: 58, brush: true, hue: 'gold' }),
        picture('Swash', 'swash_wide', centred(0, 52, 320, 20)),
        text('Blurb', '会喘气了，算是个开始。', centred(0, -12, 320, 100), { hue: 'cream', wrap: true }),
        text('Gain', '42级以内，修炼又是平价了', centred(0, -106, 320, 76), { size: 28, hue: 'highlight', wrap: true }),
      ]),
      blank('Seal', { ...centred(244, -94, 110), opacity: 255 }),
    ]),
  ]);
}

/** Fills the stage. It takes no tap where the row at the stage's head has its buttons, or the dock its own. */
export const ROAD_MOMENTS = node(
  'Moments',
  { widget: FILL, components: [script('RoadMoments', { moment: ref('Moment', 'Moment') }), script('NextFoes')] },
  [moment({ widget: { ...FILL, top: 96, bottom: DOCK_REACH } })],
);

/** Fills the lantern's night. */
export const LEGEND_MOMENT = node(
  'Legend',
  { widget: FILL, components: [script('LegendMoment', { moment: ref('Moment', 'Moment') })] },
  [moment({ widget: FILL })],
);

const cutIn = script('CutIn', {
  animation: ref('.', 'cc.Animation'),
  stroke: ref('Stroke'),
  picture: spriteOf('Stroke'),
  nameLabel: labelOf('Skill'),
});

/** On the field, along the top of its sky. */
export const CUT_IN = node('CutIn', { at: [70, 470], components: [animation(['cut_in']), cutIn] }, [
  {
    ...blank('Stroke', { size: CUT_IN_SIZE, opacity: 255, active: false }),
    children: [
      text('Skill', '当头一棒', centred(92, -2, 270, 70), { size: 50, brush: true, hue: 'cream', outline: 'ink' }),
    ],
  },
]);
