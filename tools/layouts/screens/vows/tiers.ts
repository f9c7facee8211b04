import { VOW_TIERS } from '../../../../assets/scripts/data/vows';
import { node, part, ref, script, type NodeLayout } from '../../language';
import { enterTarget } from '../guide/landmarks';
import { across, blank, fromLeft, fromRight, numbered, plate, spriteOf, textButton, TOUCH } from '../parts';
import { closeButton, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, text } from '../text';
import { column, line, paragraph } from './parts';

const TIERS = numbered('Tier', VOW_TIERS);

function plainTierCard(name: string): NodeLayout {
  const behaviour = script('TierCard', {
    card: spriteOf('.'),
    goalLabel: labelOf('Goal'),
    standingLabel: labelOf('Standing'),
    restrictionLabel: labelOf('Restriction'),
    rewardLabel: labelOf('Reward'),
  });
  return plate(name, 'card', column(12, 16, behaviour), [
    line('Head', 38, [
      text('Goal', '第1重：通过19-10', fromLeft(0, 0, 376, 38), { size: 28, ...LEFT }),
      text('Standing', '可发愿', fromRight(0, 2, 186, 34), { align: 'right' }),
    ]),
    paragraph('Restriction', '医者不得上阵', { hue: 'darkRed' }),
    paragraph('Reward', '得：扫荡令牌自己去扫', { hue: 'jade' }),
  ]);
}

const tierCard = part('TierCard', plainTierCard, 'Tier');

export const VOW_TIERS_POPUP = popup(
  script('VowTiersPopup', {
    picture: spriteOf('Picture'),
    nameLabel: labelOf('Name'),
    lineLabel: labelOf('Line'),
    tiers: TIERS.map((name) => ref(name, 'TierCard')),
    partyLabel: labelOf('Party'),
    reachLabel: labelOf('Reach'),
    chooseButton: ref('Choose', 'TextButton'),
  }),
  [
    section('Heading', 168, [
      blank('Picture', fromLeft(4, 4, 160, 160)),
      text('Name', '不求医', fromLeft(180, 12, 340, 72), { size: 54, brush: true, ...LEFT }),
      text('Line', '有病不看。', across(180, 8, 90, 68), { hue: 'muted', wrap: true, ...LEFT }),
      closeButton('VowTiersPopup'),
    ]),
    ...TIERS.map(tierCard),
    node('Outlook', column(6, 6), [
      paragraph('Party', '现在的五位都能出手'),
      text('Reach', '正在演武', { size: [564, 64] }, { wrap: true, ...LEFT }),
    ]),
    enterTarget(textButton('Choose', sectionBox(TOUCH))),
  ],
);
