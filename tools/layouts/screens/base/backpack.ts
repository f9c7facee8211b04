import { PALETTE } from '../../../../assets/scripts/data/palette';
import { HOTBAR_SLOTS } from '../../../../assets/scripts/data/wilds/tuning';
import { asset, part, ref, script, type FileLayout, type NodeLayout } from '../../language';
import { helpButton } from '../help/buttons';
import {
  blank,
  centred,
  fromLeft,
  fromRight,
  numbered,
  plate,
  spriteOf,
  stepButton,
  textButton,
  TOUCH,
} from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, phrase, text } from '../text';

const [COLUMNS, ROWS, PITCH] = [5, 5, 121];

function plainCell(name: string, index: number): NodeLayout {
  const behaviour = script('PackCell', {
    box: ref('.', 'cc.UITransform'),
    card: spriteOf('.'),
    icon: spriteOf('Icon'),
    countPlaque: ref('Plaque'),
    countLabel: labelOf('Count'),
  });
  const box = fromLeft(2 + (index % COLUMNS) * PITCH, Math.floor(index / COLUMNS) * PITCH, PITCH, PITCH);
  return plate(name, 'card', { ...box, components: [behaviour] }, [
    blank('Icon', centred(0, 4, 92)),
    plate(
      'Plaque',
      'tag',
      centred(12, -38, 84, 32),
      [text('Count', '12', centred(0, 1, 78, 32), { hue: 'cream' })],
      PALETTE.ink,
    ),
  ]);
}

const cell = part('PackCell', plainCell, 'Cell', 0);

const cells = numbered('Cell', COLUMNS * ROWS).map(cell);
const slots = numbered('Slot', HOTBAR_SLOTS).map(cell);

const behaviour = script('BackpackPopup', {
  cells: cells.map(({ name }) => ref(name, 'PackCell')),
  slots: slots.map(({ name }) => ref(name, 'PackCell')),
  box: ref('.', 'cc.UITransform'),
  dragged: spriteOf('Dragged'),
  pageLabel: labelOf('Page'),
  backButton: ref('Back', 'GameButton'),
  onButton: ref('On', 'GameButton'),
  sortButton: ref('Sort', 'TextButton'),
  infoPopup: asset.prefab('ItemInfoUI'),
});

const sheet = popup(behaviour, [
  heading('base.pack.title', closeButton('BackpackPopup'), helpButton('wilds')),
  phrase('Tip', 'base.pack.tip', sectionBox(36), { hue: 'muted' }),
  section('Cells', ROWS * PITCH, cells),
  section('Pager', TOUCH, [
    stepButton('Back', 'icon_left', fromLeft(2, 0, TOUCH, TOUCH)),
    text('Page', '1/1', fromLeft(92, 20, 110, 44), { size: 30 }),
    stepButton('On', 'icon_right', fromLeft(204, 0, TOUCH, TOUCH)),
    textButton('Sort', fromRight(2, 0, 240, TOUCH)),
  ]),
  phrase('HotbarTip', 'base.pack.hotbar', sectionBox(48), { hue: 'darkRed' }),
  section('Hotbar', PITCH, slots),
]);

const dragged = blank('Dragged', { size: [112, 112], active: false });

export const BACKPACK_POPUP: FileLayout = {
  ...sheet,
  root: { ...sheet.root, children: [...sheet.root.children, dragged] },
};
