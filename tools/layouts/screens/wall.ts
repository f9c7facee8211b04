// The notice of a wall, and the popup that compares the ways through it.
import { asset, layout, node, prefab, ref, script } from '../language';
import { across, centred, fromLeft, fromRight, picture, plate, spriteOf, tappable, TOUCH } from './parts';
import { closeButton, heading, popup, section, sectionBox } from './popup';
import { labelOf, LEFT, phrase, text } from './text';

const wallNotice = script('WallNotice', {
  plate: ref('Plate'),
  causeLabel: labelOf('Cause'),
  adviceLabel: labelOf('Advice'),
  waysButton: ref('Ways', 'GameButton'),
  adviser: ref('.', 'WallAdviser'),
  popup: asset.prefab('WallPopup'),
});

export const WALL_NOTICE = node('WallNotice', { at: [0, -167], components: [script('WallAdviser'), wallNotice] }, [
  plate('Plate', 'purse', { size: [688, TOUCH], active: false }, [
    text('Cause', '第1章 Boss：伤害不够', centred(0, 18, 616, 34), { live: true, hue: 'coral' }),
    text('Advice', '全员再练3级可破', centred(0, -17, 616, 34), { hue: 'cream' }),
    // Clear of the gourd, which hangs in the middle.
    node('Ways', tappable(fromRight(0, 0, 200, TOUCH), undefined, 1), [
      picture('More', 'icon_right', fromRight(8, 30, 28, 28), 'gold'),
    ]),
  ]),
]);

const wayRow = script('WayRow', {
  button: ref('.', 'GameButton'),
  icon: spriteOf('Icon'),
  captionLabel: labelOf('Caption'),
  trainingLabel: labelOf('Training'),
  waitLabel: labelOf('Wait'),
});

const WAY_ROW = prefab(
  'WayRow',
  plate('WayRow', 'card', tappable({ ...sectionBox(100), components: [wayRow] }, undefined, 1), [
    picture('Icon', 'icon_train', fromLeft(18, 26, 48, 48), 'darkRed'),
    text('Caption', '只靠修炼', across(80, 44, 12, 38), { size: 26, ...LEFT }),
    text('Training', '再练3级，120灵韵', fromLeft(80, 52, 320, 34), { hue: 'muted', ...LEFT }),
    text('Wait', '3小时20分', fromRight(46, 50, 160, 38), { size: 26, align: 'right' }),
    picture('More', 'icon_right', fromRight(12, 34, 32, 32), 'muted'),
  ]),
);

const column = layout({ type: 'column', resize: 'container', spacing: [0, 4] });

const WALL_POPUP = popup(
  script('WallPopup', {
    stageLabel: labelOf('Stage'),
    rowPrefab: asset.prefab('WayRow'),
    list: ref('List'),
    noteLabel: labelOf('Note'),
    heroPopup: asset.prefab('HeroPopup'),
  }),
  [
    heading('ways.title', closeButton('WallPopup')),
    section('Columns', 40, [
      text('Stage', '第1章 Boss', fromLeft(18, 0, 320, 40), { size: 28, hue: 'darkRed', ...LEFT }),
      phrase('WaitLeft', 'ways.wait', fromRight(46, 3, 200, 34), { hue: 'muted', align: 'right' }),
    ]),
    node('List', { ...sectionBox(100), components: [column] }),
    text('Note', '每一行单独计算。', { size: [572, 72] }, { hue: 'muted', grow: true, ...LEFT }),
  ],
);

export const WALL_LAYOUTS = [WAY_ROW, WALL_POPUP];
