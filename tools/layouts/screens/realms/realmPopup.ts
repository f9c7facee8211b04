import type { AidId } from '../../../../assets/scripts/data/realms';
import { asset, part, ref, script, type NodeLayout } from '../../language';
import { trainingHold } from '../economy/training';
import { rehearseButton } from '../road/foes';
import { landmark } from '../guide/landmarks';
import { helpButton } from '../help/buttons';
import { across, blank, centred, fromLeft, fromRight, picture, plate, spriteOf, textButton } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text } from '../text';
import { boutChance } from './parties';

function plainAidRow(name: string, aid: AidId): NodeLayout {
  const behaviour = script('AidRow', {
    aid,
    icon: spriteOf('Icon'),
    nameLabel: labelOf('Name'),
    countLabel: labelOf('Count'),
    effectLabel: labelOf('Effect'),
    leftLabel: labelOf('Left'),
    useButton: ref('Use', 'TextButton'),
  });
  return plate(name, 'card', { ...sectionBox(124), components: [behaviour] }, [
    blank('Icon', fromLeft(12, 24, 72, 72)),
    text('Name', '妖丹', fromLeft(92, 10, 100, 38), { size: 28, ...LEFT }),
    text('Count', '3 / 4', fromLeft(192, 10, 240, 38), { size: 28, ...LEFT }),
    text('Effect', '平价 +1级', fromLeft(92, 46, 376, 34), { hue: 'jade', ...LEFT }),
    text('Left', '本境界还可用8次', fromLeft(92, 78, 376, 34), { hue: 'muted', ...LEFT }),
    textButton('Use', fromRight(10, 17, 128, 88), { size: 26 }),
  ]);
}

const aidRow = part('AidRow', plainAidRow, 'Aid', 'cores');

const foeCard = script('FoeCard', {
  portrait: spriteOf('Portrait'),
  nameLabel: labelOf('Name'),
  weaknessLabel: labelOf('Weakness'),
  blurbLabel: labelOf('Blurb'),
  ruleLabel: labelOf('Rule'),
  rehearseButton: ref('Rehearse', 'RehearseButton'),
  partiesButton: ref('Parties', 'TextButton'),
  partiesPopup: asset.prefab('PartiesPopup'),
  prizeLabel: labelOf('Prize'),
  savingLabel: labelOf('Saving'),
  chance: ref('Chance', 'BoutChance'),
  outlookLabel: labelOf('Outlook'),
});

const FOE_CARD = plate('Foe', 'card_chosen', { ...sectionBox(432), components: [foeCard] }, [
  blank('Portrait', fromLeft(18, 18, 104, 104)),
  text('Name', '心猿', fromLeft(134, 14, 178, 48), { size: 36, brush: true, ...LEFT }),
  text('Weakness', '属木，怕金', fromRight(16, 22, 288, 34), { align: 'right' }),
  text('Blurb', '叫它别动，它动得更快。', across(134, 20, 60, 64), { hue: 'muted', wrap: true, ...LEFT }),
  text('Rule', '受击时加速。', across(24, 190, 126, 96), { hue: 'darkRed', wrap: true, ...LEFT }),
  rehearseButton(fromRight(16, 130, 170, 88)),
  textButton('Parties', fromRight(16, 130, 170, 88), { size: 24, wrap: true }),
  text('Prize', '胜则升炼气中期', across(24, 22, 224, 36), { hue: 'jade', ...LEFT }),
  text('Saving', '全队下一级', across(24, 22, 258, 36), { hue: 'jade', ...LEFT }),
  boutChance('Chance', fromLeft(24, 316, 290, 52), { size: 40, ...LEFT }),
  text('Outlook', '随时可试，输了无损', across(24, 22, 384, 34), { hue: 'muted', ...LEFT }),
  landmark('break_through', textButton('BreakThrough', fromRight(16, 296, 264, 88), { size: 42, brush: true })),
]);

export const REALM_POPUP = popup(
  script('RealmPopup', {
    rankLabel: labelOf('Rank'),
    kneeLabel: labelOf('Knee'),
    foeCard: ref('Foe', 'FoeCard'),
    summit: ref('Summit'),
    breakButton: ref('BreakThrough', 'TextButton'),
    aids: [ref('Cores', 'AidRow'), ref('Pills', 'AidRow')],
    burnedLabel: labelOf('Burned'),
    incenseLabel: labelOf('IncenseGain'),
    incenseButton: ref('Burn', 'TextButton'),
  }),
  [
    heading('feature.realms.name', closeButton('RealmPopup'), helpButton('inn')),
    section('Standing', 142, [
      picture('Swash', 'swash', centred(0, 36, 520, 72)),
      text('Rank', '炼气初期', centred(0, 37, 420, 56), { size: 42, brush: true, hue: 'gold' }),
      text('Knee', '30级以内修炼是平价。', across(0, 0, 74, 66), { wrap: true }),
    ]),
    FOE_CARD,
    phrase('Summit', 'realm.last', { ...sectionBox(56), active: false }, { size: 28, hue: 'jade' }),
    aidRow('Cores', 'cores'),
    aidRow('Pills', 'pills'),
    phrase('Sources', 'realm.sources', sectionBox(64), { hue: 'muted', wrap: true }),
    plate('Incense', 'card', sectionBox(140), [
      picture('Emblem', 'emblem_incense', fromLeft(12, 16, 72, 72)),
      phrase('Title', 'realm.incense.title', fromLeft(92, 10, 240, 48), { size: 36, ...LEFT }),
      text('Burned', '已上0炷', fromLeft(92, 58, 240, 34), { hue: 'muted', ...LEFT }),
      textButton('Burn', fromRight(10, 8, 240, 88), { repeats: true }),
      text('IncenseGain', '全队攻击 +2%', across(92, 20, 94, 34), { hue: 'jade', ...LEFT }),
    ]),
    trainingHold(),
  ],
  { door: { feature: 'realms', icon: 'emblem_realms' } },
);
