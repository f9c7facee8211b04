import type { Hue } from '../../../../assets/scripts/data/palette';
import { asset, layout, node, prefab, ref, script, type ComponentLayout, type NodeLayout } from '../../language';
import { foeHeading, rehearseButton } from './foes';
import { listRow, panel } from '../panel';
import {
  across,
  blank,
  centred,
  fromLeft,
  fromRight,
  plate,
  spriteOf,
  stepButton,
  tappable,
  TEXT_BUTTON_PARTS,
  TOUCH,
} from '../parts';
import { labelOf, LEFT, text } from '../text';

function growing(): ComponentLayout {
  return layout({ type: 'column', resize: 'container', spacing: [0, 2], padding: { top: 12, bottom: 12 } });
}

function note(name: string, hue: Hue): NodeLayout {
  return text(name, name, { size: [648, 38], widget: { left: 24, right: 24 } }, { hue, grow: true, ...LEFT });
}

const grid = layout({ type: 'grid', spacing: [6, 6], columns: 5 });

export const STAGE_PANEL = panel(
  { id: 'road', icon: 'icon_road', caption: 'tab.road.title', topic: 'road', venues: [] },
  script('StagePanel', {
    nameLabel: labelOf('ChapterName'),
    blurbLabel: labelOf('Blurb'),
    previousButton: ref('Previous', 'GameButton'),
    nextButton: ref('Next', 'GameButton'),
    buttonPrefab: asset.prefab('StageButton'),
    grid: ref('Grid'),
    cardPrefab: asset.prefab('EnemyCard'),
    list: ref('List'),
    lockCard: ref('Lock'),
    lockLabel: labelOf('Lock/Words'),
    legCard: ref('Leg'),
    legLabel: labelOf('Leg/Name'),
    legTermsLabel: labelOf('Leg/Words'),
    spoilsLabel: labelOf('Spoils/Words'),
  }),
  [
    stepButton('Previous', 'icon_left', fromLeft(14, 8, TOUCH, TOUCH)),
    stepButton('Next', 'icon_right', fromRight(14, 8, TOUCH, TOUCH)),
    text('ChapterName', '第一难 双叉岭', across(110, 110, 8, 54), { size: 42, brush: true }),
    text('Blurb', '两条路，都有妖怪。', across(104, 104, 60, 34), { hue: 'muted' }),
  ],
  [
    node('Grid', { size: [694, 226], components: [grid] }),
    plate('Lock', 'card_chosen', listRow(90, growing()), [note('Words', 'darkRed')]),
    plate('Leg', 'card', listRow(90, growing()), [note('Name', 'jade'), note('Words', 'ink')]),
    plate('Spoils', 'card', listRow(90, growing()), [note('Words', 'ink')]),
  ],
);

const stageButton = script('StageButton', {
  ...TEXT_BUTTON_PARTS,
  portrait: spriteOf('Portrait'),
  standingLabel: labelOf('Standing'),
});

export const STAGE_BUTTON = prefab(
  'StageButton',
  plate('Button', 'button_paper', tappable({ size: [134, 108] }, stageButton), [
    blank('Portrait', centred(-24, 17, 54)),
    text('Caption', '1', centred(30, 18, 50, 48), { size: 34 }),
    text('Standing', '已通关', centred(0, -26, 112, 32)),
  ]),
);

const enemyCard = script('EnemyCard', {
  heading: ref('Foe', 'FoeHeading'),
  noteLabel: labelOf('Note'),
  rulesLabel: labelOf('Rules'),
  rehearseButton: ref('Rehearse', 'RehearseButton'),
});

export const ENEMY_CARD = prefab(
  'EnemyCard',
  plate('Card', 'card', listRow(164, enemyCard, growing()), [
    foeHeading({ size: [696, 88], widget: { left: 0, right: 0 } }, 14),
    note('Note', 'muted'),
    note('Rules', 'darkRed'),
    rehearseButton({ size: [220, TOUCH], widget: { right: 16 } }),
  ]),
);
