import { PALETTE, type Hue } from '../../../../assets/scripts/data/palette';
import type { TextKey } from '../../../../assets/scripts/data/text';
import { BATTLE } from '../../../../assets/scripts/data/tuning';
import { asset, node, progressBar, ref, script, type ComponentLayout, type NodeLayout } from '../../language';
import { beastRow } from '../beasts/row';
import { numbered } from '../daily/parts';
import { foeHeading, rehearseButton } from '../foes';
import { enterTarget } from '../guide/landmarks';
import { helpButton } from '../help/buttons';
import { hintCard } from '../odds';
import { scroller } from '../panel';
import { blank, centred, fromLeft, meterOf, picture, plate, spriteOf, tappable, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text } from '../text';
import { CHART } from './chart';

export function prose(name: string, hue: Hue): NodeLayout {
  return text(name, '每10秒：眩晕所有敌人2秒', { size: [596, 38] }, { hue, grow: true, ...LEFT });
}

const odds = script('OddsCard', {
  chanceLabel: labelOf('Chance'),
  winsLabel: labelOf('Wins'),
  lossesLabel: labelOf('Losses'),
  gainLabel: labelOf('Gain'),
});

const ODDS = node('Prospect', { ...sectionBox(112), components: [odds] }, [
  text('Chance', '100%', fromLeft(0, 0, 184, 80), { size: 64 }),
  phrase('Caption', 'rehearsal.chance', fromLeft(0, 74, 184, 34), { hue: 'muted' }),
  plate('Divider', 'solid', fromLeft(190, 12, 2, 92), [], '#9c835866'),
  text('Wins', '打赢用时17秒', fromLeft(206, 6, 402, 34), LEFT),
  text('Losses', '输在超时，敌人还剩12%', fromLeft(206, 39, 402, 34), LEFT),
  text('Gain', '这是现在的队伍', fromLeft(206, 72, 402, 34), { hue: 'muted', ...LEFT }),
]);

export const PLACES = numbered('Place', BATTLE.partySize);
export const [KEY_WIDTH, PITCH, COLUMN_HEIGHT, BAR_WIDTH] = [78, 106, 258, 80];
/** Of each line of figures, from the middle of a column. */
const LINES = { damage: 12, healing: -32, falls: -72 };

/** As on the battlefield, the front row is on the right. */
export function columnX(place: number): number {
  return KEY_WIDTH / 2 + ((BATTLE.partySize - 1) / 2 - place) * PITCH;
}

/** On a pale track: a share of nothing must not look like a full bar. */
function shareBar(name: string, y: number, hue: Hue): NodeLayout {
  const bar = progressBar({ bar: ref('Fill'), mode: 'horizontal', length: BAR_WIDTH });
  const fill = plate(
    'Fill',
    'solid',
    { ...centred(-BAR_WIDTH / 2, 0, BAR_WIDTH, 8), anchor: [0, 0.5] },
    [],
    PALETTE[hue],
  );
  return plate(name, 'solid', { ...centred(0, y - 20, BAR_WIDTH, 8), components: [bar] }, [fill], '#e9dec4');
}

function column(name: string, place: number): NodeLayout {
  const behaviour = script('HeroColumn', {
    card: spriteOf('.'),
    portrait: spriteOf('Portrait'),
    damageBar: meterOf('DamageBar'),
    damageLabel: labelOf('Damage'),
    healingBar: meterOf('HealingBar'),
    healingLabel: labelOf('Healing'),
    fallsLabel: labelOf('Falls'),
    fallTimeLabel: labelOf('FallTime'),
  });
  return plate(name, 'card', tappable(centred(columnX(place), -18, PITCH, COLUMN_HEIGHT), behaviour), [
    blank('Portrait', centred(0, 76, 88)),
    shareBar('DamageBar', LINES.damage, 'red'),
    shareBar('HealingBar', LINES.healing, 'jade'),
    text('Damage', '34%', centred(0, LINES.damage, 92, 32)),
    text('Healing', '12%', centred(0, LINES.healing, 92, 32)),
    text('Falls', '80%', centred(0, LINES.falls - 4, 92, 32)),
    text('FallTime', '第12秒', centred(0, LINES.falls - 31, 98, 32), { hue: 'red' }),
  ]);
}

function rowName(name: string, key: TextKey, first: number, last: number, hue: Hue): NodeLayout {
  const box = centred((columnX(first) + columnX(last)) / 2, 130, (last - first + 1) * PITCH - 6, 34);
  return plate(name, 'tag', box, [phrase('Word', key, centred(0, 1, 160, 32), { hue: 'cream' })], PALETTE[hue]);
}

/** With a mark that says so, if a tap on a hero changes him. */
export function partyColumns(canChange: boolean): NodeLayout {
  return section('Party', COLUMN_HEIGHT + 36, [
    rowName('FrontRow', 'rehearsal.front', 0, BATTLE.frontRow - 1, 'darkRed'),
    rowName('BackRow', 'rehearsal.back', BATTLE.frontRow, BATTLE.partySize - 1, 'muted'),
    ...(canChange ? [picture('Swap', 'icon_swap', centred(KEY_WIDTH / 2 - 306, 58, 40), 'muted')] : []),
    ...(['damage', 'healing', 'falls'] as const).map((line) =>
      phrase(line, `rehearsal.${line}`, centred(KEY_WIDTH / 2 - 304, LINES[line] - 22, KEY_WIDTH, 34), {
        hue: 'muted',
        ...LEFT,
      }),
    ),
    ...PLACES.map(column),
  ]);
}

const snug = script('SnugScroller', {
  scroller: ref('Scroller', 'cc.ScrollView'),
  frame: ref('Scroller', 'cc.UITransform'),
  list: ref('List', 'cc.UITransform'),
  moreMark: ref('More'),
});

/** The last section of a popup whose scroller takes all the room that the heading and these leave. */
export function actionBar(popupName: string, actions: NodeLayout[], components: ComponentLayout[] = []): NodeLayout {
  const fullHeight = script('FullHeight', {
    screen: ref(popupName, 'cc.UITransform'),
    scroller: ref('.', 'SnugScroller'),
    otherHeight: 296,
  });
  return node('Actions', { ...sectionBox(TOUCH + 20), components: [snug, fullHeight, ...components] }, [
    picture('More', 'icon_right', { ...centred(0, 48, 24), angle: -90 }, 'darkRed'),
    ...actions,
  ]);
}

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
