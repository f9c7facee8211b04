// The lacquer bar at the top of the screen.
import { STAGES } from '../../../assets/scripts/data/tuning';
import { asset, node, ref, script } from '../language';
import { tabHelpButton } from './help/buttons';
import {
  centred,
  fromLeft,
  fromRight,
  heroPicture,
  numbered,
  picture,
  plate,
  spriteOf,
  tappable,
  TOUCH,
} from './parts';
import { labelOf, LEFT, text } from './text';

export const HUD_HEIGHT = 92;

const hud = script('HUD', {
  goldLabel: labelOf('Gold'),
  incomeLabel: labelOf('Income'),
  purseButton: ref('Purse', 'GameButton'),
  incomePopup: asset.prefab('IncomePopup'),
  settingsPopup: asset.prefab('SettingsPopup'),
  settingsButton: ref('Settings', 'GameButton'),
});

const pips = numbered('Pip', STAGES.perChapter).map((name, index) => {
  const isBoss = index === STAGES.perChapter - 1;
  return picture(name, 'pip', centred(14 + index * 15 + (isBoss ? 3 : 0), -19, isBoss ? 20 : 13));
});

const milestone = script('Milestone', {
  button: ref('.', 'GameButton'),
  chapterLabel: labelOf('Chapter'),
  stageLabel: labelOf('Stage'),
  pips: pips.map(({ name }) => spriteOf(name)),
  seal: ref('Victory', 'cc.UIOpacity'),
});

const MILESTONE = node('Milestone', tappable({ ...fromRight(TOUCH, 0, 348, TOUCH), components: [milestone] }), [
  plate('Plaque', 'purse', { size: [348, 80] }),
  ...pips,
  text('Chapter', '第一难 双叉岭', centred(0, 15, 320, 38), { size: 28, brush: true, hue: 'gold' }),
  picture('Victory', 'seal_victory', { ...centred(128, 0, 72), opacity: 255, active: false }),
  text('Stage', '第1章 第1关', centred(-80, -18, 166, 32), { digits: true, hue: 'cream' }),
]);

export const HUD = plate(
  'HUD',
  'top_bar',
  { size: [720, HUD_HEIGHT], widget: { left: 0, right: 0, top: 0 }, components: [hud] },
  [
    tabHelpButton(fromLeft(6, 2, 90, 90), heroPicture('Avatar', 'avatar', { size: [90, 90] })),
    node('Settings', tappable(fromRight(0, 0, TOUCH, TOUCH)), [
      picture('Icon', 'icon_settings', centred(0, 0, 46), 'brass'),
    ]),
    node('Purse', tappable(fromLeft(98, 0, 184, TOUCH)), [
      node('Spring', { at: [84, 0] }),
      picture('Coin', 'coin', centred(-68, 15, 40)),
      text('Income', '+5/秒', centred(4, -22, 176, 32), { digits: true, hue: 'mint', ...LEFT }),
      text('Gold', '0', centred(24, 16, 136, 42), { size: 32, digits: true, hue: 'gold', ...LEFT }),
    ]),
    MILESTONE,
  ],
);
