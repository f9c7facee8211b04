import { asset, FILL, node, ref, script } from '../../language';
import { trainingShare } from '../economy/training';
import { landmark } from '../guide/landmarks';
import { listRow, panel } from '../panel';
import { across, fromLeft, fromRight, picture, plate, tappable, textButton } from '../parts';
import { labelOf, LEFT, phrase, text } from '../text';

const kneeCard = script('KneeCard', {
  heading: ref('Heading'),
  kneeLabel: labelOf('Plain'),
  card: ref('PastKnee', 'GameButton'),
  pastLabel: labelOf('Past'),
  priceLabel: labelOf('Times'),
  noteLabel: labelOf('KneeNote'),
  realmPopup: asset.prefab('RealmPopup'),
});

const KNEE = node('Knee', { ...fromLeft(0, 0, 326, 100), components: [kneeCard] }, [
  node('Heading', { widget: FILL }, [
    phrase('Title', 'train.title', fromLeft(24, 4, 110, 58), { size: 46, ...LEFT }),
    text('Bonus', '收益 +0%', fromLeft(126, 20, 198, 34), { hue: 'jade', ...LEFT }),
    text('Plain', '130级以内是平价', fromLeft(24, 60, 300, 34), { hue: 'muted', ...LEFT }),
  ]),
  plate('PastKnee', 'card_chosen', { ...tappable(fromLeft(12, 8, 312, 88)), active: false }, [
    text('Past', '超出平价12级', across(14, 8, 10, 34), LEFT),
    text('Times', '价格×5.4，去突破', across(14, 22, 43, 34), { hue: 'darkRed', ...LEFT }),
    picture('More', 'icon_right', fromRight(3, 49, 22, 22), 'darkRed'),
  ]),
]);

export const HERO_PANEL = panel(
  { id: 'train', icon: 'icon_train', caption: 'train.title', topic: 'stats', venues: ['train', 'auto_train'] },
  script('HeroPanel', {
    rowPrefab: asset.prefab('TrainingRow'),
    list: ref('List'),
    footer: ref('Footer'),
    bonusLabel: labelOf('Bonus'),
    autoButton: ref('AutoButton', 'TextButton'),
    amountButton: ref('AmountButton', 'TextButton'),
    trainAllButton: ref('TrainAllButton', 'TextButton'),
  }),
  [
    KNEE,
    landmark('auto_train', textButton('AutoButton', fromRight(294, 8, 96, 88), { size: 24, wrap: true })),
    textButton('AmountButton', fromRight(194, 8, 96, 88), { rapid: true }),
    landmark(
      'train_all',
      textButton('TrainAllButton', fromRight(12, 8, 178, 88), { size: 36, brush: true, repeats: true }),
    ),
  ],
  [
    trainingShare(),
    node('Footer', listRow(140), [
      text('KneeNote', '30级以内是平价。', across(12, 12, 0, 102), { wrap: true }),
      phrase('Tip', 'train.tip', across(24, 24, 104, 36), { hue: 'muted' }),
    ]),
  ],
);
