import { ref, script } from '../../language';
import { enterTarget } from '../guide/landmarks';
import { blank, centred, picture, plate, spriteOf, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, phrase, text } from '../text';
import { column, habitSwitch, paragraph } from './parts';

export const VOW_KEPT_POPUP = popup(
  script('VowKeptPopup', {
    picture: spriteOf('Picture'),
    seal: spriteOf('Seal'),
    titleLabel: labelOf('Vow'),
    liftedLabel: labelOf('Lifted'),
    rewardLabel: labelOf('Reward'),
    habitSwitch: ref('Habit', 'HabitSwitch'),
    doneButton: ref('Done', 'TextButton'),
  }),
  [
    heading('vow.kept.title', closeButton('VowKeptPopup')),
    section('Scene', 330, [
      blank('Picture', centred(0, 42, 240)),
      picture('Swash', 'swash', centred(0, -124, 560, 76)),
      text('Vow', '不求医 第1重', centred(0, -123, 440, 52), { size: 34, hue: 'gold' }),
      blank('Seal', centred(128, -18, 112)),
    ]),
    paragraph('Lifted', '戒已解除。', { align: 'centre' }),
    plate('Prize', 'card_chosen', column(16, 20), [
      phrase('Earned', 'vow.earned', { size: [564, 36] }, { hue: 'muted' }),
      paragraph('Reward', '可多存1套阵容', { size: 30, hue: 'jade', align: 'centre' }),
      habitSwitch('Habit', 'sweep', { size: [240, 92] }),
    ]),
    enterTarget(textButton('Done', sectionBox(TOUCH))),
  ],
  { asks: true },
);
