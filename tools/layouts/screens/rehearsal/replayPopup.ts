import { mask, node, ref, script } from '../../language';
import { field, scenery } from '../battlefield';
import { foeBar } from '../foes';
import { enterTarget } from '../guide/landmarks';
import { centred, picture, plate, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, text } from '../text';
import { prose } from './rehearsalPopup';

const SPEEDS = ['Speed1', 'Speed2', 'Speed4'];
/** As wide as the narrowest screen, over the sheet's edges: the fighters stand where they do on the road. */
const [WIDTH, HEIGHT] = [720, 548];
/** The road has its chapter there. */
const CROPPED = 56;

const STAGE = node('Stage', { size: [WIDTH, HEIGHT], components: [mask()] }, [
  node('Set', { at: [0, HEIGHT / 2 + CROPPED] }, [
    scenery('Scenery'),
    plate('Gloom', 'solid', centred(0, -320, WIDTH, 640), [], '#1c1a36a0'),
    field(),
    foeBar(-98),
    node('Ending', { at: [0, -200], active: false }, [
      picture('Swash', 'swash_wide'),
      text('Outcome', '得胜', centred(0, 20, 560, 76), { size: 60, brush: true, hue: 'gold' }),
      text('Upshot', '用时17秒', centred(0, -36, 620, 36), { hue: 'cream' }),
    ]),
  ]),
  ...[1, -1].map((side) => plate('Edge', 'solid', centred(0, (side * HEIGHT) / 2, WIDTH, 10), [], '#211d1a')),
]);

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
    speedButtons: SPEEDS.map((name) => ref(name, 'TextButton')),
    skipButton: ref('Skip', 'TextButton'),
  }),
  [
    heading('replay.title', closeButton('ReplayPopup')),
    text('Subject', '第4章 Boss · 典型胜局', sectionBox(40), { size: 26, hue: 'muted' }),
    STAGE,
    prose('Rules', 'darkRed'),
    section('Controls', TOUCH, [
      ...SPEEDS.map((name, index) => textButton(name, centred(index * 124 - 244, 0, 120, TOUCH))),
      enterTarget(textButton('Skip', centred(204, 0, 200, TOUCH))),
    ]),
  ],
);
