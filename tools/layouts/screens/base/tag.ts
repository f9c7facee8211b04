import { node, prefab, ref, script, sprite } from '../../language';
import { blank, centred, tappable, TOUCH } from '../parts';
import { labelOf, text } from '../text';
import { stockChip } from './offers';

export const BUILDING_TAG = prefab(
  'BuildingTag',
  node(
    'Tag',
    {
      components: [
        script('BuildingTag', {
          plaque: ref('Plaque', 'cc.UITransform'),
          nameLabel: labelOf('Name'),
          nameBox: ref('Name', 'cc.UITransform'),
          bubble: ref('Bubble'),
          plate: ref('Bubble', 'cc.UIOpacity'),
          tray: ref('Bubble', 'StockChip'),
          collectButton: ref('Bubble', 'GameButton'),
        }),
      ],
    },
    [
      node('Plaque', { size: [140, 40], components: [sprite('atlases/ui/swash')] }, [
        text('Name', '丹炉 2级', { at: [0, 1] }, { hue: 'cream', snug: true }),
      ]),
      node('Bubble', tappable({ size: [124, TOUCH], opacity: 255, components: [stockChip()] }), [
        node('Plate', { components: [sprite('base/signs/tray_bubble')] }),
        blank('Icon', centred(-33, 5, 42)),
        text('Figure', '+12', centred(22, 6, 66, 34)),
      ]),
    ],
  ),
);
