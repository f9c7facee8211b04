import type { TopicId } from '../../../../assets/scripts/data/help/topics';
import { asset, node, script, type NodeLayout } from '../../language';
import { centred, fromLeft, picture, tappable, TOUCH } from '../parts';
import { text } from '../text';

export function questionMark(y: number): NodeLayout {
  return node('Mark', { at: [0, y] }, [
    picture('Face', 'round_button', centred(0, 0, 56)),
    text('Sign', '?', centred(0, 2, 36, 44), { size: 32, hue: 'darkRed' }),
  ]);
}

/** The "?" in a popup's heading, which opens the handbook at a topic. */
export function helpButton(topic: TopicId): NodeLayout {
  const behaviour = script('HelpButton', { handbook: asset.prefab('HandbookPopup'), topic });
  return node('Help', tappable(fromLeft(-6, 0, TOUCH, TOUCH), behaviour), [questionMark(0)]);
}
