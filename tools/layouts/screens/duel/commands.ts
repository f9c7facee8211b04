// The lower part of the battle scene: the log, the party, and the orders.
import { PALETTE } from '../../../../assets/scripts/data/palette';
import { blockInput, FILL, layout, node, part, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import {
  across,
  blank,
  centred,
  fromLeft,
  fromRight,
  PAPER,
  plate,
  spriteOf,
  tappable,
  textButton,
  TOUCH,
} from '../parts';
import { labelOf, LEFT, phrase, text } from '../text';
import { CARD_REFS, moveList, pilgrimCards } from './parts';

export const PANEL_HEIGHT = 540;
const LOG_HEIGHT = 76;
const ORDERS_TOP = 236;
const ORDERS_HEIGHT = 204;
const FOOTER_TOP = ORDERS_TOP + ORDERS_HEIGHT + 4;
const TARGETS = ['Target1', 'Target2', 'Target3'];

function backButton(box: NodeOptions): NodeLayout {
  return plate('Back', 'button_paper', tappable(box), [
    phrase('Caption', 'duel.back', centred(0, 2, 130, 44), { size: 28 }),
  ]);
}

function command(name: string, x: number, y: number): NodeLayout {
  return textButton(name, centred(x * 176, y * 51, 346, 98), { size: 42, brush: true });
}

function plainTargetCard(name: string, index: number): NodeLayout {
  const behaviour = script('TargetCard', {
    portrait: spriteOf('Portrait'),
    nameLabel: labelOf('Name'),
    hp: labelOf('Hp'),
    forecast: labelOf('Forecast'),
  });
  return plate(name, 'button_paper', tappable({ size: [230, ORDERS_HEIGHT] }, behaviour), [
    blank('Portrait', centred(0, 54, 72)),
    text('Number', String(index + 1), centred(-76, 62, 44, 52), { size: 38, hue: 'darkRed' }),
    text('Name', '山狼', centred(0, 0, 206, 38), { size: 28, brush: true }),
    text('Hp', '', centred(0, -33, 206, 34)),
    text('Forecast', '', centred(0, -63, 206, 34), { hue: 'darkRed' }),
  ]);
}

const targetCard = part('TargetCard', plainTargetCard, 'Target', 0);

const row = layout({ type: 'row', resize: 'container', spacing: [6, 0] });

const targets = node('Targets', { widget: FILL, active: false }, [
  node(
    'Row',
    { size: [702, ORDERS_HEIGHT], at: [0, PANEL_HEIGHT / 2 - ORDERS_TOP - ORDERS_HEIGHT / 2], components: [row] },
    TARGETS.map((name, index) => targetCard(name, index)),
  ),
  backButton(fromLeft(10, FOOTER_TOP, 170, TOUCH)),
]);

const sheet = node(
  'Sheet',
  {
    size: [720, PANEL_HEIGHT - 8],
    widget: { left: 0, right: 0, bottom: 0 },
    active: false,
    components: [PAPER, blockInput()],
  },
  [
    plate('Rod', 'rod', across(0, 0, -11, 22)),
    moveList({ widget: { ...FILL, top: 12, bottom: TOUCH + 8 } }, 'DuelMoveRow'),
    backButton({ size: [170, TOUCH], widget: { left: 10, bottom: 8 } }),
    text('Title', '', { size: [0, 44], widget: { left: 200, right: 20, bottom: 32 } }, { size: 28, ...LEFT }),
  ],
);

const pace = script('PaceButtons', { autoButton: ref('Auto', 'TextButton'), speedButton: ref('Speed', 'TextButton') });

const behaviour = script('CommandPanel', {
  field: ref('Field', 'DuelField'),
  party: ref('Cards', 'PartyCards'),
  leaveButton: ref('TurnOrder/Leave', 'GameButton'),
  prompt: labelOf('Prompt'),
  commands: ref('Commands'),
  attack: ref('Attack', 'TextButton'),
  skills: ref('Skills', 'TextButton'),
  items: ref('Items', 'TextButton'),
  defend: ref('Defend', 'TextButton'),
  sheet: ref('Sheet'),
  sheetTitle: labelOf('Sheet/Title'),
  list: ref('Moves', 'MoveList'),
  targets: ref('Targets'),
  targetCards: TARGETS.map((name) => ref(name, 'TargetCard')),
  backButtons: ['Sheet', 'Targets'].map((name) => ref(`${name}/Back`, 'GameButton')),
});

export const COMMAND_PANEL = node(
  'Orders',
  { size: [720, PANEL_HEIGHT], widget: { left: 0, right: 0, bottom: 0 }, components: [PAPER, behaviour] },
  [
    plate('Strip', 'solid', across(0, 0, 0, LOG_HEIGHT), [], PALETTE.ink),
    text('Log', '', across(14, 14, 2, LOG_HEIGHT - 8), { hue: 'cream', wrap: true }),
    plate('Rod', 'rod', across(0, 0, LOG_HEIGHT - 8, 22)),
    pilgrimCards(LOG_HEIGHT + 14, 236, [script('PartyCards', { cards: CARD_REFS })]),
    text('Prompt', '', across(188, 188, FOOTER_TOP, TOUCH), { size: 26, wrap: true }),
    node('Commands', { widget: FILL, components: [pace] }, [
      node('Grid', across(0, 0, ORDERS_TOP, ORDERS_HEIGHT), [
        command('Skills', -1, 1),
        command('Attack', 1, 1),
        command('Items', -1, -1),
        command('Defend', 1, -1),
      ]),
      textButton('Auto', fromLeft(10, FOOTER_TOP, 170, TOUCH), { size: 26 }),
      textButton('Speed', fromRight(10, FOOTER_TOP, 170, TOUCH), { size: 26 }),
    ]),
    targets,
    sheet,
  ],
);
