// Cards to choose among, each with its change to the odds.
import type { TextKey } from '../../../assets/scripts/data/text';
import { layout, node, part, ref, script, type NodeLayout, type NodeOptions } from '../language';
import { oddsShift, oddsShiftOf } from './odds';
import { across, blank, fromLeft, plate, spriteOf, tappable } from './parts';
import { sectionBox } from './popup';
import { labelOf, LEFT, phrase, text } from './text';

function choice(name: string, withPortrait: boolean): NodeLayout {
  const behaviour = script('Choice', {
    button: ref('.', 'GameButton'),
    card: spriteOf('.'),
    ...(withPortrait && { portrait: spriteOf('Face') }),
    caption: labelOf('Caption'),
    odds: oddsShiftOf('Odds'),
    chosen: labelOf('Chosen'),
  });
  const line = (top: number): NodeOptions => across(withPortrait ? 94 : 14, withPortrait ? 8 : 14, top, 36);
  const align = withPortrait ? LEFT : {};
  return plate(name, 'card', tappable({ size: [302, 96], components: [behaviour] }), [
    ...(withPortrait ? [blank('Face', fromLeft(12, 10, 76, 76))] : []),
    text('Caption', '孙行者', line(11), { size: withPortrait ? 24 : 28, ...align }),
    oddsShift('Odds', line(47), align),
    phrase('Chosen', 'choice.chosen', line(47), { hue: 'amber', ...align }),
  ]);
}

/** Half a popup wide, as is a `plainChoice`. */
export const heroChoice = part('HeroChoice', (name: string) => choice(name, true), 'Choice');
export const plainChoice = part('PlainChoice', (name: string) => choice(name, false), 'Choice');

export function choiceGrid(name: string, choices: NodeLayout[] = []): NodeLayout {
  const grid = layout({ type: 'grid', resize: 'container', spacing: [4, 2], columns: 2 });
  return node(name, { ...sectionBox(96), components: [grid] }, choices);
}

export function choiceHeading(name: string, key: TextKey): NodeLayout {
  return phrase(name, key, sectionBox(40), { size: 26, hue: 'darkRed' });
}
