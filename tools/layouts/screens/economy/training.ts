// What auto-train does with the gold, wherever that is shown.
import { node, part, ref, script, type NodeLayout } from '../../language';
import { column } from '../account';
import { listRow } from '../panel';
import { across, fromRight, textButton, TOUCH } from '../parts';
import { sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text } from '../text';

function plainTrainingHold(): NodeLayout {
  const behaviour = script('TrainingHold', { note: ref('HoldNote') });
  return node('TrainingHold', { ...sectionBox(32), components: [column(0), behaviour] }, [
    phrase('HoldNote', 'train.auto.held', sectionBox(32), { hue: 'jade' }),
  ]);
}

/** Goes in every screen at which gold is spent. It takes no room while auto-train is off. */
export const trainingHold = part('TrainingHold', plainTrainingHold);

/** The first row of the training list, under auto-train's switch. It takes no room while that is off. */
export function trainingShare(): NodeLayout {
  const behaviour = script('TrainingShare', {
    row: ref('ShareRow'),
    splitLabel: labelOf('Split'),
    shareButton: ref('ShareButton', 'TextButton'),
  });
  return node('TrainingShare', listRow(TOUCH, column(0), behaviour), [
    node('ShareRow', { size: [696, TOUCH], widget: { left: 0, right: 0 } }, [
      phrase('ShareCaption', 'share.meaning', across(12, 186, 8, 36), LEFT),
      text('Split', '攒了0，留给你0', across(12, 186, 44, 36), { live: true, hue: 'muted', ...LEFT }),
      textButton('ShareButton', fromRight(0, 0, 178, TOUCH), { rapid: true }),
    ]),
  ]);
}
