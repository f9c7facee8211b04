// The clips that every fighter plays: each is a run of poses.
import { FACES } from '../../assets/scripts/data/puppets';
import type { Clip, Easing, Key, Track } from './clip';
import { type Pose, POSES } from './poses';

type Beat = readonly [seconds: number, pose: Pose, easing?: Easing];

const { rest, breath, hop, wind_up: windUp, strike, raise, release, hurt, dazed, down } = POSES;

/** Every clip sets everything, so that it does not matter which one it cuts short. */
function acted(name: string, beats: readonly Beat[], loops = false): Clip {
  const keys = (valueOf: (pose: Pose) => number): Key[] =>
    beats.map(([seconds, pose, easing = 'sineInOut']) => [seconds, Number(valueOf(pose).toFixed(3)), easing]);
  const [zero, one] = [keys(() => 0), keys(() => 1)];
  const joints = (['head', 'arm', 'prop', 'off'] as const).map((joint): Track => ({
    node: 'Body',
    component: 'Puppet',
    property: joint,
    keys: keys((pose) => pose[joint]),
  }));
  const faces = beats.map(([seconds, { face }]): Key => [seconds, FACES.indexOf(face), 'step']);
  const scale = [keys(({ stretch }) => 1.5 - stretch / 2), keys(({ stretch }) => stretch), one];
  const tracks: Track[] = [
    { node: 'Body', property: 'position', axes: [keys(({ x }) => x), keys(({ y }) => y), zero] },
    { node: 'Body', property: 'eulerAngles', axes: [zero, zero, keys(({ lean }) => lean)] },
    { node: 'Body', property: 'scale', axes: scale },
    ...joints,
    { node: 'Body', component: 'Puppet', property: 'face', keys: faces },
  ];
  return { name, loops, tracks };
}

const sway = (name: string, seconds: number, from: Pose, to: Pose): Clip =>
  acted(
    name,
    [
      [0, from],
      [seconds / 2, to],
      [seconds, from],
    ],
    true,
  );

const smash: Pose = { ...strike, x: 96, lean: -20, stretch: 0.92, prop: -78 };
const thrown: Pose = { ...hurt, x: -22, y: 8, lean: 12, head: 20, arm: 26, prop: -34, off: -52 };

export const FIGURE_CLIPS: readonly Clip[] = [
  sway('rest', 1.7, rest, breath),
  sway('wind_up', 0.24, windUp, { ...windUp, x: -11, lean: 12.5, arm: 41, prop: 20 }),
  sway('dazed', 1.2, dazed, { ...dazed, lean: 4, head: 10, arm: -18 }),
  acted('down', [
    [0, hurt],
    [0.12, { ...thrown, x: -6, y: 30, face: 'down' }, 'quadOut'],
    [0.32, { ...down, lean: 71, head: 20 }, 'quadIn'],
    [0.44, down, 'quadOut'],
  ]),
  acted('rise', [
    [0, { ...down, face: 'fierce' }],
    [0.22, raise, 'quadOut'],
    [0.4, raise],
    [0.55, rest],
  ]),
  acted('strike', [
    [0, windUp],
    [0.04, windUp],
    [0.1, strike, 'quadIn'],
    [0.2, strike],
    [0.4, rest],
  ]),
  acted('cast', [
    [0, { ...rest, face: 'fierce' }],
    [0.17, raise, 'cubicOut'],
    [0.25, release, 'quadIn'],
    [0.48, release],
    [0.7, rest],
  ]),
  acted('slam', [
    [0, { ...windUp, x: 50, y: 70 }],
    [0.1, smash, 'quadIn'],
    [0.34, smash],
    [0.6, rest],
  ]),
  acted('hurt', [
    [0, { ...rest, face: 'hurt' }],
    [0.05, hurt, 'quadOut'],
    [0.14, hurt],
    [0.32, rest],
  ]),
  acted('reel', [
    [0, hurt],
    [0.04, thrown, 'quadOut'],
    [0.3, thrown],
    [0.56, rest],
  ]),
  acted('march', [
    [0, rest],
    ...[0, 1, 2, 3].flatMap((step): Beat[] => [
      [(step * 24 + 12) / 100, hop, 'quadOut'],
      [(step * 24 + 24) / 100, rest, 'quadIn'],
    ]),
  ]),
];
