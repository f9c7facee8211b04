import type { TextKey } from '../../../../assets/scripts/data/text';
import { ref, script, type NodeLayout } from '../../language';
import { enterTarget } from '../guide/landmarks';
import { oddsShift, oddsShiftOf } from '../odds';
import { across, blank, fromLeft, plate, spriteOf, textButton, TOUCH } from '../parts';
import { closeButton, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text } from '../text';

function perkCard(name: string, frame: string, caption: TextKey): NodeLayout {
  return plate(name, frame, sectionBox(160), [
    phrase('Caption', caption, fromLeft(22, 62, 84, 36), { hue: 'muted', ...LEFT }),
    text('Perk', '攻击 +8%', across(112, 20, 14, 132), { wrap: true, ...LEFT }),
  ]);
}

export const TALENT_POPUP = popup(
  script('TalentPopup', {
    icon: spriteOf('Emblem'),
    nameLabel: labelOf('Name'),
    standingLabel: labelOf('Standing'),
    blurbLabel: labelOf('Blurb'),
    nowCard: ref('Now'),
    nowLabel: labelOf('Now/Perk'),
    nextCard: ref('Next'),
    nextLabel: labelOf('Next/Perk'),
    changeLabel: labelOf('Change'),
    odds: oddsShiftOf('Odds'),
    learnButton: ref('Learn', 'TextButton'),
  }),
  [
    section('Heading', 184, [
      blank('Emblem', fromLeft(10, 8, 100, 100)),
      text('Name', '万斤铁', fromLeft(124, 8, 390, 60), { size: 46, brush: true, ...LEFT }),
      text('Standing', '棍法 第0/5重', fromLeft(124, 68, 390, 36), { size: 26, hue: 'darkRed', ...LEFT }),
      text('Blurb', '他只负责松手。', across(12, 12, 112, 68), { hue: 'muted', wrap: true, ...LEFT }),
      closeButton('TalentPopup'),
    ]),
    perkCard('Now', 'card', 'talent.now'),
    perkCard('Next', 'card_chosen', 'talent.next'),
    text('Change', '全队伤害 +2%', sectionBox(72), { hue: 'jade', wrap: true }),
    oddsShift('Odds', sectionBox(40), { inFull: true }),
    enterTarget(textButton('Learn', sectionBox(TOUCH), { size: 26, repeats: true })),
  ],
);
