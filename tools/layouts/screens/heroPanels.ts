import { asset, node, ref, script } from '../language';
import { listRow, panel, panelTitle } from './panel';
import { across, fromLeft, fromRight, textButton } from './parts';
import { labelOf, LEFT, phrase, text } from './text';

export const HERO_PANEL = panel(
  script('HeroPanel', {
    rowPrefab: asset.prefab('TrainingRow'),
    list: ref('List'),
    bonusLabel: labelOf('Bonus'),
    capLabel: labelOf('Cap'),
    amountButton: ref('AmountButton', 'TextButton'),
    trainAllButton: ref('TrainAllButton', 'TextButton'),
  }),
  [
    panelTitle('train.title'),
    text('Bonus', '收益 +0%', fromLeft(156, 18, 230, 34), { hue: 'jade', ...LEFT }),
    text('Cap', '上限 130级', fromLeft(156, 50, 230, 34), { hue: 'muted', ...LEFT }),
    textButton('AmountButton', fromRight(208, 8, 112, 88)),
    textButton('TrainAllButton', fromRight(16, 8, 184, 88), { size: 36, brush: true, repeats: true }),
  ],
  [node('Footer', listRow(36), [phrase('Tip', 'train.tip', across(24, 24, 0, 36), { hue: 'muted' })])],
);
