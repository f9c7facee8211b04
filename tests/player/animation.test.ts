import { type Clip, savedClip } from '../../tools/clips/clip';
import { Animation, AnimationClip, find, type Node, UIOpacity } from '../../tools/player/cc';
import { launch } from '../../tools/player/headless';
import { box, placeOf, writeProject } from './scratch';

const SLIDE: Clip = {
  name: 'slide',
  tracks: [
    {
      node: 'Ball',
      property: 'position',
      axes: [
        [
          [0, 10],
          [1, 110, 'quadIn'],
        ],
      ],
    },
    {
      node: 'Ball',
      property: 'eulerAngles',
      axes: [
        [],
        [],
        [
          [0, 0],
          [1, 90],
        ],
      ],
    },
    {
      node: 'Ball',
      component: 'cc.UIOpacity',
      property: 'opacity',
      keys: [
        [0, 200],
        [0.75, 40, 'step'],
      ],
    },
  ],
};

const read = (name: string, text: string) => new AnimationClip(name, JSON.parse(text));

async function launchWith(clip: Clip) {
  const files = {
    'assets/slide.anim': savedClip(clip),
    'assets/slide.anim.meta': { importer: 'animation-clip', uuid: 'clip' },
  };
  const saved = { __type__: 'cc.Animation', _clips: [{ __uuid__: 'clip' }] };
  const game = await launch({ root: writeProject([saved], files) });
  const canvas = find('Canvas') as Node;
  const ball = box(canvas, 'Ball');
  ball.setPosition(0, 7);
  const opacity = ball.addComponent(UIOpacity);
  const animation = canvas.getComponent(Animation) as Animation;
  animation.play('slide');
  return { game, ball, opacity, animation };
}

it('shows time 0 on the first frame, then eases, steps, and leaves alone an axis with no keys', async () => {
  const { game, ball, opacity } = await launchWith(SLIDE);
  game.frame(500);
  expect(placeOf(ball)).toEqual([10, 7]);
  game.frame(500);
  expect([...placeOf(ball), ball.angle, opacity.opacity]).toEqual([35, 7, 45, 200]);
  game.frame(250);
  expect(opacity.opacity).toBe(40);
});

it('ends on its last keys and says so once, but a looping clip goes round', async () => {
  for (const [loops, angle, ends] of [
    [false, 90, 1],
    [true, 67.5, 0],
  ] as const) {
    const { game, ball, animation } = await launchWith({ ...SLIDE, loops });
    const finished = jest.fn();
    animation.on(Animation.EventType.FINISHED, finished);
    for (const ms of [0, 750, 750, 250]) game.frame(ms);
    expect([ball.angle, finished.mock.calls.length]).toEqual([angle, ends]);
  }
});

it('waits while paused or disabled, keeps to its speed, and starts again when played again', async () => {
  const { game, ball, animation } = await launchWith(SLIDE);
  const angleAfter = (change: () => unknown) => {
    change();
    game.frame(250);
    return ball.angle;
  };
  game.frame();
  expect([
    angleAfter(() => animation.pause()),
    angleAfter(() => animation.resume()),
    angleAfter(() => (animation.enabled = false)),
    angleAfter(() => (animation.enabled = true)),
    angleAfter(() => Object.assign(animation.getState('slide') ?? {}, { speed: 0.5 })),
    angleAfter(() => animation.play('slide')),
  ]).toEqual([0, 22.5, 22.5, 45, 56.25, 0]);
});

it.each([
  ['"wrapMode":1', '"wrapMode":22', 'cc.AnimationClip with wrapMode = 22'],
  ['"_events":[]', '"_events":[{"frame":0}]', 'cc.AnimationClip with _events'],
  ['"interpolationMode":0', '"interpolationMode":2', 'cc.RealKeyframeValue with interpolationMode = 2'],
  ['"easingMethod":2', '"easingMethod":38', 'the easing "38"'],
  ['RealTrack', 'ColorTrack', 'cc.animation.ColorTrack'],
  ['"position"', '"eulerAngles"', '3D rotation'],
])('refuses a clip in which %s becomes %s', (from, to, lack) => {
  const text = JSON.stringify(savedClip(SLIDE)).replace(from, to);
  expect(() => read('slide', text)).toThrow(`slide.anim: The built-in player lacks ${lack}`);
});
