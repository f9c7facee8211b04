import { STAGES } from '../../../../assets/scripts/data/tuning';
import { asset, FILL, layout, node, prefab, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { enterTarget } from '../guide/landmarks';
import { helpButton } from '../help/buttons';
import {
  across,
  blank,
  centred,
  fromLeft,
  fromRight,
  iconButton,
  numbered,
  plate,
  spriteOf,
  textButton,
  TOUCH,
} from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { scroller } from '../scroller';
import { labelOf, LEFT, text } from '../text';
import { valued } from '../valued';
import { prize } from './parts';

const STAGE_BUTTONS = numbered('Stage', STAGES.perChapter);

const picker = script('SweepPicker', {
  chapterLabel: labelOf('Chapter'),
  previousButton: ref('Previous', 'GameButton'),
  nextButton: ref('Next', 'GameButton'),
  stageButtons: STAGE_BUTTONS.map((name) => ref(name, 'TextButton')),
});

const haul = script('SweepHaul', {
  summaryLabel: labelOf('Summary'),
  grid: ref('Finds'),
  lootPrefab: asset.prefab('SweepLoot'),
});

const finds = layout({ type: 'grid', resize: 'container', columns: 7 });

export const SWEEP_LOOT = prefab('SweepLoot', prize('Loot', { size: [82, 88] }));

/** It repeats while held, since there are 81 chapters. */
function arrow(name: string, icon: string, box: NodeOptions): NodeLayout {
  return iconButton(name, icon, box, script('GameButton', { repeats: true }));
}

const action = (name: string, x: number): NodeLayout => textButton(name, centred(x, 0, 200, TOUCH));

export const SWEEP_POPUP = popup(
  script('SweepPopup', {
    picker: ref('Picker', 'SweepPicker'),
    portrait: spriteOf('Portrait'),
    stageLabel: labelOf('Chosen'),
    paysLabel: labelOf('Pays'),
    coreLabel: labelOf('Core'),
    needRow: ref('NeedRow'),
    needIcon: spriteOf('NeedIcon'),
    needLabel: labelOf('Need'),
    findButton: ref('Find', 'TextButton'),
    ticketIcon: spriteOf('Ticket'),
    ticketsLabel: labelOf('Tickets'),
    nextLabel: labelOf('NextTicket'),
    batches: [ref('One', 'ButtonValue'), ref('Ten', 'ButtonValue')],
    allButton: ref('All', 'TextButton'),
    haulView: ref('Haul', 'SweepHaul'),
  }),
  [
    heading('feature.sweep.name', closeButton('SweepPopup'), helpButton('inn')),
    node('Picker', { ...sectionBox(274), components: [picker] }, [
      arrow('Previous', 'icon_left', fromLeft(0, 0, TOUCH, TOUCH)),
      arrow('Next', 'icon_right', fromRight(0, 0, TOUCH, TOUCH)),
      text('Chapter', '第一难 双叉岭', fromLeft(96, 16, 416, 54), { size: 40, brush: true }),
      node(
        'Grid',
        { ...fromLeft(1, 94, 606, 180), components: [layout({ type: 'grid', spacing: [4, 4], columns: 5 })] },
        STAGE_BUTTONS.map((name) => textButton(name, { size: [118, TOUCH] })),
      ),
    ]),
    plate('Offer', 'card_chosen', sectionBox(172), [
      blank('Portrait', fromLeft(18, 30, 108, 108)),
      text('Chosen', '第1章 Boss', fromLeft(138, 14, 450, 40), { size: 28, ...LEFT }),
      text('Pays', '每枚令牌顶10场', fromLeft(138, 52, 450, 68), { wrap: true, ...LEFT }),
      text('Core', '外加妖丹', fromLeft(138, 120, 450, 34), { hue: 'jade', ...LEFT }),
    ]),
    plate('NeedRow', 'card', sectionBox(120), [
      blank('NeedIcon', fromLeft(18, 20, 76, 76)),
      text('Need', '妖丹 0/2', fromLeft(106, 8, 366, 102), { wrap: true, ...LEFT }),
      textButton('Find', fromRight(10, 15, 120, TOUCH)),
    ]),
    plate('Haul', 'card_locked', { ...sectionBox(264), components: [haul] }, [
      text('Summary', '扫出来的东西会摆在这里', across(19, 19, 10, 36), { hue: 'darkRed' }),
      scroller({ widget: { ...FILL, top: 50, bottom: 14 } }, [node('Finds', { size: [574, 88], components: [finds] })]),
    ]),
    section('Purse', 60, [
      blank('Ticket', fromLeft(4, 0, 60, 60)),
      text('Tickets', '令牌 6 / 48', fromLeft(70, 10, 270, 40), { size: 28, ...LEFT }),
      text('NextTicket', '30分钟后再得一枚', fromRight(8, 12, 250, 36), { hue: 'muted', align: 'right' }),
    ]),
    section('Actions', TOUCH, [
      enterTarget(valued(1, action('One', -204))),
      valued(10, action('Ten', 0)),
      action('All', 204),
    ]),
  ],
  { door: { feature: 'sweep', icon: 'emblem_sweep' } },
);
