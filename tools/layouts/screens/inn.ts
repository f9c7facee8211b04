import { INN_DOORS, type InnDoor } from '../../../assets/scripts/data/guide/doors';
import { asset, layout, node, ref, script, type NodeLayout } from '../language';
import { landmark } from './guide/landmarks';
import { panel, panelTitle } from './panel';
import { across, fromLeft, fromRight, picture, plate, spriteOf, tappable } from './parts';
import { labelOf, LEFT, phrase, text } from './text';

const POPUPS: Record<InnDoor, string> = {
  daily: 'DailyPopup',
  recruit: 'RecruitPopup',
  realms: 'RealmPopup',
  forge: 'ForgePopup',
  shrine: 'ShrinePopup',
  sweep: 'SweepPopup',
  achievements: 'AchievementPopup',
  rebirth: 'RebirthPopup',
};

/** On the shortest screen, the third row shows its edge, so that the list is seen to go on. */
const DOOR_HEIGHT = 136;

function door(feature: InnDoor): NodeLayout {
  const behaviour = script('InnButton', {
    feature,
    popup: asset.prefab(POPUPS[feature]),
    card: spriteOf('.'),
    emblem: spriteOf('Emblem'),
    nameLabel: labelOf('Name'),
    guideLabel: labelOf('Guide'),
    dot: ref('Dot'),
  });
  return plate(feature, 'card', tappable({ size: [346, DOOR_HEIGHT], components: [landmark(feature)] }, behaviour), [
    picture('Emblem', `emblem_${feature}`, fromLeft(14, 6, 62, 62)),
    text('Name', '功课', fromLeft(86, 10, 210, 50), { size: 38, brush: true, ...LEFT }),
    text('Guide', '每日签到', across(20, 14, 62, 66), { hue: 'muted', wrap: true, ...LEFT }),
    picture('Dot', 'red_dot', fromRight(20, 20, 22, 22)),
  ]);
}

const grid = layout({ type: 'grid', spacing: [4, 0], columns: 2 });

export const INN_PANEL = panel(
  script('InnPanel', { buttons: INN_DOORS.map((feature) => ref(feature, 'InnButton')) }),
  [panelTitle('hub.title'), phrase('Tip', 'hub.tip', across(156, 24, 34, 36), { hue: 'muted', ...LEFT })],
  [node('Doors', { size: [696, 4 * DOOR_HEIGHT], components: [grid] }, INN_DOORS.map(door))],
);
