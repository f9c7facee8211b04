import { ELEMENTS, type ElementId } from '../../../../assets/scripts/data/elements';
import { node, script, type NodeLayout } from '../../language';
import { helpButton } from '../help/buttons';
import { across, blank, centred, picture, spriteOf } from '../parts';
import { closeButton, heading, popup, section } from '../popup';
import { labelOf, phrase, text } from '../text';
import { painting } from './parts';

/** Clockwise from the top, each element followed by the one that it beats. */
export function elementRing(radius: number, place: (id: ElementId, x: number, y: number) => NodeLayout): NodeLayout[] {
  const cycle: ElementId[] = [];
  for (let id: ElementId = 'metal'; !cycle.includes(id); id = ELEMENTS[id].beats) cycle.push(id);
  return cycle.map((id, index) => {
    const angle = (2 * Math.PI * index) / cycle.length;
    return place(id, Math.round(Math.sin(angle) * radius), Math.round(Math.cos(angle) * radius));
  });
}

function station(id: ElementId, x: number, y: number): NodeLayout {
  return node(id, centred(x, y, 100), [
    picture('Icon', `element_${id}`, centred(0, 18, 56)),
    phrase('Word', `element.${id}`, centred(0, -28, 100, 38), { size: 28 }),
  ]);
}

export const ELEMENTS_POPUP = popup(
  script('ElementsPopup', {
    ruleLabel: labelOf('Rule'),
    enemyPortrait: spriteOf('Foe'),
    enemyElement: spriteOf('FoeElement'),
    aheadLabel: labelOf('Ahead'),
  }),
  [
    heading('elements.title', closeButton('ElementsPopup'), helpButton('heroes')),
    section('Cycle', 450, [
      painting('Arrows', 'element_cycle', centred(0, -10, 400), [
        ...elementRing(180, station),
        blank('Foe', centred(0, 0, 128)),
        blank('FoeElement', centred(50, -46, 44)),
      ]),
    ]),
    section('Notes', 150, [
      text('Rule', '顺着箭头打，伤害+50%。', across(24, 24, 0, 72), { wrap: true }),
      text('Ahead', '眼前的妖怪属土。', across(24, 24, 78, 72), { hue: 'jade', wrap: true }),
    ]),
  ],
);
