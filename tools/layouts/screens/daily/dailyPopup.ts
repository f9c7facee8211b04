import { SIGN_IN_PRIZES, TASK_PRIZES } from '../../../../assets/scripts/data/daily/days';
import { part, ref, script, type NodeLayout } from '../../language';
import { enterTarget, landmark } from '../guide/landmarks';
import { helpButton } from '../help/buttons';
import { centred, fromLeft, fromRight, meter, numbered, plate, tappable, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, text } from '../text';
import { GOAL_ROW_PARTS, prize, PRIZE_CARD_PARTS } from './parts';

const TILES = numbered('Tile', SIGN_IN_PRIZES.length);
const ROWS = numbered('Task', TASK_PRIZES.length);

function plainTile(name: string, place: number): NodeLayout {
  const behaviour = script('SignInTile', { ...PRIZE_CARD_PARTS, dayLabel: labelOf('Day') });
  return plate(name, 'card', tappable(centred((place - 3) * TOUCH, 0, TOUCH, 146), behaviour), [
    text('Day', '第1天', centred(0, 48, 76, 32), { hue: 'muted' }),
    prize('Prize', centred(0, -12, 80, 88)),
  ]);
}

const tile = part('SignInTile', plainTile, 'Tile', 0);

function plainTaskRow(name: string): NodeLayout {
  const behaviour = script('TaskRow', { ...GOAL_ROW_PARTS, hintLabel: labelOf('Hint') });
  return plate(name, 'card', tappable(sectionBox(104), behaviour, 1), [
    prize('Prize', fromLeft(10, 8, 88, 88)),
    text('Goal', '打赢60场', fromLeft(104, 9, 356, 36), { size: 26, ...LEFT }),
    text('Hint', '离线打的也算', fromLeft(104, 43, 356, 32), { hue: 'muted', ...LEFT }),
    meter('Meter', 'thin', [-25, -32], 350, 'healthy'),
    text('Progress', '0 / 60', fromRight(12, 32, 130, 36), { hue: 'muted' }),
    textButton('Claim', fromRight(10, 7, 132, TOUCH)),
  ]);
}

const taskRow = part('TaskRow', plainTaskRow, 'Task');

const ACTION_BOX = fromRight(0, 2, 252, TOUCH);

/** A note on the left, and the button that it is about. */
function action(note: string, button: NodeLayout): NodeLayout {
  return section(`${button.name}Row`, 92, [
    text(note, '功课午夜换新', fromLeft(6, 8, 332, 76), { hue: 'muted', wrap: true, ...LEFT }),
    button,
  ]);
}

export const DAILY_POPUP = popup(
  script('DailyPopup', {
    tiles: TILES.map((name) => ref(name, 'SignInTile')),
    bonusLabel: labelOf('Bonus'),
    signInButton: ref('SignIn', 'TextButton'),
    rows: ROWS.map((name) => ref(name, 'TaskRow')),
    keptLabel: labelOf('Kept'),
    claimAllButton: ref('ClaimAll', 'TextButton'),
  }),
  [
    heading('feature.daily.name', closeButton('DailyPopup'), helpButton('inn')),
    section('Cycle', 146, TILES.map(tile)),
    action('Bonus', landmark('sign_in', textButton('SignIn', ACTION_BOX))),
    ...ROWS.map(taskRow),
    action('Kept', enterTarget(textButton('ClaimAll', ACTION_BOX))),
  ],
  { door: { feature: 'daily', icon: 'emblem_daily' }, listeners: [script('DailyAnnouncer')] },
);
