import { asset, node, ref, script } from '../../language';
import { beastRow } from '../beasts/row';
import { foeHeading, rehearseButton } from '../road/foes';
import { enterTarget } from '../guide/landmarks';
import { helpButton } from '../help/buttons';
import { headline, hintCard } from '../odds';
import { centred, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, sectionBox } from '../popup';
import { actionBar, scroller } from '../scroller';
import { labelOf, prose } from '../text';
import { CHART } from './chart';
import { partyColumns, PLACES } from './columns';

const odds = script('OddsCard', {
  chanceLabel: labelOf('Chance'),
  winsLabel: labelOf('Wins'),
  lossesLabel: labelOf('Losses'),
  gainLabel: labelOf('Gain'),
});

const ODDS = node(
  'Prospect',
  { ...sectionBox(112), components: [odds] },
  headline(['Chance', '100%'], 'rehearsal.chance', [
    ['Wins', '打赢用时17秒'],
    ['Losses', '输在超时，敌人还剩12%'],
    ['Gain', '这是现在的队伍'],
  ]),
);

const ACTIONS = actionBar('RehearsalPopup', [
  textButton('SeeWin', centred(-229, -10, 150, TOUCH), { size: 26 }),
  textButton('SeeLoss', centred(-77, -10, 150, TOUCH), { size: 26 }),
  textButton('Undo', centred(75, -10, 150, TOUCH), { size: 26 }),
  textButton('NextFoe', centred(75, -10, 150, TOUCH), { size: 26 }),
  enterTarget(textButton('Main', centred(228, -10, 152, TOUCH), { size: 32 })),
]);

export const REHEARSAL_POPUP = popup(
  script('RehearsalPopup', {
    heading: ref('Foe', 'FoeHeading'),
    rulesLabel: labelOf('Rules'),
    odds: ref('Prospect', 'OddsCard'),
    chart: ref('Chart', 'FightChart'),
    columns: PLACES.map((name) => ref(name, 'HeroColumn')),
    beastRow: ref('RoadBeastRow', 'BeastRow'),
    noteLabel: labelOf('Note'),
    winButton: ref('SeeWin', 'TextButton'),
    lossButton: ref('SeeLoss', 'TextButton'),
    hint: ref('Hint'),
    nextButton: ref('NextFoe', 'TextButton'),
    undoButton: ref('Undo', 'TextButton'),
    mainButton: ref('Main', 'TextButton'),
    tryoutPopup: asset.prefab('TryoutPopup'),
    replayPopup: asset.prefab('ReplayPopup'),
  }),
  [
    heading('feature.rehearsal.name', closeButton('RehearsalPopup'), helpButton('rehearsal')),
    scroller(sectionBox(900), [
      foeHeading(sectionBox(92), 0),
      prose('Rules', 'darkRed'),
      ODDS,
      CHART,
      partyColumns(true),
      beastRow('RoadBeastRow'),
      prose('Note', 'muted'),
      hintCard(),
    ]),
    ACTIONS,
  ],
  { door: { feature: 'rehearsal', icon: 'emblem_rehearsal' } },
);

export const FOE_POPUP = popup(
  script('FoePopup', {
    heading: ref('Foe', 'FoeHeading'),
    rulesLabel: labelOf('Rules'),
    rehearseButton: ref('Rehearse', 'RehearseButton'),
  }),
  [
    heading('foe.title', closeButton('FoePopup')),
    foeHeading(sectionBox(96), 0),
    prose('Rules', 'darkRed'),
    enterTarget(rehearseButton({ size: [280, TOUCH] })),
  ],
);
