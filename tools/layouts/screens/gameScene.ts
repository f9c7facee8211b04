// What every scene has round its own content: the running game, popups, toasts and sound.
import { asset, audioSource, FILL, layout, node, part, ref, safeArea, scene, script } from '../language';
import type { ComponentLayout, FileLayout, NodeLayout } from '../language';
import { SAVE_GUARDS, UNSAVED_BANNER } from './saves/guards';
import { labelOf, text } from './text';

interface SceneParts {
  /** Atlases, by their paths in their bundles, that load before the content wakes. */
  sheets?: string[];
  /** It fills a frame 720 to 960 wide and 1280 high or more. */
  content: NodeLayout[];
  /** Drawn over the popups. */
  overlay?: NodeLayout[];
  /** Components that listen for as long as the scene is on screen. */
  listeners?: ComponentLayout[];
  /** Where its toasts go: properties of its `ToastStack`. `under` names the bars and banners to start below. */
  toasts?: { rises?: boolean; line?: number; reach?: number; most?: number; under?: string[] };
}

function toastStack({ under = [], ...settings }: SceneParts['toasts'] = { line: 292 }): NodeLayout {
  const stack = script('ToastStack', {
    toastPrefab: asset.prefab('MessageToast'),
    popups: ref('Popups', 'PopupLayer'),
    widget: ref('.', 'cc.Widget'),
    layout: ref('.', 'cc.Layout'),
    frame: ref('Frame', 'cc.UITransform'),
    under: under.map((path) => ref(path, 'cc.UITransform')),
    ...settings,
  });
  const components = [layout({ type: 'column', resize: 'container', spacing: [0, 4] }), stack, script('Announcer')];
  return node('Toasts', { anchor: [0.5, 1], size: [680, 0], widget: { centreX: 0, top: 0 }, components });
}

function sound(road: boolean): NodeLayout {
  const player = script('SoundPlayer', {
    music: ref('Music', 'cc.AudioSource'),
    effects: ref('Effects', 'cc.AudioSource'),
    road,
  });
  return node('Sound', { components: [player] }, [
    node('Music', { components: [audioSource({ loop: true })] }),
    node('Effects', { components: [audioSource()] }),
  ]);
}

function gameManager(sheets: string[]): NodeLayout {
  const manager = script('GameManager', {
    screen: ref('Screen'),
    content: ref('Screen/Frame/Content'),
    loadingLabel: labelOf('Loading'),
    sheets,
  });
  return node('GameManager', { components: [manager] }, [
    text('Loading', '正在收拾行李…', { size: [640, 120] }, { size: 30, hue: 'gold', wrap: true, live: true }),
  ]);
}

function popupLayer(): NodeLayout {
  const popups = { offlineReward: asset.prefab('OfflineRewardPopup'), question: asset.prefab('QuestionPopup') };
  return node('Popups', { widget: FILL, components: [script('PopupLayer', popups)] });
}

/** Prefabs that stand beside a scene's content, which so stays the scene's own to rearrange. */
const SHELL = {
  manager: part('GameManager', gameManager, []),
  popups: part('PopupLayer', popupLayer),
  guards: part('SaveGuards', () => SAVE_GUARDS),
  toasts: part('ToastStack', toastStack, undefined),
  banner: part('UnsavedBanner', () => UNSAVED_BANNER),
  sound: part('SoundPlayer', sound, false),
};

export function gameScene(
  name: string,
  { sheets = [], content, overlay = [], listeners = [], toasts }: SceneParts,
): FileLayout {
  const isRoad = name === 'Main';
  const components = [
    script('ScreenFit', { frame: ref('Frame', 'cc.UITransform') }),
    safeArea(),
    script('TapClock'),
    script('FirstMoment'),
    script('Backstage'),
    ...(isRoad ? [script('SharedAtlas')] : []),
  ];
  return scene(name, [
    SHELL.manager(sheets),
    node('Screen', { widget: FILL, active: false, components }, [
      node('Frame', { size: [720, 1280], widget: { top: 0, bottom: 0, centreX: 0 } }, [
        node('Content', { widget: FILL }, [...content, node('Listeners', { components: listeners })]),
        SHELL.popups(),
        ...overlay,
        SHELL.guards(),
        SHELL.toasts(toasts),
      ]),
      SHELL.banner(),
      SHELL.sound(isRoad),
    ]),
  ]);
}
