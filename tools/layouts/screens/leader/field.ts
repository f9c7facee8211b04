// The leader's part of the battle: his marks on the field, and his controls on the dock.
import { FOCUS } from '../../../../assets/scripts/data/leader';
import { blockInput, node, ref, script, type NodeLayout, type NodeOptions, type Ref } from '../../language';
import { landmark } from '../guide/landmarks';
import { centred, meter, meterOf, numbered, plate, RAPID, spriteOf, tappable } from '../parts';
import { labelOf, phrase, text } from '../text';
import { leaderPicture } from './art';

const pips = numbered('FocusPip', FOCUS.pips).map((name, index) =>
  leaderPicture(name, 'pip_dark', centred((index - (FOCUS.pips - 1) / 2) * 19, 0, 20)),
);

const focus = node(
  'Focus',
  { at: [14, -38], components: [script('FocusPips', { pips: pips.map(({ name }) => spriteOf(name)) })] },
  pips,
);

/** `spots` are the heroes', by place. The marks count from between his feet, and are scaled as he is. */
export function leaderMarks(spots: Ref[]): NodeLayout {
  const follower = script('LeaderFollower', { spots, underfoot: ref('Underfoot') });
  const fallen = node('Fallen', tappable({ ...centred(6, 96, 184), active: false }, RAPID), [
    leaderPicture('Mark', 'tap_mark', centred(-16, -30, 96)),
  ]);
  return node('LeaderMarks', { components: [follower] }, [node('Underfoot', {}, [focus, fallen])]);
}

/** Its face is lower than its touch target, with its middle at `y`. */
export function gourd(target: NodeOptions, y: number): NodeLayout {
  const behaviour = script('GourdButton', {
    button: ref('Gourd', 'GameButton'),
    icon: spriteOf('Gourd/Icon'),
    sipsLabel: labelOf('Sips'),
  });
  return node('GourdHook', { components: [behaviour] }, [
    landmark(
      'gourd',
      node('Gourd', tappable(target), [
        plate('Face', 'button_paper', centred(0, y - 1, 84, 78)),
        leaderPicture('Icon', 'gourd', centred(0, y + 14, 44)),
        text('Sips', '3/3', centred(0, y - 17, 76, 30), { digits: true }),
      ]),
    ),
  ]);
}

/** It covers whatever else is in `target`. `face` is inside that. */
export function revivePrompt(target: NodeOptions, face: NodeOptions, ground: string): NodeLayout {
  const behaviour = script('RevivePrompt', {
    buttons: [ref('Revive', 'GameButton'), ref('Fallen', 'GameButton')],
    bar: meterOf('Mended'),
    timeLabel: labelOf('Prompt/Left'),
  });
  const prompt = [
    phrase('Plea', 'battle.revive', centred(0, 19, 560, 36), { size: 28, hue: 'highlight' }),
    meter('Mended', 'bar', [0, -18], 560, 'healthy'),
    text('Left', '10秒后自己起来', centred(0, -17, 400, 34), { digits: true, hue: 'cream' }),
  ];
  return node('Reviving', { components: [behaviour] }, [
    node('Revive', tappable({ ...target, active: false, components: [blockInput()] }, RAPID, 1), [
      plate('Prompt', 'solid', face, prompt, ground),
    ]),
  ]);
}
