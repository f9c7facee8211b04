import { FEATURES, type FeatureId } from '../../../assets/scripts/data/features';
import type { TextKey } from '../../../assets/scripts/data/text';
import { asset, layout, node, part, ref, script, type NodeLayout } from '../language';
import { landmark } from './guide/landmarks';
import { panel, panelTitle } from './panel';
import { across, fromLeft, fromRight, picture, plate, spriteOf, tappable } from './parts';
import { featureDoors, type Door, type Screen } from './screen';
import { labelOf, LEFT, phrase, text } from './text';

/** On the shortest screen, the third row shows its edge, so that the list is seen to go on. */
const DOOR_HEIGHT = 136;
const COLUMNS = 2;

/** Either kind of door, spelt out. */
interface Doorway {
  popup: string;
  icon: string;
  name: TextKey;
  guide: TextKey;
  opensWith?: FeatureId;
  feature?: FeatureId;
}

function doorway(popup: string, door: Door): Doorway {
  if (!('feature' in door)) return { popup, ...door };
  const { feature } = door;
  return { popup, ...door, name: `feature.${feature}.name`, guide: `feature.${feature}.guide`, opensWith: feature };
}

function opensAtStage({ opensWith }: Doorway): number {
  return opensWith ? FEATURES[opensWith].opensAtStage : 0;
}

function plainDoorCard({ popup, icon, name, guide, opensWith, feature }: Doorway): NodeLayout {
  const behaviour = script('InnButton', {
    feature: feature ?? 'none',
    opensWith: opensWith ?? 'none',
    guide,
    popup: asset.prefab(popup),
    card: spriteOf('.'),
    emblem: spriteOf('Emblem'),
    guideLabel: labelOf('Guide'),
    dot: ref('Dot'),
  });
  const card = plate(feature ?? `${popup}Door`, 'card', tappable({ size: [346, DOOR_HEIGHT] }, behaviour), [
    picture('Emblem', icon, fromLeft(14, 6, 62, 62)),
    phrase('Name', name, fromLeft(86, 10, 210, 50), { size: 38, ...LEFT }),
    text('Guide', '每日签到', across(20, 14, 62, 66), { hue: 'muted', wrap: true, ...LEFT }),
    picture('Dot', 'red_dot', fromRight(20, 20, 22, 22)),
  ]);
  return feature ? landmark(`door_${feature}`, card) : card;
}

const doorCard = part('InnDoor', plainDoorCard, doorway('DailyPopup', { feature: 'daily', icon: 'emblem_daily' }));

/** Has a door for each screen that asks for one, in the order in which they open. */
export function innPanel(screens: readonly Screen[]): Screen {
  const cards = screens
    .flatMap(({ name, door }) => (door ? [doorway(name, door)] : []))
    .sort((a, b) => opensAtStage(a) - opensAtStage(b))
    .map(doorCard);
  const grid = layout({ type: 'grid', spacing: [4, 0], columns: COLUMNS });
  const venues = featureDoors(screens).map(({ feature }) => feature);
  return panel(
    { id: 'inn', icon: 'icon_inn', caption: 'hub.title', topic: 'inn', venues },
    script('InnPanel', { buttons: cards.map(({ name }) => ref(name, 'InnButton')) }),
    [panelTitle('hub.title'), phrase('Tip', 'hub.tip', across(156, 24, 34, 36), { hue: 'muted', ...LEFT })],
    [node('Doors', { size: [696, Math.ceil(cards.length / COLUMNS) * DOOR_HEIGHT], components: [grid] }, cards)],
  );
}
