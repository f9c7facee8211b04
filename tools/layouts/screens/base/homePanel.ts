import { asset, layout, node, prefab, ref, script } from '../../language';
import { listRow, panel } from '../panel';
import { across, blank, centred, fromLeft, fromRight, heroPicture, picture, plate, textButton, TOUCH } from '../parts';
import { labelOf, LEFT, phrase, text } from '../text';
import { offers, stockChip } from './offers';

export const RATE_CHIP = prefab(
  'RateChip',
  plate('Chip', 'card', { size: [171, 72], components: [stockChip()] }, [
    blank('Icon', centred(-50, 0, 50)),
    text('Figure', '120/时', centred(28, 1, 100, 34)),
  ]),
);

const behaviour = script('HomePanel', {
  baseButton: ref('ToBase', 'TextButton'),
  wildsButton: ref('ToWilds', 'TextButton'),
  collectButton: ref('CollectAll', 'TextButton'),
  nextRow: ref('Next'),
  wildsProgressLabel: labelOf('Outing/Progress'),
  wildsGoalLabel: labelOf('Outing/Errand'),
  goalLabel: labelOf('Goal'),
  welcome: ref('Welcome'),
  making: ref('Making'),
  chipPrefab: asset.prefab('RateChip'),
  heldUp: ref('HeldUp', 'OfferList'),
});

const grid = layout({ type: 'grid', resize: 'container', spacing: [4, 2], columns: 4 });

export const HOME_PANEL = panel(
  {
    id: 'wilds',
    icon: 'icon_wilds',
    caption: 'feature.wilds.name',
    topic: 'wilds',
    venues: ['wilds'],
    opensWith: 'wilds',
  },
  behaviour,
  [
    textButton('ToBase', fromLeft(12, 6, 228, TOUCH), { size: 44, brush: true }),
    textButton('ToWilds', fromLeft(246, 6, 228, TOUCH), { size: 44, brush: true }),
    textButton('CollectAll', fromRight(12, 6, 228, TOUCH)),
  ],
  [
    node('Next', listRow(48), [
      picture('Icon', 'icon_wilds', fromLeft(12, 8, 32, 32), 'darkRed'),
      text('Goal', '下一步', across(56, 12, 4, 40), { size: 26, hue: 'darkRed', ...LEFT }),
    ]),
    plate('Welcome', 'card', listRow(190), [
      heroPicture('Avatar', 'avatar', fromLeft(20, 34, 120, 120)),
      phrase('Words', 'base.home.empty', across(160, 20, 12, 166), { size: 26, wrap: true, ...LEFT }),
    ]),
    node('Making', listRow(72, grid)),
    { ...offers(listRow(0)), name: 'HeldUp' },
    plate('Outing', 'card', listRow(104, script('BaseAnnouncer')), [
      text('Progress', '山野', across(24, 16, 14, 36), { hue: 'muted', ...LEFT }),
      text('Errand', '做一把木斧', across(24, 16, 50, 40), { size: 26, hue: 'darkRed', ...LEFT }),
    ]),
  ],
);
