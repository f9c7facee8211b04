// The daily round's button, and the popup that lists what it did.
import { CHORE_IDS, type ChoreId } from '../../../../assets/scripts/rules/systems/round';
import { asset, node, part, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { accountActions, card, itemChanges, line } from '../account';
import { landmark } from '../guide/landmarks';
import { centred, fromLeft, picture, plate, tappable, TOUCH } from '../parts';
import { closeButton, heading, popup, sectionBox } from '../popup';
import { scroller } from '../scroller';
import { labelOf, LEFT, phrase, text } from '../text';

/** Its face is lower than its touch target, with its middle at `y`. */
export function roundButton(box: NodeOptions, y: number): NodeLayout {
  const behaviour = script('DailyRound', {
    button: ref('DoRound', 'GameButton'),
    dot: ref('Dot'),
    popup: asset.prefab('RoundPopup'),
  });
  return node('DailyRound', { ...box, components: [behaviour] }, [
    landmark(
      'round',
      node('DoRound', tappable(centred(0, 0, TOUCH)), [
        plate('Face', 'button_jade', centred(-1, y, TOUCH - 2, 56), [
          phrase('Caption', 'round.button.title', centred(0, 2, 76, 40), { size: 24, hue: 'cream' }),
        ]),
        picture('Dot', 'red_dot', { at: [-36, y + 20], active: false }),
      ]),
    ),
  ]);
}

function plainChoreLine(chore: ChoreId): NodeLayout {
  const behaviour = script('ChoreLine', { chore, label: labelOf('Chore') });
  return node(chore, { ...sectionBox(48), components: [behaviour] }, [
    picture('Tick', 'icon_check', fromLeft(24, 8, 32, 32), 'jade'),
    text('Chore', '签到', fromLeft(68, 4, 520, 40), { size: 26, ...LEFT }),
  ]);
}

const choreLine = part('ChoreLine', plainChoreLine, CHORE_IDS[0]);

export const ROUND_POPUP = popup(
  script('RoundPopup', {
    chores: CHORE_IDS.map((id) => ref(id, 'ChoreLine')),
    gold: labelOf('Gold/Value'),
    exp: labelOf('Exp/Value'),
    levels: labelOf('Levels/Value'),
    gained: ref('Gained', 'ItemChanges'),
  }),
  [
    heading('round.title', closeButton('RoundPopup')),
    scroller(sectionBox(800), [
      card('Done', [
        ...CHORE_IDS.map(choreLine),
        line('Gold', 'round.gold', { hue: 'jade' }),
        line('Exp', 'away.exp', { hue: 'jade' }),
        line('Levels', 'round.levels', { hue: 'jade' }),
      ]),
      itemChanges('Gained', 'round.gained.title'),
    ]),
    accountActions('Good', 'round.close.title', script('CloseButton', { popup: ref('RoundPopup') })),
  ],
);
