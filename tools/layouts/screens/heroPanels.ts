import { asset, node, ref, script } from '../language';
import { trainingShare } from './economy';
import { landmark } from './guide/landmarks';
import { listRow, panel } from './panel';
import { across, fromLeft, fromRight, textButton } from './parts';
import { labelOf, LEFT, phrase, text } from './text';

export const HERO_PANEL = panel(
  { id: 'train', icon: 'icon_train', caption: 'train.title', topic: 'stats', venues: ['train', 'auto_train'] },
  script('HeroPanel', {
    rowPrefab: asset.prefab('TrainingRow'),
    list: ref('List'),
    bonusLabel: labelOf('Bonus'),
    capLabel: labelOf('Cap'),
    autoButton: ref('AutoButton', 'TextButton'),
    amountButton: ref('AmountButton', 'TextButton'),
    trainAllButton: ref('TrainAllButton', 'TextButton'),
  }),
  [
    phrase('Title', 'train.title', fromLeft(24, 4, 110, 58), { size: 46, ...LEFT }),
    text('Bonus', '收益 +0%', fromLeft(126, 20, 198, 34), { hue: 'jade', ...LEFT }),
    text('Cap', '上限 130级', fromLeft(24, 60, 300, 34), { hue: 'muted', ...LEFT }),
    landmark('auto_train', textButton('AutoButton', fromRight(294, 8, 96, 88), { size: 24, wrap: true })),
    textButton('AmountButton', fromRight(194, 8, 96, 88), { rapid: true }),
    landmark(
      'train_all',
      textButton('TrainAllButton', fromRight(12, 8, 178, 88), { size: 36, brush: true, repeats: true }),
    ),
  ],
  [trainingShare(), node('Footer', listRow(36), [phrase('Tip', 'train.tip', across(24, 24, 0, 36), { hue: 'muted' })])],
);
