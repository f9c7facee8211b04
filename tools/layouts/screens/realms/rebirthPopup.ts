import { asset, prefab, ref, script } from '../../language';
import { helpButton } from '../help/buttons';
import { across, blank, fromLeft, fromRight, plate, spriteOf, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { scroller } from '../scroller';
import { labelOf, LEFT, text } from '../text';
import { vowRow } from '../vows';

const boonRow = script('BoonRow', {
  emblem: spriteOf('Emblem'),
  nameLabel: labelOf('Name'),
  levelLabel: labelOf('Level'),
  perkLabel: labelOf('Perk'),
  blurbLabel: labelOf('Blurb'),
  changeLabel: labelOf('Change'),
  buyButton: ref('Buy', 'TextButton'),
});

export const BOON_ROW = prefab(
  'BoonRow',
  plate('Row', 'card', { ...sectionBox(170), components: [boonRow] }, [
    blank('Emblem', fromLeft(14, 16, 72, 72)),
    text('Name', '前世神力', fromLeft(98, 10, 206, 46), { size: 34, brush: true, ...LEFT }),
    text('Level', '0/30级', fromLeft(306, 16, 124, 36), { hue: 'muted', align: 'right' }),
    text('Perk', '每级攻击 +25%', fromLeft(98, 54, 340, 36), LEFT),
    text('Change', '全队伤害 +25%', across(98, 20, 90, 36), { hue: 'jade', ...LEFT }),
    text('Blurb', '人忘了，胳膊还记得。', across(98, 20, 124, 36), { hue: 'muted', ...LEFT }),
    textButton('Buy', fromRight(10, 6, 158, 88), { size: 26, repeats: true }),
  ]),
);

export const REBIRTH_POPUP = popup(
  script('RebirthPopup', {
    gainLabel: labelOf('Gain'),
    worthLabel: labelOf('Worth'),
    shareLabel: labelOf('Share'),
    priceLabel: labelOf('Price'),
    meritLabel: labelOf('Merit'),
    spendButton: ref('Spend', 'TextButton'),
    rebirthButton: ref('Rebirth', 'TextButton'),
    rowPrefab: asset.prefab('BoonRow'),
    list: ref('List'),
  }),
  [
    heading('feature.rebirth.name', closeButton('RebirthPopup'), helpButton('lives')),
    plate('Offer', 'card_chosen', sectionBox(372), [
      text('Gain', '此时轮回可得功德 18', fromLeft(26, 38, 370, 42), { size: 28, hue: 'darkRed', ...LEFT }),
      textButton('Rebirth', fromRight(16, 14, 190, 88), { size: 38, brush: true }),
      text('Worth', '全队伤害 +25%', across(26, 24, 102, 102), { hue: 'jade', wrap: true, ...LEFT }),
      text('Share', '走过的路上还剩功德36。', across(26, 24, 206, 70), { hue: 'muted', wrap: true, ...LEFT }),
      text('Price', '共失去1万灵韵。', across(26, 24, 280, 70), { wrap: true, ...LEFT }),
    ]),
    vowRow(),
    section('Purse', TOUCH, [
      text('Merit', '现有功德 0', fromLeft(20, 22, 370, 46), { size: 28, ...LEFT }),
      textButton('Spend', fromRight(10, 0, 200, TOUCH), { size: 26 }),
    ]),
    scroller(sectionBox(350)),
  ],
  { door: { feature: 'rebirth', icon: 'emblem_rebirth' }, listeners: [script('ClimbAnnouncer')] },
);
