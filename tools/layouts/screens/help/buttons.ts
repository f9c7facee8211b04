import type { TopicId } from '../../../../assets/scripts/data/help/topics';
import { asset, node, part, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { centred, fromLeft, picture, tappable, TOUCH } from '../parts';
import { text } from '../text';

function questionMark(box: NodeOptions = {}): NodeLayout {
  return node('Mark', box, [
    picture('Face', 'round_button', centred(0, 0, 56)),
    text('Sign', '?', centred(0, 2, 36, 44), { size: 32, hue: 'darkRed' }),
  ]);
}

function plainHelpButton(topic: TopicId): NodeLayout {
  const behaviour = script('HelpButton', { handbook: asset.prefab('HandbookPopup'), topic });
  return node('Help', tappable(fromLeft(-6, 0, TOUCH, TOUCH), behaviour), [questionMark()]);
}

/** The "?" in a popup's heading, which opens the handbook at a topic. */
export const helpButton = part('HelpButton', plainHelpButton, 'road');

/** A picture with a "?" on its corner, which opens the handbook at the open tab's topic. */
export function tabHelpButton(box: NodeOptions, face: NodeLayout): NodeLayout {
  const behaviour = script('TabHelpButton', {
    handbook: asset.prefab('HandbookPopup'),
    tabBar: ref('TabBar', 'TabBar'),
  });
  return node('TabHelp', tappable(box, behaviour), [face, questionMark({ at: [26, -22], scale: 0.8 })]);
}
