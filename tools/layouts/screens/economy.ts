import type { TextKey } from '../../../assets/scripts/data/text';
import { asset, layout, node, prefab, ref, script } from '../language';
import type { ComponentLayout, NodeLayout } from '../language';
import { enterTarget } from './guide/landmarks';
import { helpButton } from './help/buttons';
import { scroller } from './panel';
import { blank, centred, fromLeft, fromRight, picture, plate, spriteOf, tappable } from './parts';
import { closeButton, heading, ledgerRow, popup, section, sectionBox } from './popup';
import { labelOf, LEFT, phrase, text, type TextStyle } from './text';

const PROSE_BOX = { size: [560, 32] } as const;
const ASIDE: TextStyle = { hue: 'muted', grow: true };

function column(gap: number, margin = 0): ComponentLayout {
  return layout({ type: 'column', resize: 'container', spacing: [0, gap], padding: { top: margin, bottom: margin } });
}

/** Goes in every screen at which gold is spent. It takes no room while auto-train is off. */
export function trainingHold(): NodeLayout {
  const behaviour = script('TrainingHold', { note: ref('HoldNote') });
  return node('TrainingHold', { ...sectionBox(32), components: [column(0), behaviour] }, [
    phrase('HoldNote', 'train.auto.held', sectionBox(32), { hue: 'jade' }),
  ]);
}

const INCOME_POPUP = popup(
  script('IncomePopup', {
    base: labelOf('Base/Value'),
    hero: labelOf('Hero/Value'),
    online: labelOf('Online/Value'),
    gear: labelOf('Gear/Value'),
    signIn: labelOf('SignIn/Value'),
    total: labelOf('Total/Value'),
    away: labelOf('Away'),
  }),
  [
    heading('income.title', closeButton('IncomePopup'), helpButton('road')),
    section('Heap', 150, [picture('Coins', 'coin_heap')]),
    ledgerRow('Base', 'income.base'),
    ledgerRow('Hero', 'income.hero', { hue: 'jade' }),
    ledgerRow('Online', 'income.online', { hue: 'jade' }),
    ledgerRow('Gear', 'income.gear', { hue: 'jade' }),
    ledgerRow('SignIn', 'income.sign_in', { hue: 'jade' }),
    ledgerRow('Total', 'income.total', { hue: 'darkRed' }),
    text('Away', '打赢还另有灵韵。', { size: [570, 132] }, { hue: 'muted', wrap: true }),
  ],
);

function card(name: string, lines: NodeLayout[], ...behaviour: ComponentLayout[]): NodeLayout {
  return plate(name, 'card', { ...sectionBox(200), components: [column(2, 16), ...behaviour] }, lines);
}

/** A line of a card. With no key, a component writes its caption. */
function line(name: string, key: TextKey | null, style: TextStyle = {}): NodeLayout {
  const box = fromLeft(24, 4, 380, 36);
  return section(name, 44, [
    key ? phrase('Caption', key, box, LEFT) : text('Caption', '自动', box, LEFT),
    text('Value', '0', fromRight(24, 2, 176, 40), { size: 28, align: 'right', ...style }),
  ]);
}

function subheading(key: TextKey): NodeLayout {
  return section('Subheading', 52, [phrase('Title', key, fromLeft(12, 6, 580, 46), { size: 34, ...LEFT })]);
}

const purse = card(
  'Purse',
  [
    section('Sum', 112, [
      { ...picture('Coins', 'coin_heap', { at: [-196, 2] }), scale: 0.7 },
      text('Meaning', '钱袋里的变化', fromRight(24, 4, 380, 34), { hue: 'muted', align: 'right' }),
      text('Total', '+4.5万灵韵', fromRight(24, 38, 380, 64), { size: 48, hue: 'darkRed', align: 'right' }),
    ]),
    plate('Rule', 'solid', { size: [560, 2] }, [], '#9c835866'),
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

const ITEM_CHANGE = prefab(
  'ItemChange',
  node('Cell', { size: [304, 92], components: [itemChange] }, [
    blank('Icon', fromLeft(4, 10, 72, 72)),
    node('Words', { ...centred(40, 0, 220, 64), components: [column(-6)] }, [
      text('Name', '妖丹', { size: [220, 32] }, { grow: true, ...LEFT }),
      text('Count', '+3', { size: [220, 34] }, { size: 26, ...LEFT }),
    ]),
  ]),
);

function itemChanges(name: string, key: TextKey): NodeLayout {
  const behaviour = script('ItemChanges', { grid: ref('Grid'), cellPrefab: asset.prefab('ItemChange') });
  return node(name, { ...sectionBox(132), components: [column(0), behaviour] }, [
    subheading(key),
    node('Grid', { ...sectionBox(80), components: [layout({ type: 'grid', resize: 'container', columns: 2 })] }),
  ]);
}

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

const snug = script('SnugScroller', {
  scroller: ref('Scroller', 'cc.ScrollView'),
  frame: ref('Scroller', 'cc.UITransform'),
  list: ref('List', 'cc.UITransform'),
  moreMark: ref('More'),
  mostHeight: 860,
});

const OFFLINE_REWARD_POPUP = popup(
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
    node('Actions', { ...sectionBox(132), components: [snug] }, [
      picture('More', 'icon_right', { ...centred(0, 50, 32), angle: -90 }, 'darkRed'),
      enterTarget(
        plate('Collect', 'button_red', tappable(centred(0, -18, 320, 96)), [
          phrase('Caption', 'away.collect.title', centred(0, 2, 280, 60), { size: 44, hue: 'cream' }),
        ]),
      ),
    ]),
  ],
  { dismissible: false },
);

export const ECONOMY_LAYOUTS = [INCOME_POPUP, ITEM_CHANGE, OFFLINE_REWARD_POPUP];
