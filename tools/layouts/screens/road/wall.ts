// The popup that compares the ways through a wall.
import { asset, layout, node, prefab, ref, script } from '../../language';
import { rehearseButton } from './foes';
import { hintCard } from '../odds';
import { across, fromLeft, fromRight, picture, plate, spriteOf, tappable, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text } from '../text';

const wayRow = script('WayRow', {
  button: ref('.', 'GameButton'),
  icon: spriteOf('Icon'),
  captionLabel: labelOf('Caption'),
  trainingLabel: labelOf('Training'),
  waitLabel: labelOf('Wait'),
});

const WAY_ROW = prefab(
  'WayRow',
  plate('WayRow', 'card', tappable({ ...sectionBox(TOUCH), components: [wayRow] }, undefined, 1), [
    picture('Icon', 'icon_train', fromLeft(18, 20, 48, 48), 'darkRed'),
    text('Caption', '只靠修炼', across(80, 44, 6, 38), { size: 26, ...LEFT }),
    text('Training', '再练3级，120灵韵', fromLeft(80, 44, 320, 34), { hue: 'muted', ...LEFT }),
    text('Wait', '3小时20分', fromRight(46, 42, 160, 38), { size: 26, align: 'right' }),
    picture('More', 'icon_right', fromRight(12, 28, 32, 32), 'muted'),
  ]),
);

const column = layout({ type: 'column', resize: 'container', spacing: [0, 2] });

const WALL_POPUP = popup(
  script('WallPopup', {
    stageLabel: labelOf('Stage'),
    oddsLabel: labelOf('Standing/Chance'),
    whyLabel: labelOf('Why'),
    rowPrefab: asset.prefab('WayRow'),
    list: ref('List'),
    noteLabel: labelOf('Note'),
    rehearseButton: ref('Rehearse', 'RehearseButton'),
  }),
  [
    heading('ways.title', closeButton('WallPopup')),
    section('Standing', 108, [
      text('Stage', '第1章 Boss', fromLeft(18, 0, 300, 40), { size: 28, hue: 'darkRed', ...LEFT }),
      text('Chance', '胜率12% 28秒', fromRight(18, 0, 260, 40), { size: 28, hue: 'darkRed', align: 'right' }),
      text('Why', '运气不好。', across(18, 18, 40, 68), { wrap: true, ...LEFT }),
    ]),
    hintCard(),
    section('Columns', 36, [
      phrase('WaitLeft', 'ways.wait', fromRight(46, 2, 200, 34), { hue: 'muted', align: 'right' }),
    ]),
    node('List', { ...sectionBox(100), components: [column] }),
    text('Note', '每一行单独计算。', { size: [572, 72] }, { hue: 'muted', grow: true, ...LEFT }),
    rehearseButton({ size: [280, 88] }),
  ],
);

export const WALL_LAYOUTS = [WAY_ROW, WALL_POPUP];
