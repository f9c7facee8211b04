import type { TextKey } from '../../../assets/scripts/data/text';
import { asset, ref, script, type NodeLayout } from '../language';
import { fromLeft, fromRight, plate, stepButton, textButton, TOUCH } from './parts';
import { closeButton, heading, popup, section, sectionBox } from './popup';
import { labelOf, LEFT, phrase, text } from './text';

const ROW_HEIGHT = 100;

function setting(name: string, key: TextKey): NodeLayout {
  return plate(`${name}Row`, 'card', sectionBox(ROW_HEIGHT), [
    phrase('Title', key, fromLeft(28, 26, 330, 44), { size: 28, ...LEFT }),
    textButton(name, fromRight(10, 5, 220, TOUCH)),
  ]);
}

function volume(name: string, key: TextKey): NodeLayout {
  const behaviour = script('VolumeStepper', {
    down: ref(`${name}/Down`, 'GameButton'),
    up: ref(`${name}/Up`, 'GameButton'),
    caption: labelOf(`${name}/Caption`),
  });
  return plate(name, 'card', { ...sectionBox(ROW_HEIGHT), components: [behaviour] }, [
    phrase('Title', key, fromLeft(28, 26, 260, 44), { size: 28, ...LEFT }),
    stepButton('Down', 'icon_minus', fromRight(198, 5, TOUCH, TOUCH)),
    text('Caption', '40%', fromRight(102, 26, 92, 44), { size: 28 }),
    stepButton('Up', 'icon_plus', fromRight(10, 5, TOUCH, TOUCH)),
  ]);
}

export const SETTINGS_POPUP = popup(
  script('SettingsPopup', {
    language: ref('Language', 'TextButton'),
    music: ref('Music', 'VolumeStepper'),
    effects: ref('Effects', 'VolumeStepper'),
    numbers: ref('Numbers', 'TextButton'),
    motion: ref('Motion', 'TextButton'),
    battery: ref('Battery', 'TextButton'),
    saves: ref('Saves', 'TextButton'),
    savesPopup: asset.prefab('SavesPopup'),
    lessons: ref('Lessons', 'TextButton'),
    handbook: ref('Handbook', 'TextButton'),
    handbookPopup: asset.prefab('HandbookPopup'),
    credits: ref('Credits', 'TextButton'),
    creditsPopup: asset.prefab('CreditsPopup'),
  }),
  [
    heading('settings.title', closeButton('SettingsPopup')),
    setting('Language', 'settings.language'),
    volume('Music', 'settings.music'),
    volume('Effects', 'settings.effects'),
    setting('Numbers', 'settings.numbers'),
    setting('Motion', 'settings.motion'),
    setting('Battery', 'settings.battery'),
    setting('Lessons', 'settings.lessons'),
    setting('Saves', 'settings.saves'),
    section('Pages', ROW_HEIGHT, [
      textButton('Handbook', fromLeft(0, 8, 300, TOUCH)),
      textButton('Credits', fromRight(0, 8, 300, TOUCH)),
    ]),
  ],
);
