import { node, prefab, ref, script } from '../../language';
import { accountActions, card, column, itemChanges, line, subheading } from '../account';
import { blank, centred, fromLeft, fromRight, HAIRLINE, picture, plate, spriteOf } from '../parts';
import { heading, popup, section, sectionBox } from '../popup';
import { scroller } from '../scroller';
import { labelOf, LEFT, phrase, text, type TextStyle } from '../text';

const PROSE_BOX = { size: [560, 32] } as const;
const ASIDE: TextStyle = { hue: 'muted', grow: true };

const purse = card(
  'Purse',
  [
    section('Sum', 112, [
      { ...picture('Coins', 'coin_heap', { at: [-196, 2] }), scale: 0.7 },
      text('Meaning', '钱袋里的变化', fromRight(24, 4, 380, 34), { hue: 'muted', align: 'right' }),
      text('Total', '+4.5万灵韵', fromRight(24, 38, 380, 64), { size: 48, hue: 'darkRed', align: 'right' }),
    ]),
    plate('Rule', 'solid', { size: [560, 2] }, [], HAIRLINE),
    line('Passive', 'away.passive', { hue: 'jade' }),
    line('Battle', 'away.battle', { hue: 'jade' }),
    line('Sold', null, { hue: 'jade' }),
    line('Training', null, { hue: 'darkRed' }),
  ],
  script('AwayPurse', {
    caption: labelOf('Meaning'),
    total: labelOf('Total'),
    passive: labelOf('Passive/Value'),
    battle: labelOf('Battle/Value'),
    soldRow: ref('Sold'),
    soldCaption: labelOf('Sold/Caption'),
    sold: labelOf('Sold/Value'),
    trainingRow: ref('Training'),
    trainingCaption: labelOf('Training/Caption'),
    training: labelOf('Training/Value'),
  }),
);

const road = card(
  'Road',
  [
    line('Kills', 'away.kills'),
    line('Exp', 'away.exp'),
    line('Progress', 'away.progress'),
    text('Reached', '打到了 15-1', PROSE_BOX, { ...ASIDE, ...LEFT }),
    text('Stop', '卡在 15-2', PROSE_BOX, { ...ASIDE, ...LEFT }),
    text('Joined', '新伙伴：唐三藏', PROSE_BOX, { hue: 'jade', grow: true, ...LEFT }),
    text('Opened', '新开启：行囊', PROSE_BOX, { hue: 'jade', grow: true, ...LEFT }),
  ],
  script('AwayRoad', {
    progress: labelOf('Progress/Value'),
    reached: labelOf('Reached'),
    stop: labelOf('Stop'),
    kills: labelOf('Kills/Value'),
    expRow: ref('Exp'),
    exp: labelOf('Exp/Value'),
    joined: labelOf('Joined'),
    opened: labelOf('Opened'),
  }),
);

const itemChange = script('ItemChange', {
  icon: spriteOf('Icon'),
  nameLabel: labelOf('Name'),
  countLabel: labelOf('Count'),
});

export const ITEM_CHANGE = prefab(
  'ItemChange',
  node('Cell', { size: [304, 92], components: [itemChange] }, [
    blank('Icon', fromLeft(4, 10, 72, 72)),
    node('Words', { ...centred(40, 0, 220, 64), components: [column(-6)] }, [
      text('Name', '妖丹', { size: [220, 32] }, { grow: true, ...LEFT }),
      text('Count', '+3', { size: [220, 34] }, { size: 26, ...LEFT }),
    ]),
  ]),
);

const account = scroller(sectionBox(800), [
  text('Limits', '你离开了3天。', PROSE_BOX, { ...ASIDE, hue: 'amber' }),
  phrase('Partial', 'away.partial', PROSE_BOX, { ...ASIDE, hue: 'amber' }),
  purse,
  road,
  itemChanges('Cores', 'away.cores.title'),
  itemChanges('Gained', 'away.gained.title'),
  itemChanges('Used', 'away.used.title'),
  node('Base', { ...sectionBox(132), components: [column(4)] }, [
    subheading('away.base.title'),
    text('BaseNews', '洞府产出', { size: [584, 32] }, { grow: true, ...LEFT }),
    phrase('Trays', 'away.base.trays', { size: [584, 32] }, { ...ASIDE, ...LEFT }),
  ]),
]);

export const OFFLINE_REWARD_POPUP = popup(
  script('OfflineRewardPopup', {
    span: labelOf('Span'),
    limits: labelOf('Limits'),
    partialNote: ref('Partial'),
    purse: ref('Purse', 'AwayPurse'),
    road: ref('Road', 'AwayRoad'),
    cores: ref('Cores', 'ItemChanges'),
    gained: ref('Gained', 'ItemChanges'),
    used: ref('Used', 'ItemChanges'),
    base: ref('Base'),
    baseNews: labelOf('BaseNews'),
    traysNote: ref('Trays'),
    collectButton: ref('Collect', 'GameButton'),
  }),
  [
    heading('away.title'),
    text('Span', '队伍忙了2小时', sectionBox(40), { size: 26, hue: 'muted' }),
    account,
    accountActions('Collect', 'away.collect.title'),
  ],
  { dismissible: false },
);
