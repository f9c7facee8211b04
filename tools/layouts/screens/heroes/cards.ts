// A hero as one row of a list.
import type { LandmarkId } from '../../../../assets/scripts/data/guide/lessons';
import { asset, FILL, node, part, prefab, ref, script } from '../../language';
import type { ComponentLayout, FileLayout, NodeLayout } from '../../language';
import { landmark } from '../guide/landmarks';
import { listRow } from '../panel';
import {
  across,
  blank,
  centred,
  fromLeft,
  fromRight,
  picture,
  plate,
  snugRow,
  spriteOf,
  tag,
  tappable,
} from '../parts';
import { priceButton } from '../priceButton';
import { heroGrip } from '../recruit/lineup';
import { starRow } from '../recruit/parts';
import { labelOf, LEFT, text } from '../text';

function plainHeroBadge(left: number, top: number): NodeLayout {
  const behaviour = script('HeroBadge', {
    portrait: spriteOf('Portrait'),
    element: spriteOf('Element'),
    nameLabel: labelOf('Name'),
    rarityTag: ref('Rarity', 'Tag'),
  });
  return node('Badge', { ...fromLeft(left, top, 410, 100), components: [behaviour] }, [
    blank('Portrait', centred(-155, 0, 100)),
    blank('Element', centred(-118, -32, 34)),
    text('Name', '孙行者', centred(-15, 24, 162, 48), { size: 36, brush: true, ...LEFT }),
    tag('Rarity', centred(134, 24, 120, 34)),
  ]);
}

/** Portrait, element, name and rarity, from the parent's top left corner. */
export const heroBadge = part('HeroBadge', plainHeroBadge, 12, 2);

/** `details` show once the hero has joined, and `always` from the start. */
function heroCard(
  behaviour: ComponentLayout,
  details: NodeLayout[],
  always: NodeLayout[] = [],
  landmarkId?: LandmarkId,
  ...onButton: ComponentLayout[]
): FileLayout {
  const shared = {
    card: spriteOf('.'),
    popup: asset.prefab('HeroPopup'),
    badge: ref('Badge', 'HeroBadge'),
    openButton: ref('Open', 'GameButton'),
    details: ref('Details'),
    joinsLabel: labelOf('Joins'),
  };
  const open = node('Open', tappable({ widget: FILL, components: onButton }, undefined, 1), [
    heroBadge(12, 2),
    text('Joins', '通过 第1章 第3关 后加入', across(122, 24, 58, 36), { hue: 'muted', ...LEFT }),
    node('Details', { widget: FILL }, details),
    ...always,
  ]);
  const root = plate('Card', 'card', listRow(108, script(behaviour.type, { ...shared, ...behaviour.fields })), [
    landmarkId ? landmark(landmarkId, open) : open,
  ]);
  return prefab(behaviour.type, root);
}

export const TRAINING_ROW = heroCard(
  script('TrainingRow', {
    levelLabel: labelOf('Level'),
    attackLabel: labelOf('Attack'),
    gainLabel: labelOf('Gain'),
    hpLabel: labelOf('Hp'),
    trainButton: ref('TrainButton', 'PriceButton'),
  }),
  [
    text('Level', '1级', fromLeft(416, 10, 98, 36), { hue: 'muted', ...LEFT }),
    snugRow('Might', { ...fromLeft(124, 60, 240, 36), anchor: [0, 0.5] }, 7, [
      picture('AttackIcon', 'icon_attack', { size: [24, 24] }, 'darkRed'),
      text('Attack', '20', { anchor: [0, 0.5] }, { snug: true }),
      text('Gain', '总伤+3%', { anchor: [0, 0.5] }, { hue: 'jade', snug: true }),
    ]),
    picture('HpIcon', 'icon_hp', fromLeft(391, 66, 24, 24), 'jade'),
    text('Hp', '160', fromLeft(416, 60, 98, 36), LEFT),
    landmark('train_one', priceButton('TrainButton', fromRight(8, 7, 172, 92), { size: 26 })),
  ],
);

export const PARTY_ROW = heroCard(
  script('PartyRow', {
    roleTag: ref('Role', 'Tag'),
    stars: ref('Stars', 'StarRow'),
    skillIcon: spriteOf('SkillIcon'),
    skillLabel: labelOf('Skill'),
    strategyLabel: labelOf('Strategy'),
    landmark: ref('Open', 'Landmark'),
    grip: ref('Open', 'HeroGrip'),
  }),
  [
    starRow(fromRight(16, 11, 130, 34)),
    blank('SkillIcon', fromLeft(122, 54, 42, 42)),
    text('Skill', '当头一棒', fromLeft(172, 57, 290, 36), LEFT),
    text('Strategy', '就绪即放', fromRight(52, 57, 170, 36), { hue: 'muted', align: 'right' }),
    picture('More', 'icon_right', fromRight(16, 59, 32, 32), 'muted'),
  ],
  [tag('Role', fromLeft(418, 11, 124, 34))],
  'bench',
  heroGrip('Portrait'),
);
