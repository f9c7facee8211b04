// What every scene has round its own content: the running game, popups, toasts and sound.
import { asset, audioSource, FILL, layout, node, part, ref, safeArea, scene, script } from '../language';
import type { ComponentLayout, FileLayout, NodeLayout } from '../language';
import { SAVE_GUARDS, UNSAVED_BANNER } from './saves';
import { labelOf, text } from './text';

interface SceneParts {
  /** Atlases, by their paths under resources, that load before the content wakes. */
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

function shellRound({ sheets = [], content, overlay = [], toasts }: SceneParts, isRoad: boolean): NodeLayout {
  const manager = script('GameManager', {
    screen: ref('Screen'),
    content: ref('Screen/Frame/Content'),
    loadingLabel: labelOf('Loading'),
    sheets,
  });
  const screenFit = script('ScreenFit', { frame: ref('Frame', 'cc.UITransform') });
  const popupLayer = script('PopupLayer', {
    offlineReward: asset.prefab('OfflineRewardPopup'),
    question: asset.prefab('QuestionPopup'),
  });
  return node('Shell', { widget: FILL }, [
    node('GameManager', { components: [manager] }),
    text('Loading', '正在收拾行李…', { size: [640, 120] }, { size: 30, hue: 'gold', wrap: true, live: true }),
    node(
      'Screen',
      {
        widget: FILL,
        active: false,
        components: [
          screenFit,
          safeArea(),
          script('TapClock'),
          script('FirstMoment'),
          script('Backstage'),
          ...(isRoad ? [script('SharedAtlas')] : []),
        ],
      },
      [
        node('Frame', { size: [720, 1280], widget: { top: 0, bottom: 0, centreX: 0 } }, [
          node('Content', { widget: FILL }, content),
          node('Popups', { widget: FILL, components: [popupLayer] }),
          node('Overlay', { widget: FILL }, overlay),
          SAVE_GUARDS,
          toastStack(toasts),
        ]),
        UNSAVED_BANNER,
        sound(isRoad),
      ],
    ),
  ]);
}

const shell = part('Shell', shellRound, { content: [] }, false);

export function gameScene(name: string, { listeners = [], ...parts }: SceneParts): FileLayout {
  const content = [...parts.content, node('Listeners', { components: listeners })];
  return scene(name, [shell({ ...parts, content }, name === 'Main')]);
}
