import { DUEL } from '../../../../assets/scripts/data/duel/tuning';
import { PALETTE } from '../../../../assets/scripts/data/palette';
import { EFFECT_SHEET } from '../../../../assets/scripts/data/visuals';
import { node, ref, script, type FileLayout, type NodeLayout } from '../../language';
import { gameScene } from '../gameScene';
import { across, blank, centred, fromLeft, iconButton, numbered, picture, plate, spriteOf, TOUCH } from '../parts';
import { labelOf, LEFT, phrase, text } from '../text';
import { COMMAND_PANEL, PANEL_HEIGHT } from './commands';
import { field } from './field';
import { MOVE_ROWS } from './parts';
import { RESULT } from './result';

const BAR_HEIGHT = 96;

/** One more than a round can hold, so that the next round's start is always in view. */
const faces = numbered('Face', 7).map((name, index) =>
  blank(name, centred(-138 + index * 76, 4, index === 0 ? 76 : 62)),
);

const turnOrder = script('TurnOrder', { faces: faces.map(({ name }) => spriteOf(name)), divider: ref('Divider') });

const TURN_ORDER = plate('TurnOrder', 'top_bar', { ...across(0, 0, 0, BAR_HEIGHT), components: [turnOrder] }, [
  iconButton('Leave', 'icon_left', fromLeft(4, 2, TOUCH, TOUCH)),
  phrase('Now', 'duel.now', centred(-222, 4, 84, 44), { size: 30, hue: 'gold' }),
  ...faces,
  plate('Divider', 'solid', centred(0, 4, 4, 72), [], PALETTE.brass),
]);

function banner(): NodeLayout {
  const ears = numbered('Ear', DUEL.ears).map((name, index) => blank(name, centred(-2 + index * 62, 0, 60)));
  const behaviour = script('WarningBanner', {
    alarm: ref('Warning'),
    warning: labelOf('Warning/Words'),
    notice: ref('Notice'),
    next: labelOf('Notice/Words'),
    listening: ref('Ears'),
    ears: ears.map(({ name }) => spriteOf(name)),
  });
  return node('Banner', { ...across(0, 0, BAR_HEIGHT + 6, 92), components: [behaviour] }, [
    plate('Warning', 'name_plate', centred(0, 0, 700, 92), [
      picture('Icon', 'icon_warning', centred(-306, 0, 48), 'highlight'),
      text('Words', '', centred(32, 1, 604, 76), { hue: 'cream', wrap: true, ...LEFT }),
    ]),
    plate('Ears', 'name_plate', centred(0, 0, 700, 92), [
      phrase('Words', 'duel.gift.six_ears', centred(-182, 1, 292, 76), { hue: 'cream', wrap: true, ...LEFT }),
      ...ears,
    ]),
    plate('Notice', 'purse', centred(0, 18, 660, 52), [text('Words', '', centred(0, 1, 620, 38), { hue: 'gold' })]),
  ]);
}

const BATTLE_SCENE = gameScene('StoryBattle', {
  sheets: ['duel/icons', EFFECT_SHEET],
  content: [field(PANEL_HEIGHT), TURN_ORDER, banner(), COMMAND_PANEL, RESULT],
  toasts: { rises: true, line: 4, reach: 96 },
  listeners: [
    script('TurnPlayer', {
      field: ref('Field', 'DuelField'),
      layer: ref('Strokes', 'EffectLayer'),
      landings: ref('Field/Effects', 'Landings'),
      waiting: [
        ref('Cards', 'PartyCards'),
        ref('Banner', 'WarningBanner'),
        ref('TurnOrder', 'TurnOrder'),
        ref('Field/Effects', 'TellSigns'),
      ],
      log: labelOf('Log'),
    }),
    script('DuelDirector', { result: ref('Result') }),
  ],
});

export const DUEL_LAYOUTS: FileLayout[] = [BATTLE_SCENE, ...MOVE_ROWS];
