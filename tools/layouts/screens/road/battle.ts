// The road's stage, and the row at its head: the foe's bar between the road's two buttons.
import { FIELD, HEADROOM } from '../../../../assets/scripts/data/battlefield';
import { asset, layout, node, ref, script, type NodeLayout } from '../../language';
import { HERO_SPOTS, scenery, stage } from './battlefield';
import { STORM } from './breakthrough';
import { foeBar } from './foes';
import { landmark } from '../guide/landmarks';
import { leaderMarks } from '../leader/field';
import { CUT_IN, ROAD_MOMENTS } from './moments';
import { centred, picture, plate, spriteOf, tappable, TOUCH } from '../parts';
import { labelOf, phrase, text } from '../text';

/** The least shows the field at three fifths. The most shows it whole, under a little more sky. */
export const BATTLE_HEIGHTS = { least: 380, most: FIELD.height + HEADROOM + 44 };

const ROW_Y = -29;

const stageBanner = script('StageBanner', {
  foeBar: ref('FoeBar', 'FoeBar'),
  rulesButton: ref('BossRules', 'GameButton'),
  rulesLabel: labelOf('RuleNames'),
  plaque: ref('BossRules/Plaque', 'cc.UIOpacity'),
  callout: ref('CalloutAbove', 'Callout'),
  foePopup: asset.prefab('FoePopup'),
});

const snug = layout({ type: 'row', resize: 'container', spacing: [6, 0], padding: { left: 16, right: 12 } });

/** It takes taps on the foe's bar too. Its plaque hangs above the boss, and on a short screen gives way to a callout. */
const BOSS_RULES = node('BossRules', tappable({ ...centred(56, -46, 608, 92), active: false }, undefined, 1), [
  plate('Plaque', 'purse', { ...centred(298, -27, 200, 36), anchor: [1, 0.5], opacity: 255, components: [snug] }, [
    text('RuleNames', '铁皮', centred(0, 1, 120, 32), { hue: 'highlight', snug: true }),
    picture('More', 'icon_info', centred(0, 0, 24), 'brass'),
  ]),
]);

/** Its touch target reaches down into the sky. */
function roadButton(name: string, side: 1 | -1, icon: string, caption: NodeLayout): NodeLayout {
  return node(name, tappable(centred(side * 305, -TOUCH / 2, 110, TOUCH)), [
    plate('Plaque', 'button_paper', centred(0, TOUCH / 2 + ROW_Y, 104, 50), [
      picture('Icon', icon, centred(-32, 2, 24), 'darkRed'),
      caption,
    ]),
  ]);
}

const CAPTION = [centred(12, 2, 64, 32), { brush: true }] as const;

const roadButtons = script('RoadButtons', {
  holdButton: ref('Hold', 'GameButton'),
  holdIcon: spriteOf('Hold/Plaque/Icon'),
  holdLabel: labelOf('Hold/Plaque/Caption'),
  retryButton: ref('Retry', 'GameButton'),
});

const ROAD_BUTTONS = node('RoadButtons', { components: [roadButtons] }, [
  landmark('hold', roadButton('Hold', -1, 'icon_advance', text('Caption', '前进', ...CAPTION))),
  roadButton('Retry', 1, 'icon_retry', phrase('Caption', 'battle.retry.name', ...CAPTION)),
]);

export const BATTLE = stage(
  'Battle',
  {
    size: [720, BATTLE_HEIGHTS.least],
    widget: { left: 0, right: 0, top: 0 },
    components: [script('BattleScene', { field: ref('Field', 'Battlefield') })],
  },
  {
    backdrop: scenery('Backdrop', script('Backdrop', { scenery: ref('.', 'Scenery') })),
    behind: [STORM, BOSS_RULES],
    controls: [leaderMarks(HERO_SPOTS), CUT_IN],
    over: [ROAD_MOMENTS, ROAD_BUTTONS, node('Banner', { components: [stageBanner] }, [foeBar(ROW_Y)])],
  },
);
