import { TRIAL_MARKS } from '../../../../assets/scripts/data/dayTrial';
import { asset, node, part, ref, script, type NodeLayout } from '../../language';
import { prize, PRIZE_CARD_PARTS } from '../daily/parts';
import { foeHeading } from '../road/foes';
import { enterTarget } from '../guide/landmarks';
import { helpButton } from '../help/buttons';
import { headline } from '../odds';
import { centred, fromLeft, numbered, picture, plate, tappable, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, sectionBox } from '../popup';
import { actionBar, scroller } from '../scroller';
import { labelOf, LEFT, phrase, prose, text } from '../text';
import { textBox } from '../textBox';
import { lentParty } from './parts';

const MARKS = numbered('Mark', TRIAL_MARKS.length);

function plainMark(name: string, index: number): NodeLayout {
  const behaviour = script('MarkCard', { ...PRIZE_CARD_PARTS, goalLabel: labelOf('Goal'), tick: ref('Tick') });
  return plate(name, 'card', tappable(fromLeft(index * 204, 110, 200, TOUCH), behaviour), [
    text('Goal', '1000分', centred(30, 17, 116, 34)),
    prize('Prize', centred(0, 0, 200, 80), centred(-58, 0, 52), centred(30, -15, 112, 32)),
    picture('Tick', 'icon_check', centred(-50, -8, 44), 'jade'),
  ]);
}

const mark = part('MarkCard', plainMark, 'Mark', 0);

const scoreCard = script('ScoreCard', {
  scoreLabel: labelOf('Score'),
  outcomeLabel: labelOf('Outcome'),
  bestLabel: labelOf('Best'),
  recordLabel: labelOf('Record'),
  marks: MARKS.map((name) => ref(name, 'MarkCard')),
});

const SCORES = node('Scores', { ...sectionBox(202), components: [scoreCard] }, [
  ...headline(['Score', '1532'], 'day_trial.points', [
    ['Outcome', '17秒取胜，5人没倒'],
    ['Best', '今日最佳 1532'],
    ['Record', '历来最佳 1800'],
  ]),
  ...MARKS.map(mark),
]);

const codeButtons = script('CodeButtons', {
  copyButton: ref('Copy', 'TextButton'),
  pasteBox: ref('Paste', 'cc.EditBox'),
  codeBox: ref('Code', 'cc.EditBox'),
  scroller: ref('Scroller', 'cc.ScrollView'),
  rivalPopup: asset.prefab('RivalPopup'),
});

const ACTIONS = [
  textBox('Paste', [150, TOUCH], { at: [-229, -10] }, '点这里\n粘贴战报'),
  textButton('Copy', centred(-73, -10, 158, TOUCH), { size: 26 }),
  textButton('MyBest', centred(83, -10, 150, TOUCH), { size: 26 }),
  enterTarget(textButton('Fight', centred(232, -10, 144, TOUCH), { size: 32 })),
];

export const DAY_TRIAL_POPUP = popup(
  script('DayTrialPopup', {
    heading: ref('Foe', 'FoeHeading'),
    rulesLabel: labelOf('Rules'),
    twistLabel: labelOf('Twist'),
    scoreCard: ref('Scores', 'ScoreCard'),
    party: ref('Gear', 'LentParty'),
    historyLabel: labelOf('History'),
    codeButtons: ref('Actions', 'CodeButtons'),
    bestButton: ref('MyBest', 'TextButton'),
    fightButton: ref('Fight', 'TextButton'),
    tryoutPopup: asset.prefab('TryoutPopup'),
    replayPopup: asset.prefab('ReplayPopup'),
  }),
  [
    heading('feature.day_trial.name', closeButton('DayTrialPopup'), helpButton('rehearsal')),
    scroller(sectionBox(900), [
      textBox('Code', [608, TOUCH], { active: false }, ''),
      foeHeading(sectionBox(92), 0),
      prose('Rules', 'darkRed'),
      prose('Twist', 'jade'),
      SCORES,
      ...lentParty(true),
      phrase('Tip', 'day_trial.tip', { size: [596, 38] }, { hue: 'muted', grow: true, ...LEFT }),
      prose('History', 'muted'),
    ]),
    actionBar('DayTrialPopup', ACTIONS, [codeButtons]),
  ],
  { door: { feature: 'day_trial', icon: 'emblem_day_trial' } },
);
