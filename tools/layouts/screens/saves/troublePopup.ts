import { asset, ref, script } from '../../language';
import { centred, picture, textButton, textButtonOf, TOUCH } from '../parts';
import { popup, section, sectionBox } from '../popup';
import { labelOf, text } from '../text';
import { exportButtons, half, pair, title } from './parts';

export const TROUBLE_POPUP = popup(
  script('TroublePopup', {
    titleLabel: labelOf('Title'),
    messageLabel: labelOf('Message'),
    detailLabel: labelOf('Detail'),
    exports: ref('Exports'),
    savesButton: textButtonOf('MoreSaves'),
    goOnButton: textButtonOf('GoOn'),
    savesPopup: asset.prefab('SavesPopup'),
  }),
  [
    section('Heading', TOUCH, [title('出了岔子')]),
    section('Sign', 96, [picture('Icon', 'icon_warning', centred(0, 0, 80), 'darkRed')]),
    text('Message', '游戏已停下。', sectionBox(140), { size: 26, wrap: true }),
    text('Detail', 'Error', sectionBox(126), { hue: 'darkRed', wrap: true }),
    exportButtons,
    pair('Choices', [textButton('MoreSaves', half), textButton('GoOn', half)]),
  ],
  { dismissible: false },
);
