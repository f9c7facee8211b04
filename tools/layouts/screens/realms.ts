import { asset, prefab, ref, script, type NodeLayout } from '../language';
import { trainingHold } from './economy';
import { landmark } from './guide/landmarks';
import { helpButton } from './help/buttons';
import { scroller } from './panel';
import {
  across,
  blank,
  centred,
  fromLeft,
  fromRight,
  meter,
  meterOf,
  picture,
  plate,
  spriteOf,
  textButton,
} from './parts';
import { closeButton, heading, popup, section, sectionBox } from './popup';
import { labelOf, LEFT, phrase, text } from './text';

function costRow(name: string): NodeLayout {
  const behaviour = script('CostRow', {
    icon: spriteOf('Icon'),
    nameLabel: labelOf('Name'),
    countLabel: labelOf('Count'),
    bar: meterOf('Bar'),
  });
  return plate(name, 'card', { ...sectionBox(96), components: [behaviour] }, [
    blank('Icon', fromLeft(14, 9, 76, 76)),
    text('Name', '妖丹', fromLeft(104, 14, 320, 38), { size: 26, ...LEFT }),
    text('Count', '3 / 6', fromRight(24, 14, 156, 38), { size: 28, align: 'right' }),
    meter('Bar', 'thin', [40, -20], 480, 'healthy'),
  ]);
}

const REALM_POPUP = popup(
  script('RealmPopup', {
    rankLabel: labelOf('Rank'),
    blurbLabel: labelOf('Blurb'),
    capLabel: labelOf('Cap'),
    nextLabel: labelOf('Next'),
    costs: [ref('Cores', 'CostRow'), ref('Pills', 'CostRow')],
    breakButton: ref('BreakThrough', 'TextButton'),
    incenseLabel: labelOf('IncenseHint'),
    incenseButton: ref('Burn', 'TextButton'),
  }),
  [
    heading('feature.realms.name', closeButton('RealmPopup'), helpButton('inn')),
    section('Standing', 176, [
      picture('Swash', 'swash', centred(0, 44, 520, 80)),
      text('Rank', '炼气初期', centred(0, 45, 420, 60), { size: 44, brush: true, hue: 'gold' }),
      text('Blurb', '会喘气了。', across(0, 0, 90, 36), { hue: 'muted' }),
      text('Cap', '修炼上限 30级', across(0, 0, 128, 40), { size: 28 }),
    ]),
    text('Next', '下一步：炼气中期', sectionBox(40), { size: 26, hue: 'jade' }),
    costRow('Cores'),
    costRow('Pills'),
    phrase('Sources', 'realm.sources', sectionBox(72), { hue: 'muted', wrap: true }),
    section('Actions', 112, [
      landmark('break_through', textButton('BreakThrough', centred(0, 4, 320, 96), { size: 42, brush: true })),
    ]),
    plate('Incense', 'card_chosen', sectionBox(180), [
      picture('Emblem', 'emblem_incense', fromLeft(22, 22, 72, 72)),
      phrase('Title', 'realm.incense.title', fromLeft(108, 30, 200, 56), { size: 40, ...LEFT }),
      textButton('Burn', fromRight(16, 14, 240, 88), { repeats: true }),
      text('IncenseHint', '每炷香使全队更强。', across(24, 24, 100, 68), { wrap: true, ...LEFT }),
    ]),
    trainingHold(),
  ],
  { door: { feature: 'realms', icon: 'emblem_realms' } },
);

const boonRow = script('BoonRow', {
  emblem: spriteOf('Emblem'),
  nameLabel: labelOf('Name'),
  levelLabel: labelOf('Level'),
  perkLabel: labelOf('Perk'),
  blurbLabel: labelOf('Blurb'),
  buyButton: ref('Buy', 'TextButton'),
});

const BOON_ROW = prefab(
  'BoonRow',
  plate('Row', 'card', { ...sectionBox(136), components: [boonRow] }, [
    blank('Emblem', fromLeft(14, 16, 72, 72)),
    text('Name', '前世神力', fromLeft(98, 10, 206, 46), { size: 34, brush: true, ...LEFT }),
    text('Level', '0/30级', fromLeft(306, 16, 124, 36), { hue: 'muted', align: 'right' }),
    text('Perk', '每级攻击 +25%', fromLeft(98, 54, 340, 36), { hue: 'jade', ...LEFT }),
    text('Blurb', '人忘了，胳膊还记得。', across(98, 20, 90, 36), { hue: 'muted', ...LEFT }),
    textButton('Buy', fromRight(10, 6, 158, 88), { size: 26, repeats: true }),
  ]),
);

const REBIRTH_POPUP = popup(
  script('RebirthPopup', {
    gainLabel: labelOf('Gain'),
    meritLabel: labelOf('Merit'),
    rebirthButton: ref('Rebirth', 'TextButton'),
    rowPrefab: asset.prefab('BoonRow'),
    list: ref('List'),
  }),
  [
    heading('feature.rebirth.name', closeButton('RebirthPopup'), helpButton('inn')),
    plate('Offer', 'card_chosen', sectionBox(212), [
      text('Gain', '此时轮回可得功德 18', fromLeft(26, 38, 370, 42), { size: 28, hue: 'darkRed', ...LEFT }),
      textButton('Rebirth', fromRight(16, 14, 190, 88), { size: 38, brush: true }),
      phrase('Terms', 'rebirth.terms', across(26, 24, 102, 98), { hue: 'muted', wrap: true, ...LEFT }),
    ]),
    text('Merit', '现有功德 0', sectionBox(46), { size: 28 }),
    scroller(sectionBox(640)),
  ],
  { door: { feature: 'rebirth', icon: 'emblem_rebirth' } },
);

export const REALM_LAYOUTS = [REALM_POPUP, BOON_ROW, REBIRTH_POPUP];
