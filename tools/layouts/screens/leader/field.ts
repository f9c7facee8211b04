// The leader's controls on the battlefield. Those that follow him count from between his feet.
import { FOCUS } from '../../../../assets/scripts/data/leader';
import { node, ref, script, type NodeLayout, type Ref } from '../../language';
import { landmark } from '../guide/landmarks';
import { centred, meter, meterOf, picture, plate, RAPID, spriteOf, tappable } from '../parts';
import { labelOf, phrase, text } from '../text';
import { leaderPicture } from './art';

const pips = Array.from({ length: FOCUS.pips }, (_, index) =>
  leaderPicture(`FocusPip${String(index + 1)}`, 'pip_dark', centred((index - (FOCUS.pips - 1) / 2) * 22, 0, 24)),
);

const focus = node(
  'Focus',
  { at: [14, -42], components: [script('FocusPips', { pips: pips.map(({ name }) => spriteOf(name)) })] },
  pips,
);

const gourd = landmark(
  'gourd',
  node('Gourd', tappable(centred(0, 0, 92, 108)), [
    picture('Face', 'round_button', { at: [0, 10] }),
    leaderPicture('Icon', 'gourd', centred(0, 16, 60)),
    plate('Plaque', 'purse', centred(0, -32, 88, 40), [text('Sips', '3/3', centred(0, 1, 76, 32), { hue: 'cream' })]),
  ]),
);

const gourdButton = script('GourdButton', {
  button: ref('Gourd', 'GameButton'),
  icon: spriteOf('Gourd/Icon'),
  sipsLabel: labelOf('Sips'),
});

const revive = node('Revive', tappable({ ...centred(0, 80, 300, 240), active: false }, RAPID), [
  leaderPicture('Mark', 'tap_mark', { at: [0, 16] }),
  plate('Prompt', 'purse', centred(0, -76, 296, 88), [
    phrase('Plea', 'battle.revive', centred(0, 19, 272, 36), { size: 26, hue: 'highlight' }),
    meter('Mended', 'bar', [0, -18], 264, 'healthy'),
    text('Left', '10秒后自己起来', centred(0, -17, 250, 34), { hue: 'cream', outline: 'ink' }),
  ]),
]);

const revivePrompt = script('RevivePrompt', {
  button: ref('Revive', 'GameButton'),
  bar: meterOf('Mended'),
  gourd: ref('Hanging'),
  timeLabel: labelOf('Prompt/Left'),
});

/** `spots` are the heroes', by place. */
export function leaderControls(spots: Ref[]): NodeLayout {
  const follower = script('LeaderFollower', {
    spots,
    underfoot: ref('Underfoot'),
    revive: ref('Revive'),
    mark: ref('Revive/Mark'),
    gourd: ref('Hanging'),
    frontHook: ref('FrontHook'),
    backHook: ref('BackHook'),
  });
  return node('LeaderControls', { components: [gourdButton, revivePrompt, follower] }, [
    node('FrontHook', { at: [74, -262] }),
    node('BackHook', { at: [-312, -262] }),
    node('Hanging', {}, [gourd]),
    node('Underfoot', {}, [focus, revive]),
  ]);
}
