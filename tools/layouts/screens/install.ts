import { asset, ref, script, type NodeLayout } from '../language';
import { centred, fromLeft, plate, textButton, TOUCH } from './parts';
import { heading, popup, section, sectionBox } from './popup';
import { exportButtons } from './saves/parts';
import { LEFT, phrase, text } from './text';

function step(number: number, name: 'copy' | 'add' | 'paste'): NodeLayout {
  return plate(name, 'card', sectionBox(136), [
    text('Number', String(number), fromLeft(16, 36, 56, 64), { size: 44, hue: 'darkRed' }),
    phrase('Step', `install.${name}`, fromLeft(84, 14, 504, 104), { size: 26, wrap: true, ...LEFT }),
  ]);
}

const adviser = script('InstallAdviser', {
  popups: ref('Popups', 'PopupLayer'),
  installPopup: asset.prefab('InstallPopup'),
});

export const INSTALL_POPUP = popup(
  script('InstallPopup', { doneButton: ref('Done', 'TextButton') }),
  [
    heading('install.title'),
    phrase('Why', 'install.why', sectionBox(116), { size: 26, wrap: true }),
    step(1, 'copy'),
    exportButtons,
    step(2, 'add'),
    step(3, 'paste'),
    section('Ending', TOUCH + 16, [textButton('Done', centred(0, -8, 298, TOUCH))]),
  ],
  { dismissible: false, listeners: [adviser] },
);
