import { layout, node, ref, script, type NodeLayout } from '../../language';
import { oddsShift, oddsShiftOf } from '../odds';
import { fromLeft, tag, textButtonOf, TOUCH } from '../parts';
import { closeButton, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, text } from '../text';
import { buttonRow, CELL, heroPicker, itemCell, note, twoLineButton } from './parts';

const wide = (name: string): NodeLayout => twoLineButton(name, { size: [303, TOUCH] });
const narrow = (name: string, repeats = false): NodeLayout => twoLineButton(name, { size: [150, TOUCH] }, repeats);

const actions = script('ItemActions', {
  wideRow: ref('Wide'),
  useButton: textButtonOf('Use'),
  useAllButton: textButtonOf('UseAll'),
  lockButton: textButtonOf('Lock'),
  sellButton: textButtonOf('SellOne'),
  sellAllButton: textButtonOf('SellAll'),
  wearButton: textButtonOf('Wear'),
});

export const ITEM_INFO = popup(
  script('ItemInfoUI', {
    cell: ref('Cell', 'ItemCell'),
    nameLabel: labelOf('Name'),
    rarityTag: ref('Rarity', 'Tag'),
    standingLabel: labelOf('Standing'),
    story: ref('Story', 'Note'),
    purpose: ref('Purpose', 'Note'),
    set: ref('Set', 'Note'),
    picker: ref('Heroes', 'HeroPicker'),
    change: ref('Change', 'Note'),
    odds: oddsShiftOf('Odds'),
    actions: ref('Actions', 'ItemActions'),
  }),
  [
    section('Heading', CELL, [
      itemCell('Cell', -244),
      text('Name', '虎皮裙', fromLeft(126, 8, 390, 56), { size: 44, brush: true, ...LEFT }),
      tag('Rarity', fromLeft(126, 72, 120, 34)),
      text('Standing', '腿甲', fromLeft(254, 71, 354, 36), { hue: 'muted', ...LEFT }),
      closeButton('ItemInfoUI'),
    ]),
    note('Story'),
    note('Purpose', 'card_chosen'),
    note('Set', 'card'),
    heroPicker(),
    note('Change'),
    oddsShift('Odds', sectionBox(36), { inFull: true }),
    node(
      'Actions',
      { ...sectionBox(220), components: [layout({ type: 'column', resize: 'container', spacing: [0, 2] }), actions] },
      [
        buttonRow('Narrow', [narrow('Lock'), narrow('SellOne', true), narrow('SellAll'), narrow('Wear')]),
        buttonRow('Wide', [wide('Use'), wide('UseAll')]),
      ],
    ),
  ],
);
