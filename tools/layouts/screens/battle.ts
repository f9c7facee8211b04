// The upper half of the screen: the battlefield, and all that is written over it.
import { STAGES } from '../../../assets/scripts/data/tuning';
import { asset, layout, mask, node, ref, script, type NodeLayout, type NodeOptions } from '../language';
import { BACKDROP, FIELD } from './battlefield';
import { ASCENSION, STORM } from './breakthrough';
import { foeBar } from './foes';
import { landmark } from './guide/landmarks';
import { blank, centred, fromLeft, fromRight, picture, plate, spriteOf, tag, tappable, TOUCH } from './parts';
import { labelOf, LEFT, phrase, text } from './text';
import { WALL_NOTICE } from './wall';

export const BATTLE_HEIGHT = 640;

const pips = Array.from({ length: STAGES.perChapter }, (_, index) => {
  const size = index === STAGES.perChapter - 1 ? 24 : 16;
  return picture(`Pip${String(index + 1)}`, 'pip', centred((index - 4.5) * 26, -134, size));
});

const stageBanner = script('StageBanner', {
  chapterLabel: labelOf('Chapter'),
  foeBar: ref('FoeBar', 'FoeBar'),
  pips: pips.map(({ name }) => spriteOf(name)),
  rulesButton: ref('BossRules', 'GameButton'),
  rulesLabel: labelOf('RuleNames'),
  foePopup: asset.prefab('FoePopup'),
});

const snug = layout({ type: 'row', resize: 'container', spacing: [6, 0], padding: { left: 20, right: 16 } });

/** It takes taps on the HP bar too. */
const BOSS_RULES = node('BossRules', tappable({ ...centred(0, -118, 500, TOUCH), active: false }, undefined, 1), [
  plate('Plaque', 'purse', { ...centred(0, -24, 200, 40), components: [snug] }, [
    text('RuleNames', '铁皮', centred(0, 1, 120, 32), { hue: 'highlight', snug: true }),
    picture('More', 'icon_info', centred(0, 0, 24), 'brass'),
  ]),
]);

const BANNER = node('Banner', { components: [stageBanner] }, [
  picture('Swash', 'swash', centred(0, -42, 500, 64)),
  text('Chapter', '第一难 双叉岭', centred(-16, -41, 356, 50), { size: 36, brush: true, hue: 'cream' }),
  picture('Seal', 'seal', { at: [192, -42] }),
  foeBar(-98),
  BOSS_RULES,
  ...pips,
]);

function roundButton(name: string, box: NodeOptions, icon: string, caption: NodeLayout): NodeLayout {
  return node(name, tappable(box), [
    picture('Face', 'round_button', { at: [0, 10] }),
    picture('Icon', icon, centred(0, 16, 44), 'darkRed'),
    plate('Plaque', 'purse', centred(0, -32, 88, 40), [caption]),
  ]);
}

const CAPTION_BOX = centred(0, 1, 76, 32);

const roadButtons = script('RoadButtons', {
  holdButton: ref('Hold', 'GameButton'),
  holdIcon: spriteOf('Hold/Icon'),
  holdLabel: labelOf('Hold/Plaque/Caption'),
  retryButton: ref('Retry', 'GameButton'),
});

const ROAD_BUTTONS = node('RoadButtons', { widget: { left: 0, right: 0, top: 0 }, components: [roadButtons] }, [
  landmark(
    'hold',
    roundButton(
      'Hold',
      fromLeft(6, 12, 92, 108),
      'icon_advance',
      text('Caption', '前进', CAPTION_BOX, { hue: 'cream' }),
    ),
  ),
  roundButton(
    'Retry',
    fromRight(6, 12, 92, 108),
    'icon_retry',
    phrase('Caption', 'battle.retry', CAPTION_BOX, { hue: 'cream' }),
  ),
]);

const herald = script('Herald', {
  banner: ref('Ribbon', 'cc.UIOpacity'),
  headline: labelOf('Headline'),
  byline: labelOf('Byline'),
  seal: ref('Victory', 'cc.UIOpacity'),
});

const HERALD = node('Herald', { components: [herald] }, [
  picture('Victory', 'seal_victory', { at: [212, -420], opacity: 255, active: false }),
  node('Ribbon', { at: [0, -192], opacity: 255, active: false }, [
    picture('Swash', 'swash_wide'),
    text('Headline', '寅将军', centred(0, 20, 560, 76), { size: 60, brush: true, hue: 'gold' }),
    text('Byline', '军衔是自己封的，牙是真的。', centred(0, -36, 620, 36), { hue: 'cream' }),
  ]),
]);

const STRIP_HEIGHT = 48;
const STRIP_INK = '#211d1aeb';

const faces = [0, 1, 2].map((at) =>
  blank(`Face${String(at + 1)}`, { ...centred(338 - at * 34, 4, 32), active: false }),
);

const forecastStrip = script('ForecastStrip', {
  dpsLabel: labelOf('Dps'),
  oddsLabel: labelOf('Chance'),
  verdictTag: ref('Verdict', 'Tag'),
  fallLabel: labelOf('Survival'),
  faces: faces.map(({ name }) => spriteOf(name)),
  rehearseButton: ref('StripTab', 'RehearseButton'),
});

const tabButton = script('RehearseButton', { popup: asset.prefab('RehearsalPopup') });

/** The strip itself lies under the goal line's touch targets, so its own stands on top of it, behind the fighters. */
const STRIP_TAB = node(
  'StripTab',
  tappable({ size: [164, TOUCH], widget: { right: 0, bottom: STRIP_HEIGHT } }, tabButton, 1),
  [
    plate(
      'Flap',
      'solid',
      centred(0, -26, 164, 36),
      [
        phrase('Caption', 'forecast.rehearse', centred(-12, -1, 120, 32), { hue: 'gold', align: 'right' }),
        picture('More', 'icon_right', centred(64, -1, 22), 'gold'),
      ],
      STRIP_INK,
    ),
  ],
);

const FORECAST = plate(
  'Forecast',
  'solid',
  { size: [720, STRIP_HEIGHT], widget: { left: 0, right: 0, bottom: 0 }, components: [forecastStrip] },
  [
    text('Dps', '秒伤 25', centred(-270, 4, 164, 34), { hue: 'gold', ...LEFT }),
    text('Chance', '', centred(-80, 4, 212, 34), { hue: 'cream' }),
    tag('Verdict', { ...centred(98, 3, 132, 32), active: false }),
    text('Survival', '', { at: [168, 4], size: [184, 34], anchor: [0, 0.5] }, { hue: 'mint', align: 'right' }),
    ...faces,
  ],
  STRIP_INK,
);

export function battle(top: number): NodeLayout {
  const box: NodeOptions = { anchor: [0.5, 1], size: [720, BATTLE_HEIGHT], widget: { left: 0, right: 0, top } };
  return node(
    'Battle',
    { ...box, components: [mask(), script('BattleScene', { field: ref('Field', 'Battlefield') })] },
    [BACKDROP, STORM, STRIP_TAB, FIELD, BANNER, ROAD_BUTTONS, WALL_NOTICE, HERALD, FORECAST, ASCENSION],
  );
}
