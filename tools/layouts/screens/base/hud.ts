import { blockInput, FILL, node, part, ref, script, sprite, type NodeLayout } from '../../language';
import { HUD_HEIGHT } from '../hud';
import { across, blank, centred, fromLeft, fromRight, heroPicture, plate, spriteOf } from '../parts';
import { labelOf, text } from '../text';
import { stockChip } from './offers';
import { icon, SCENE } from './parts';

const PURSES = ['Wood', 'Stone', 'Millet'];

const hud = script('BaseHud', {
  scene: SCENE,
  woodPurse: ref('Wood', 'StockChip'),
  stonePurse: ref('Stone', 'StockChip'),
  milletPurse: ref('Millet', 'StockChip'),
  sky: spriteOf('Day/Icon'),
  dayLabel: labelOf('Hour'),
  goalLabel: labelOf('Goal'),
});

function plainPurse(name: string, index: number): NodeLayout {
  return plate(name, 'purse', { ...fromRight(14 + (2 - index) * 202, 18, 190, 52), components: [stockChip()] }, [
    blank('Icon', centred(-68, 0, 56)),
    text('Figure', '0', centred(20, 2, 116, 42), { size: 30, hue: 'cream', align: 'right' }),
  ]);
}

const purse = part('StaplePurse', plainPurse, 'Purse', 0);

export const BASE_HUD = node('BaseHud', { widget: FILL, components: [hud] }, [
  plate('Bar', 'top_bar', { ...across(0, 0, 0, HUD_HEIGHT), components: [blockInput()] }, [
    heroPicture('Avatar', 'avatar', fromLeft(6, 2, 90, 90)),
    ...PURSES.map(purse),
  ]),
  node(
    'Day',
    { size: [380, 58], widget: { centreX: 0, top: HUD_HEIGHT + 8 }, components: [sprite('atlases/ui/swash_wide')] },
    [
      icon('base/signs/icon_sun', centred(-142, 0, 34), 'highlight'),
      text('Hour', '第9日 午时', centred(20, 1, 276, 44), { size: 28, hue: 'cream' }),
    ],
  ),
  plate('Next', 'card', { size: [476, 50], widget: { centreX: 0, top: HUD_HEIGHT + 70 } }, [
    text('Goal', '下一步', centred(-10, 1, 432, 36), { hue: 'darkRed' }),
  ]),
]);
