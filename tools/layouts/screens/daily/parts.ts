import { node, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { blank, centred, meterOf, spriteOf } from '../parts';
import { labelOf, text } from '../text';

export const PRIZE_CARD_PARTS = { card: spriteOf('.'), prizeView: ref('Prize', 'PrizeView') };

/** The fields of a GoalRow. Its row needs a child by each of these names. */
export const GOAL_ROW_PARTS = {
  ...PRIZE_CARD_PARTS,
  goalLabel: labelOf('Goal'),
  meter: meterOf('Meter'),
  progressLabel: labelOf('Progress'),
  claimButton: ref('Claim', 'TextButton'),
};

/** A PrizeView: the count is under the picture, unless the two boxes say otherwise. */
export function prize(
  name: string,
  box: NodeOptions,
  iconBox = centred(0, 14, 56),
  countBox = centred(0, -28, 88, 32),
): NodeLayout {
  const behaviour = script('PrizeView', { icon: spriteOf('Icon'), countLabel: labelOf('Count') });
  return node(name, { ...box, components: [behaviour] }, [blank('Icon', iconBox), text('Count', '×1', countBox)]);
}
