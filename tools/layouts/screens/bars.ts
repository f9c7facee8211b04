// The lacquer bar at the top of the screen, and the height of both bars.
import { asset, node, ref, script, sprite } from '../language';
import { tabHelpButton } from './help/buttons';
import { centred, fromLeft, fromRight, picture, plate, tappable, TOUCH } from './parts';
import { labelOf, LEFT, text } from './text';

export const HUD_HEIGHT = 92;
export const TAB_BAR_HEIGHT = 112;

const hud = script('HUD', {
  goldLabel: labelOf('Gold'),
  incomeLabel: labelOf('Income'),
  stageLabel: labelOf('Stage'),
  purseButton: ref('Purse', 'GameButton'),
  stageButton: ref('Milestone', 'GameButton'),
  incomePopup: asset.prefab('IncomePopup'),
  settingsPopup: asset.prefab('SettingsPopup'),
  settingsButton: ref('Settings', 'GameButton'),
});

export const HUD = plate(
  'HUD',
  'top_bar',
  { size: [720, HUD_HEIGHT], widget: { left: 0, right: 0, top: 0 }, components: [hud] },
  [
    tabHelpButton(
      fromLeft(6, 2, 90, 90),
      node('Avatar', { size: [90, 90], components: [sprite('atlases/heroes/avatar')] }),
    ),
    node('Purse', tappable(fromLeft(100, 0, 334, TOUCH)), [
      plate('Plaque', 'purse', centred(10, 0, 314, 52)),
      picture('Coin', 'coin', { at: [-142, 0] }),
      text('Gold', '0', centred(-48, 2, 128, 44), { size: 32, live: true, hue: 'gold', ...LEFT }),
      text('Income', '+5/秒', centred(86, 1, 138, 36), { hue: 'mint', align: 'right' }),
    ]),
    node('Milestone', tappable(fromRight(TOUCH, 0, 188, TOUCH)), [
      plate('Plaque', 'purse', { size: [188, 52] }),
      text('Stage', '第1章 第1关', centred(0, 1, 168, 38), { size: 26, hue: 'cream' }),
    ]),
    node('Settings', tappable(fromRight(0, 0, TOUCH, TOUCH)), [
      picture('Icon', 'icon_settings', centred(0, 0, 46), 'brass'),
    ]),
  ],
);
