import { asset, audioSource, FILL, layout, node, ref, safeArea, scene, script, sprite } from '../language';
import { HUD, HUD_HEIGHT, TAB_BAR, TAB_BAR_HEIGHT } from './bars';
import { battle, BATTLE_HEIGHT } from './battle';
import { DAILY_LISTENERS } from './daily';
import { ITEM_LISTENERS } from './items';
import { LEADER_LISTENERS } from './leader';
import { across, plate } from './parts';
import { labelOf, text } from './text';

const PANEL_TOP = HUD_HEIGHT + BATTLE_HEIGHT;
const SOUNDS = [
  'tap',
  'train',
  'refuse',
  'hit',
  'crit',
  'hurt',
  'skill',
  'heal',
  'fall',
  'win',
  'lose',
  'boss',
  'coins',
  'join',
];

const soundPlayer = script('SoundPlayer', {
  music: ref('Music', 'cc.AudioSource'),
  effects: ref('Effects', 'cc.AudioSource'),
  ...Object.fromEntries(SOUNDS.map((name) => [name, asset.clip(`sounds/${name}`)])),
});

const popupLayer = script('PopupLayer', {
  offlineReward: asset.prefab('OfflineRewardPopup'),
});

const coinFlight = script('CoinFlight', {
  coinPrefab: asset.prefab('Coin'),
  space: ref('.', 'cc.UITransform'),
  source: ref('PairSpot2'),
  counter: ref('Purse/Coin'),
});

const toasts = [
  layout({ type: 'column', resize: 'container', spacing: [0, 4] }),
  script('ToastStack', {
    toastPrefab: asset.prefab('MessageToast'),
    popups: ref('Popups'),
    widget: ref('.', 'cc.Widget'),
  }),
  script('Announcer'),
];

const paper = sprite('atlases/ui/paper', { type: 'tiled' });

const frame = node('Frame', { size: [720, 1280], widget: { top: 0, bottom: 0, centreX: 0 } }, [
  node('Paper', { widget: { ...FILL, top: PANEL_TOP, bottom: TAB_BAR_HEIGHT }, components: [paper] }),
  battle(HUD_HEIGHT),
  node('Panels', { widget: { ...FILL, top: PANEL_TOP + 8, bottom: TAB_BAR_HEIGHT } }),
  plate('Rod', 'rod', across(0, 0, PANEL_TOP - 9, 22)),
  HUD,
  TAB_BAR,
  node('Coins', { components: [coinFlight] }),
  node('Popups', { widget: FILL, components: [popupLayer] }),
  node('Toasts', {
    anchor: [0.5, 1],
    size: [680, 0],
    widget: { centreX: 0, top: HUD_HEIGHT + 148 },
    components: toasts,
  }),
]);

const screenFit = script('ScreenFit', { frame: ref('Frame', 'cc.UITransform') });

export const MAIN_SCENE = scene('Main', [
  node('GameManager', {
    components: [script('GameManager', { screen: ref('Screen'), loadingLabel: labelOf('Loading') })],
  }),
  text('Loading', '正在收拾行李…', { size: [640, 120] }, { size: 30, hue: 'gold', wrap: true }),
  node('Screen', { widget: FILL, active: false, components: [screenFit, safeArea()] }, [
    frame,
    node('Listeners', {
      components: [...ITEM_LISTENERS, ...LEADER_LISTENERS, ...DAILY_LISTENERS],
    }),
    node('Sound', { components: [soundPlayer] }, [
      node('Music', { components: [audioSource({ clip: 'sounds/music', loop: true })] }),
      node('Effects', { components: [audioSource()] }),
    ]),
  ]),
]);
