import type { Hue } from '../../../assets/scripts/data/palette';
import { asset, layout, node, prefab, ref, script, type ComponentLayout, type NodeLayout } from '../language';
import { listRow, panel } from './panel';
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
} from './parts';
import { labelOf, LEFT, text } from './text';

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
  portrait: spriteOf('Portrait'),
  nameLabel: labelOf('Name'),
  element: spriteOf('Element'),
  weaknessLabel: labelOf('Weakness'),
  statsLabel: labelOf('Stats'),
  noteLabel: labelOf('Note'),
});

export const ENEMY_CARD = prefab(
  'EnemyCard',
  plate('Card', 'card', listRow(164, enemyCard, growing()), [
    node('Heading', { size: [696, 88], widget: { left: 0, right: 0 } }, [
      blank('Portrait', fromLeft(14, 0, 88, 88)),
      blank('Element', fromLeft(74, 56, 34, 34)),
      text('Name', '寅将军', fromLeft(118, 0, 260, 46), { size: 34, brush: true, ...LEFT }),
      text('Weakness', '属木，怕金', fromRight(24, 6, 286, 36), { hue: 'jade', align: 'right' }),
      text('Stats', '生命 2,800', across(118, 24, 48, 34), LEFT),
    ]),
    note('Note', 'muted'),
  ]),
);
