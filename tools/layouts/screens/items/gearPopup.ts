import { ITEMS } from '../../../../assets/scripts/data/items';
import { GEAR_TYPES } from '../../../../assets/scripts/data/items/item';
import { asset, layout, node, prefab, ref, script, type NodeLayout } from '../../language';
import { trainingHold } from '../economy/training';
import { enterTarget } from '../guide/landmarks';
import { oddsShift, oddsShiftOf } from '../odds';
import { centred, fromLeft, numbered, plate, spriteOf, textButton, textButtonOf, TOUCH } from '../parts';
import { closeButton, popup, section, sectionBox } from '../popup';
import { scroller } from '../scroller';
import { labelOf, LEFT, text } from '../text';
import { buttonRow, figure, heroPicker, INFO_POPUP, itemCell, note, passage, twoLineButton } from './parts';

const MOST_SOAKS = Math.max(...Object.values(ITEMS).map((item) => ('soakSlots' in item ? (item.soakSlots ?? 0) : 0)));

function slot(name: string): NodeLayout {
  const behaviour = script('GearSlot', {
    cell: ref('Cell', 'ItemCell'),
    card: spriteOf('.'),
    caption: labelOf('Caption'),
    levelPlaque: ref('LevelPlaque'),
    levelLabel: labelOf('Level'),
  });
  return plate(name, 'card', { size: [120, 150], components: [behaviour] }, [
    { ...itemCell('Cell', 0, 15), scale: 0.94 },
    text('Caption', name, centred(0, -50, 108, 34)),
    figure('Level', { at: [-56, 55], anchor: [0, 0.5] }, 'highlight'),
  ]);
}

const soaks = numbered('soak', MOST_SOAKS);
const slots = [...GEAR_TYPES, 'gourd', 'drink', ...soaks].map(slot);
const slotGrid = layout({ type: 'grid', resize: 'container', spacing: [2, 0], columns: GEAR_TYPES.length });

const row = script('GearRow', {
  cell: ref('Cell', 'ItemCell'),
  nameLabel: labelOf('Name'),
  changeText: ref('Change', 'cc.RichText'),
  odds: oddsShiftOf('Odds'),
  button: textButtonOf('Choose'),
  infoPopup: INFO_POPUP,
});

/** Its parts hang from its top, since it grows downwards with its text. */
export const GEAR_ROW = prefab(
  'GearRow',
  plate('Row', 'card', { ...sectionBox(158), anchor: [0.5, 1], components: [row] }, [
    itemCell('Cell', -238, -62),
    text('Name', '虎皮裙', centred(-12, -30, 328, 38), { size: 28, ...LEFT }),
    passage('Change', { at: [-176, -48], anchor: [0, 1] }, 328),
    twoLineButton('Choose', centred(226, -62, 136, TOUCH)),
    oddsShift('Odds', { size: [576, 34], widget: { left: 20, bottom: 10 } }, { inFull: true, ...LEFT }),
  ]),
);

function enhanceRow(name: string, button: string, repeats: boolean): NodeLayout {
  const behaviour = script('EnhanceRow', { text: ref('Text', 'cc.RichText'), button: textButtonOf(button) });
  return plate(name, 'card_chosen', { ...sectionBox(104), anchor: [0.5, 1], components: [behaviour] }, [
    passage('Text', { at: [-284, -13], anchor: [0, 1] }, 436),
    twoLineButton(button, centred(226, -52, 136, TOUCH), repeats),
  ]);
}

const enhancing = script('SlotEnhancer', {
  standing: ref('Standing', 'Note'),
  oneRow: ref('OneLevel', 'EnhanceRow'),
  maxRow: ref('MostLevels', 'EnhanceRow'),
});

const enhancer = node(
  'Enhancer',
  { ...sectionBox(280), components: [layout({ type: 'column', resize: 'container', spacing: [0, 4] }), enhancing] },
  [
    note('Standing'),
    enhanceRow('OneLevel', 'Enhance', true),
    enhanceRow('MostLevels', 'EnhanceMax', false),
    trainingHold(),
  ],
);

const action = (name: string): NodeLayout => textButton(name, { size: [303, TOUCH] }, { size: 26 });

export const GEAR_POPUP = popup(
  script('GearPopup', {
    nameLabel: labelOf('Heading/Name'),
    powerLabel: labelOf('Power'),
    picker: ref('Heroes', 'HeroPicker'),
    slots: slots.map(({ name }) => ref(name, 'GearSlot')),
    scroller: ref('Scroller', 'cc.ScrollView'),
    list: ref('List'),
    enhancer: ref('Enhancer', 'SlotEnhancer'),
    summary: ref('Summary', 'Note'),
    rowPrefab: asset.prefab('GearRow'),
    bestButton: textButtonOf('BestHero'),
    partyButton: textButtonOf('BestParty'),
  }),
  [
    section('Heading', TOUCH, [
      text('Name', '孙行者', fromLeft(16, 14, 250, 60), { size: 48, brush: true, ...LEFT }),
      text('Power', '装备战力 100', fromLeft(270, 26, 250, 38), { size: 26, hue: 'darkRed', align: 'right' }),
      closeButton('GearPopup'),
    ]),
    heroPicker(),
    node('Slots', { ...sectionBox(300), components: [slotGrid] }, slots),
    scroller(sectionBox(500), [enhancer, note('Summary', 'card')]),
    buttonRow('Actions', [enterTarget(action('BestHero')), action('BestParty')]),
  ],
);
