import { asset, node, part, ref, script } from '../../language';
import type { ComponentLayout, NodeLayout } from '../../language';
import { trainingHold } from '../economy/training';
import { helpButton } from '../help/buttons';
import { centred, fromLeft, fromRight, picture, snugRow, stepButton, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import type { Screen } from '../screen';
import { scroller } from '../scroller';
import { labelOf, LEFT, phrase, text } from '../text';
import { RECIPE_ROW, SHRINE_ROW } from './rows';

const COUNTERS = ['StaplesTab', 'LocalTab', 'SellTab'];

function plainPager(): NodeLayout {
  const behaviour = script('RegionPager', {
    nameLabel: labelOf('Region'),
    pageLabel: labelOf('Page'),
    backButton: ref('Back', 'GameButton'),
    onButton: ref('On', 'GameButton'),
  });
  return node('Pager', { ...sectionBox(TOUCH), components: [behaviour] }, [
    stepButton('Back', 'icon_left', fromLeft(0, 0, TOUCH, TOUCH)),
    text('Region', '大唐边关', centred(0, 16, 420, 52), { size: 40, brush: true, hue: 'darkRed' }),
    text('Page', '1/1', centred(0, -26, 200, 32), { hue: 'muted' }),
    stepButton('On', 'icon_right', fromRight(0, 0, TOUCH, TOUCH)),
  ]);
}

const pager = part('RegionPager', plainPager);

function wares(height: number): NodeLayout {
  const note = text('Note', '还有新图样', { size: [560, 36] }, { hue: 'muted', grow: true });
  return scroller(sectionBox(height), [note]);
}

function purse(): NodeLayout {
  return section('Purse', 44, [
    snugRow('Sum', centred(0, 0, 200, 44), 8, [
      picture('Coin', 'coin', { size: [36, 36] }),
      text('Gold', '0', {}, { size: 30, snug: true }),
    ]),
  ]);
}

function sharedParts(row: string): ComponentLayout['fields'] {
  return {
    pager: ref('Pager', 'RegionPager'),
    scroller: ref('Scroller', 'cc.ScrollView'),
    list: ref('List'),
    rowPrefab: asset.prefab(row),
    noteLabel: labelOf('Note'),
    goldLabel: labelOf('Gold'),
  };
}

const FORGE_POPUP = popup(
  script('ForgePopup', sharedParts('RecipeRow')),
  [
    heading('feature.forge.name', closeButton('ForgePopup'), helpButton('bag')),
    purse(),
    trainingHold(),
    phrase('Tip', 'forge.tip', sectionBox(36), { hue: 'muted' }),
    wares(836),
    pager(),
  ],
  { door: { feature: 'forge', icon: 'emblem_forge' } },
);

const SHRINE_POPUP = popup(
  script('ShrinePopup', {
    ...sharedParts('ShrineRow'),
    staplesTab: ref('StaplesTab', 'TextButton'),
    localTab: ref('LocalTab', 'TextButton'),
    sellTab: ref('SellTab', 'TextButton'),
    amountButton: ref('AmountButton', 'TextButton'),
    sellAllButton: ref('SellAllButton', 'TextButton'),
    refillButton: ref('RefillButton', 'TextButton'),
    greeting: ref('Greeting'),
  }),
  [
    heading('shrine.title', closeButton('ShrinePopup'), helpButton('inn')),
    purse(),
    trainingHold(),
    section('Greeting', TOUCH, [
      picture('Emblem', 'emblem_shrine', fromLeft(10, 6, 76, 76)),
      phrase('Words', 'shrine.greeting', fromLeft(96, 6, 320, 76), { hue: 'muted', wrap: true, ...LEFT }),
      textButton('RefillButton', fromRight(10, 0, 176, TOUCH), { size: 24 }),
    ]),
    pager(),
    textButton('SellAllButton', sectionBox(TOUCH)),
    wares(780),
    section('Counters', TOUCH, [
      ...COUNTERS.map((name, index) => textButton(name, fromLeft(index * 160, 0, 156, TOUCH))),
      textButton('AmountButton', fromRight(0, 0, 104, TOUCH), { rapid: true }),
    ]),
  ],
  { door: { feature: 'shrine', icon: 'emblem_shrine' } },
);

export const TRADE_LAYOUTS: Screen[] = [RECIPE_ROW, SHRINE_ROW, FORGE_POPUP, SHRINE_POPUP];
