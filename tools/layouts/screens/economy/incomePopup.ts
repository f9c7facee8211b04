import type { TextKey } from '../../../../assets/scripts/data/text';
import { script, type NodeLayout } from '../../language';
import { helpButton } from '../help/buttons';
import { fromLeft, fromRight, picture, plate } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text, type TextStyle } from '../text';

/** A card with a fixed caption on the left and a figure on the right, whose label is `NAME/Value`. */
function ledgerRow(name: string, key: TextKey, style: TextStyle = {}): NodeLayout {
  return plate(name, 'card', sectionBox(72), [
    phrase('Caption', key, fromLeft(24, 16, 430, 38), LEFT),
    text('Value', '0', fromRight(24, 14, 130, 42), { size: 30, align: 'right', ...style }),
  ]);
}

export const INCOME_POPUP = popup(
  script('IncomePopup', {
    base: labelOf('Base/Value'),
    hero: labelOf('Hero/Value'),
    online: labelOf('Online/Value'),
    gear: labelOf('Gear/Value'),
    signIn: labelOf('SignIn/Value'),
    total: labelOf('Total/Value'),
    away: labelOf('Away'),
  }),
  [
    heading('income.title', closeButton('IncomePopup'), helpButton('road')),
    section('Heap', 150, [picture('Coins', 'coin_heap')]),
    ledgerRow('Base', 'income.base'),
    ledgerRow('Hero', 'income.hero', { hue: 'jade' }),
    ledgerRow('Online', 'income.online', { hue: 'jade' }),
    ledgerRow('Gear', 'income.gear', { hue: 'jade' }),
    ledgerRow('SignIn', 'income.sign_in', { hue: 'jade' }),
    ledgerRow('Total', 'income.total', { hue: 'darkRed' }),
    text('Away', '打赢还另有灵韵。', { size: [570, 132] }, { hue: 'muted', wrap: true }),
  ],
);
