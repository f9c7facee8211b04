import { part, script, type NodeLayout, type NodeOptions } from '../language';
import { centred, picture, plate, snugRow, tappable, TEXT_BUTTON_PARTS } from './parts';
import { labelOf, text } from './text';

function plainPriceButton(name: string, box: NodeOptions, { repeats = true, size = 24 } = {}): NodeLayout {
  const behaviour = script('PriceButton', { ...TEXT_BUTTON_PARTS, priceLabel: labelOf('Price'), repeats });
  return plate(name, 'button_jade', tappable(box, behaviour), [
    text('Caption', '买 1 个', centred(0, 20, 156, 36), { size, hue: 'cream' }),
    snugRow('PriceTag', centred(0, -14, 150, 34), 6, [
      picture('Coin', 'coin', { size: [28, 28] }),
      text('Price', '500', { at: [0, 1] }, { hue: 'gold', snug: true }),
    ]),
  ]);
}

/** A button with a sum of gold under its caption. */
export const priceButton = part('PriceButton', plainPriceButton, 'Button', { size: [176, 92] });
