import type { TextKey } from '../../../../assets/scripts/data/text';
import { asset, layout, node, prefab, ref, script, type ComponentLayout, type NodeLayout } from '../../language';
import { enterTarget } from '../guide/landmarks';
import { helpButton } from '../help/buttons';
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
  TOUCH,
} from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { actionBar, scroller } from '../scroller';
import { labelOf, LEFT, phrase, prose, text } from '../text';
import { ON_ITS_FEET } from './field';
import { beastRow } from './row';

const nestRow = script('NestRow', {
  firstFace: spriteOf('FirstFace'),
  secondFace: spriteOf('SecondFace'),
  traitsLabel: labelOf('Traits'),
  timeLabel: labelOf('Time'),
  button: ref('Take', 'TextButton'),
});

const NEST_ROW = prefab(
  'NestRow',
  plate('NestRow', 'card', { ...sectionBox(128), components: [nestRow] }, [
    blank('FirstFace', fromLeft(12, 10, 62, 62)),
    blank('SecondFace', fromLeft(42, 54, 62, 62)),
    text('Traits', '护主，爱挠', fromLeft(114, 12, 350, 68), { hue: 'muted', wrap: true, ...LEFT }),
    text('Time', '还要6小时', fromLeft(114, 80, 350, 36), { hue: 'darkRed', ...LEFT }),
    textButton('Take', fromRight(12, 20, 128, TOUCH), { size: 26 }),
  ]),
);

const chanceRow = script('ChanceRow', {
  nameLabel: labelOf('Name'),
  bar: meterOf('Bar'),
  percentLabel: labelOf('Percent'),
});

const CHANCE_ROW = prefab(
  'ChanceRow',
  node('ChanceRow', { ...sectionBox(36), components: [chanceRow] }, [
    text('Name', '破金钟', fromLeft(24, 1, 270, 34), LEFT),
    meter('Bar', 'thin', [96, 0], 200, 'highlight'),
    text('Percent', '25%', fromRight(20, 1, 84, 34), { align: 'right' }),
  ]),
);

function column(name: string, children: NodeLayout[], ...components: ComponentLayout[]): NodeLayout {
  const growing = layout({ type: 'column', resize: 'container', spacing: [0, 2] });
  return node(name, { ...sectionBox(40), components: [growing, ...components] }, children);
}

function caption(name: string, key: TextKey): NodeLayout {
  return section(name, 44, [
    picture('Cloud', 'cloud_ornament', fromLeft(6, 8, 72, 32)),
    phrase('Words', key, across(88, 0, 6, 38), { size: 26, hue: 'darkRed', ...LEFT }),
  ]);
}

const nestList = script('NestList', {
  countLabel: labelOf('NestCount'),
  rowPrefab: asset.prefab('NestRow'),
  youngPopup: asset.prefab('YoungPopup'),
});

const BREEDING_POPUP = popup(
  script('BreedingPopup', {
    firstRow: ref('FirstParent', 'BeastRow'),
    secondRow: ref('SecondParent', 'BeastRow'),
    speciesList: ref('SpeciesOdds'),
    traitList: ref('TraitOdds'),
    chancePrefab: asset.prefab('ChanceRow'),
    costLabel: labelOf('Cost'),
    recipesLabel: labelOf('Recipes'),
    suggestButton: ref('Suggest', 'TextButton'),
    pairButton: ref('Pair', 'TextButton'),
    parentPopup: asset.prefab('ParentPopup'),
  }),
  [
    heading('feature.breeding.name', closeButton('BreedingPopup'), helpButton('beasts')),
    scroller(sectionBox(900), [
      column('Nests', [prose('NestCount', 'muted')], nestList),
      caption('NewPair', 'breeding.new_pair'),
      beastRow('FirstParent'),
      beastRow('SecondParent'),
      prose('Cost', 'ink'),
      column('SpeciesOdds', [caption('Caption', 'breeding.species')]),
      column('TraitOdds', [caption('Caption', 'breeding.traits')]),
      caption('BredOnly', 'breeding.bred_only'),
      prose('Recipes', 'muted'),
    ]),
    actionBar('BreedingPopup', [
      textButton('Suggest', centred(-184, -10, 236, TOUCH)),
      enterTarget(textButton('Pair', centred(124, -10, 356, TOUCH), { size: 32 })),
    ]),
  ],
  { door: { feature: 'breeding', icon: 'emblem_breeding' } },
);

const PARENT_POPUP = popup(
  script('ParentPopup', {
    scroller: ref('Scroller', 'cc.ScrollView'),
    list: ref('List'),
    rowPrefab: asset.prefab('TryoutRow'),
    emptyLabel: labelOf('Empty'),
  }),
  [heading('breeding.parent.title', closeButton('ParentPopup')), scroller(sectionBox(880), [prose('Empty', 'muted')])],
);

const YOUNG_POPUP = popup(
  script('YoungPopup', {
    cradle: ref('Cradle'),
    figure: spriteOf('Figure'),
    nameLabel: labelOf('Name'),
    traitsLabel: labelOf('Traits'),
    skillLabel: labelOf('Skill'),
    prizeLabel: labelOf('Prize'),
    doneButton: ref('Done', 'TextButton'),
  }),
  [
    heading('breeding.young.title', closeButton('YoungPopup')),
    section('Showing', 250, [
      picture('Shadow', 'shadow', { at: [0, -106], scale: 1.5 }),
      node('Cradle', { at: [0, -106] }, [blank('Figure', { ...ON_ITS_FEET, scale: 1.4 })]),
    ]),
    text('Name', '辟邪', sectionBox(60), { size: 46, brush: true }),
    prose('Traits', 'jade'),
    prose('Skill', 'muted'),
    prose('Prize', 'darkRed'),
    enterTarget(textButton('Done', { size: [356, TOUCH] })),
  ],
);

export const BREEDING_SCREENS = [BREEDING_POPUP, PARENT_POPUP, YOUNG_POPUP, NEST_ROW, CHANCE_ROW];
