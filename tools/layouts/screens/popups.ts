import type { TextKey } from '../../../assets/scripts/data/text';
import { asset, ref, script, type NodeLayout } from '../language';
import { enterTarget } from './guide/landmarks';
import { helpButton } from './help/buttons';
import { centred, fromLeft, fromRight, picture, plate, stepButton, tappable, textButton, TOUCH } from './parts';
import { closeButton, heading, ledgerRow, popup, section, sectionBox } from './popup';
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

export const INCOME_POPUP = popup(
  script('IncomePopup', {
    base: labelOf('Base/Value'),
    hero: labelOf('Hero/Value'),
    online: labelOf('Online/Value'),
    gear: labelOf('Gear/Value'),
    signIn: labelOf('SignIn/Value'),
    total: labelOf('Total/Value'),
    away: labelOf('Away'),
  }),
  [
    heading('income.title', closeButton('IncomePopup'), helpButton('road')),
    section('Heap', 150, [picture('Coins', 'coin_heap')]),
    ledgerRow('Base', 'income.base'),
    ledgerRow('Hero', 'income.hero', { hue: 'jade' }),
    ledgerRow('Online', 'income.online', { hue: 'jade' }),
    ledgerRow('Gear', 'income.gear', { hue: 'jade' }),
    ledgerRow('SignIn', 'income.sign_in', { hue: 'jade' }),
    ledgerRow('Total', 'income.total', { hue: 'darkRed' }),
    text('Away', '打赢还另有灵韵。', { size: [570, 132] }, { hue: 'muted', wrap: true }),
  ],
);

export const OFFLINE_REWARD_POPUP = popup(
  script('OfflineRewardPopup', {
    span: labelOf('Span'),
    total: labelOf('Total'),
    passive: labelOf('Passive/Value'),
    battle: labelOf('Battle/Value'),
    kills: labelOf('Kills/Value'),
    exp: labelOf('Exp/Value'),
    drops: labelOf('Drops/Value'),
    opened: labelOf('Opened'),
    progress: labelOf('Progress/Value'),
    joined: labelOf('Joined'),
    baseNews: labelOf('BaseNews'),
    heap: ref('Heap'),
    limits: ref('Limits'),
    collectButton: ref('Collect', 'GameButton'),
  }),
  [
    heading('away.title'),
    text('Span', '你离开了2小时', sectionBox(40), { size: 26, hue: 'muted' }),
    section('Heap', 150, [picture('Coins', 'coin_heap')]),
    text('Total', '+4.5万灵韵', sectionBox(64), { size: 44, hue: 'darkRed' }),
    ledgerRow('Passive', 'away.passive'),
    ledgerRow('Battle', 'away.battle'),
    ledgerRow('Kills', 'away.kills'),
    ledgerRow('Exp', 'away.exp'),
    ledgerRow('Drops', 'away.drops'),
    ledgerRow('Progress', 'away.progress'),
    text('Joined', '新伙伴：唐三藏', sectionBox(64), { hue: 'jade', wrap: true }),
    text('Opened', '新开启：行囊', sectionBox(64), { hue: 'jade', wrap: true }),
    text('BaseNews', '洞府产出', sectionBox(128), { hue: 'amber', wrap: true }),
    phrase('Limits', 'away.limits', sectionBox(36), { hue: 'muted' }),
    section('Actions', 108, [
      enterTarget(
        plate('Collect', 'button_red', tappable(centred(0, -6, 320, 96)), [
          phrase('Caption', 'away.collect.title', centred(0, 2, 280, 60), { size: 44, hue: 'cream' }),
        ]),
      ),
    ]),
  ],
  { dismissible: false },
);
