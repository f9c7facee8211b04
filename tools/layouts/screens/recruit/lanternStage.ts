import { asset, node, part, ref, script, type NodeLayout } from '../../language';
import { LEGEND_MOMENT } from '../road/moments';
import { across, blank, centred, spriteOf, tag, tappable } from '../parts';
import { sectionBox } from '../popup';
import { labelOf, text } from '../text';
import { painting } from './parts';

/** How many cards of a batch stand in each row. */
const ROWS = [3, 4, 3];

function plainArrivalCard(name: string, x: number, y: number, size: number): NodeLayout {
  const behaviour = script('ArrivalCard', {
    popup: asset.prefab('HeroPopup'),
    openButton: ref('Portrait', 'GameButton'),
    rays: spriteOf('Rays'),
    portrait: spriteOf('Portrait'),
    nameLabel: labelOf('Name'),
    mark: ref('Mark', 'Tag'),
  });
  const nameSize = Math.round(size * 0.31);
  return node(name, { ...centred(x, y, size), components: [behaviour] }, [
    painting('Rays', 'rays', centred(0, 0, size * 1.8)),
    blank('Portrait', tappable(centred(0, 0, size))),
    tag('Mark', centred(0, size / 2 - 12, 130, 30)),
    text('Name', '孙行者', centred(0, -(size + nameSize) / 2 - 9, size * 1.5, nameSize + 10), {
      size: nameSize,
      brush: true,
      hue: 'cream',
      outline: 'ink',
    }),
  ]);
}

const arrivalCard = part('ArrivalCard', plainArrivalCard, 'Arrival', 0, 0, 104);

const cards = ROWS.flatMap((count, row) =>
  Array.from({ length: count }, (_, column) => [(column - (count - 1) / 2) * 146, 166 - row * 144]),
).map(([x, y], index) => arrivalCard(`Arrival${String(index + 1)}`, x, y, 96));

const behaviour = script('LanternStage', {
  lantern: ref('Lantern'),
  caption: labelOf('StageCaption'),
  loneCard: ref('LoneArrival', 'ArrivalCard'),
  cards: cards.map(({ name }) => ref(name, 'ArrivalCard')),
});

export const LANTERN_STAGE = painting('Night', 'night', { ...sectionBox(460), components: [behaviour] }, [
  painting('Lantern', 'lantern', centred(0, 34, 320, 380)),
  text('StageCaption', '灯已挂起。', across(28, 28, 344, 104), { hue: 'cream', wrap: true, outline: 'ink' }),
  arrivalCard('LoneArrival', 0, 70, 160),
  ...cards,
  LEGEND_MOMENT,
]);
