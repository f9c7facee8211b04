// The goal line, which is a slip of paper at the head of the panel; the welcome; and the hand.
import { blockInput, FILL, node, progressBar, ref, script, type NodeLayout } from '../../language';
import { roundButton } from '../daily/round';
import {
  across,
  centred,
  fromLeft,
  fromRight,
  meterOf,
  PAPER,
  picture,
  plate,
  spriteOf,
  tappable,
  TOUCH,
} from '../parts';
import { labelOf, LEFT, phrase, text } from '../text';

export const GOAL_LINE_HEIGHT = 62;
/** How far its touch targets reach up over the dock. They end where the panel begins. */
export const GOAL_LINE_REACH = TOUCH - GOAL_LINE_HEIGHT;

const FIRST_ROW_BOTTOM = 214;
const SLIP = { width: 620, height: 48, y: -16 };

const behaviour = script('GoalLine', {
  button: ref('GoalLine/Follow', 'GameButton'),
  icon: spriteOf('Slip/Icon'),
  goalLabel: labelOf('Slip/Words'),
  countLabel: labelOf('Slip/Count'),
  meter: meterOf('Slip/Meter'),
  tabBar: ref('TabBar', 'TabBar'),
  hand: ref('Hand', 'Hand'),
  popups: ref('Popups', 'PopupLayer'),
  welcome: ref('Greeting'),
  skipButton: ref('Greeting/Note/Skip', 'GameButton'),
});

function slip(): NodeLayout {
  const length = SLIP.width - 16;
  const bar = progressBar({ bar: ref('Fill'), mode: 'horizontal', length });
  return plate('Slip', 'card', centred(2, SLIP.y, SLIP.width, SLIP.height), [
    node('Meter', { size: [length, 34], components: [bar] }, [
      plate('Fill', 'solid', { at: [-length / 2, 1], size: [length, 34], anchor: [0, 0.5] }, [], '#e8bd5560'),
    ]),
    picture('Icon', 'icon_advance', fromLeft(14, 8, 30, 30), 'darkRed'),
    text('Words', '把行者练到3级', { at: [50 - SLIP.width / 2, 1], size: [560, 36], anchor: [0, 0.5] }, LEFT),
    text('Count', '1/3', fromRight(16, 5, 104, 36), { digits: true, hue: 'darkRed', align: 'right' }),
  ]);
}

export function goalLine(top: number): NodeLayout {
  return node('GoalLine', { ...across(0, 0, top - GOAL_LINE_REACH, TOUCH), components: [behaviour] }, [
    roundButton(centred(360 - TOUCH / 2, 0, TOUCH), SLIP.y),
    node('Follow', tappable(centred(-TOUCH / 2, 0, 720 - TOUCH, TOUCH), undefined, 1), [slip()]),
  ]);
}

/** Bare paper hides every row but the first, so that none shows in part, however tall the screen. */
export function welcome(panelsTop: number): NodeLayout {
  const widget = { ...FILL, top: panelsTop + FIRST_ROW_BOTTOM };
  return node('Greeting', { widget, active: false, components: [PAPER, blockInput()] }, [welcomeCard()]);
}

function welcomeCard(): NodeLayout {
  return plate('Note', 'card_chosen', across(10, 10, 2, 184), [
    phrase('Title', 'guide.greeting.title', fromLeft(28, 20, 300, 62), { size: 46, hue: 'darkRed', ...LEFT }),
    plate('Skip', 'button_paper', tappable(fromLeft(330, 8, 190, TOUCH)), [
      phrase('Caption', 'guide.skip', centred(0, 2, 166, 40)),
    ]),
    phrase('Words', 'guide.welcome', across(28, 20, 94, 68), { wrap: true, ...LEFT }),
  ]);
}

const hand = script('Hand', { space: ref('.', 'cc.UITransform'), tip: ref('Fingertip'), picture: ref('Finger') });

export const HAND = node('Hand', { widget: FILL, components: [hand] }, [
  node('Fingertip', { active: false }, [picture('Finger', 'hand', { at: [0, -16], anchor: [0.4, 1] })]),
]);

export const HOTKEYS = script('Hotkeys', { popups: ref('Popups', 'PopupLayer') });
