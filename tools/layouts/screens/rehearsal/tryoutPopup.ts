import { asset, layout, node, prefab, ref, script } from '../../language';
import { across, blank, fromLeft, fromRight, plate, snugRow, spriteOf, tappable, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { scroller } from '../scroller';
import { labelOf, LEFT, prose, text } from '../text';

const TABS = ['SwapTab', 'MoveTab', 'StrategyTab', 'GearTab'];

const tryoutRow = script('TryoutRow', {
  card: spriteOf('.'),
  picture: spriteOf('Picture'),
  nameLabel: labelOf('Name'),
  detailLabel: labelOf('Detail'),
  gainLabel: labelOf('Gain'),
  measureLabel: labelOf('Measure'),
});

const growing = layout({ type: 'column', resize: 'container', padding: { top: 10, bottom: 14 } });

export const TRYOUT_ROW = prefab(
  'TryoutRow',
  plate('TryoutRow', 'card', tappable({ ...sectionBox(130), components: [growing] }, tryoutRow, 1), [
    section('Head', 64, [
      blank('Picture', fromLeft(14, 0, 64, 64)),
      text('Name', '孙行者', fromLeft(88, 10, 260, 42), { size: 28, ...LEFT }),
      text('Gain', '+32%', fromRight(134, 8, 122, 46), { size: 34, align: 'right' }),
      text('Measure', '胜算', fromRight(12, 16, 114, 34), { hue: 'muted', ...LEFT }),
    ]),
    text('Detail', '冷却一结束就施放。', { size: [568, 38] }, { hue: 'muted', grow: true, ...LEFT }),
  ]),
);

export const TRYOUT_POPUP = popup(
  script('TryoutPopup', {
    portrait: spriteOf('Portrait'),
    nameLabel: labelOf('HeroName'),
    standingLabel: labelOf('Standing'),
    skillLabel: labelOf('Skill'),
    benchTab: ref('SwapTab', 'TextButton'),
    placeTab: ref('MoveTab', 'TextButton'),
    strategyTab: ref('StrategyTab', 'TextButton'),
    gearTab: ref('GearTab', 'TextButton'),
    tabBar: ref('Tabs'),
    scroller: ref('Scroller', 'cc.ScrollView'),
    list: ref('List'),
    rowPrefab: asset.prefab('TryoutRow'),
    emptyLabel: labelOf('Empty'),
  }),
  [
    heading('tryout.title', closeButton('TryoutPopup')),
    node('Hero', sectionBox(92), [
      blank('Portrait', fromLeft(0, 0, 88, 88)),
      text('HeroName', '孙行者', fromLeft(104, 0, 300, 46), { size: 34, brush: true, ...LEFT }),
      text('Standing', '前排 · 眼下胜算40%', across(104, 0, 48, 34), LEFT),
    ]),
    prose('Skill', 'muted'),
    snugRow(
      'Tabs',
      sectionBox(TOUCH),
      2,
      TABS.map((name) => textButton(name, { size: [150, TOUCH] }, { size: 26 })),
    ),
    scroller(sectionBox(640), [prose('Empty', 'muted')]),
  ],
);
