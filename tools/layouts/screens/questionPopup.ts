import { ref, script } from '../language';
import { centred, fromLeft, fromRight, textButton, TOUCH } from './parts';
import { closeButton, popup, section } from './popup';
import { labelOf, text } from './text';

export const QUESTION_POPUP = popup(
  script('QuestionPopup', {
    titleLabel: labelOf('Title'),
    lossLabel: labelOf('Loss'),
    noButton: ref('No', 'TextButton'),
    yesButton: ref('Yes', 'TextButton'),
  }),
  [
    section('Heading', TOUCH, [
      text('Title', '真要卖？', centred(0, 0, 420, 72), { size: 54, brush: true }),
      closeButton('QuestionPopup'),
    ]),
    section('Terms', 200, [text('Loss', '卖掉就没有了。', centred(0, 0, 570, 190), { size: 28, wrap: true })]),
    section('Answers', TOUCH + 8, [
      textButton('No', fromLeft(0, 4, 298, TOUCH)),
      textButton('Yes', fromRight(0, 4, 298, TOUCH)),
    ]),
  ],
  { asks: true },
);
