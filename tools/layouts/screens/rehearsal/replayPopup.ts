import { FILL, node, ref, script } from '../../language';
import { GLOOM, scenery, stage } from '../road/battlefield';
import { foeBar } from '../road/foes';
import { enterTarget } from '../guide/landmarks';
import { across, centred, plate, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, prose, text } from '../text';
import { valued } from '../valued';

const SPEEDS = [1, 2, 4].map((speed, index) =>
  valued(speed, textButton(`Speed${String(speed)}`, centred(index * 124 - 244, 0, 120, TOUCH))),
);
const INK = '#211d1a';

/** As wide as the narrowest screen, over the sheet's edges. */
const STAGE = stage(
  'Stage',
  { size: [720, 520] },
  {
    backdrop: scenery('Scenery'),
    behind: [plate('Gloom', 'solid', { widget: FILL }, [], GLOOM)],
    over: [plate('Edge', 'solid', across(0, 0, 0, 4), [], INK), foeBar(-31)],
  },
);

/** Under the stage, where the road has its dock. */
const CAPTION = plate(
  'Caption',
  'solid',
  { size: [720, 52] },
  [
    node('Ending', { active: false }, [
      text('Outcome', '得胜', centred(-200, 1, 280, 48), { size: 36, brush: true, hue: 'gold', align: 'right' }),
      text('Upshot', '用时17秒', centred(156, 0, 400, 36), { hue: 'cream', align: 'left' }),
    ]),
  ],
  INK,
);

export const REPLAY_POPUP = popup(
  script('ReplayPopup', {
    titleLabel: labelOf('Subject'),
    scenery: ref('Scenery', 'Scenery'),
    gloom: ref('Gloom'),
    field: ref('Field', 'Battlefield'),
    foeBar: ref('FoeBar', 'FoeBar'),
    rulesLabel: labelOf('Rules'),
    ending: ref('Ending'),
    outcomeLabel: labelOf('Outcome'),
    upshotLabel: labelOf('Upshot'),
    speeds: SPEEDS.map(({ name }) => ref(name, 'ButtonValue')),
    skipButton: ref('Skip', 'TextButton'),
  }),
  [
    heading('replay.title', closeButton('ReplayPopup')),
    text('Subject', '第4章 Boss · 典型胜局', sectionBox(40), { size: 26, hue: 'muted' }),
    section('View', 572, [
      { ...STAGE, at: [0, 286] },
      { ...CAPTION, at: [0, -260] },
    ]),
    prose('Rules', 'darkRed'),
    section('Controls', TOUCH, [...SPEEDS, enterTarget(textButton('Skip', centred(204, 0, 200, TOUCH)))]),
  ],
);
