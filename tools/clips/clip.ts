// What a clip is written in, and how Creator 3.8 saves one.

/** By their number in the engine's `EasingMethod`. */
const EASINGS = { linear: 0, quadIn: 2, quadOut: 3, cubicOut: 7, sineInOut: 20, backOut: 35 };

/** How a value comes to a key. With 'step' it jumps there. */
export type Easing = keyof typeof EASINGS | 'step';
export type Key = readonly [seconds: number, value: number, easing?: Easing];

/** `node` is a path from the node that has the Animation. */
export type Track = { readonly node: string } & (
  | { readonly property: 'position' | 'scale' | 'eulerAngles'; readonly axes: readonly (readonly Key[])[] }
  | { readonly component: string; readonly property: string; readonly keys: readonly Key[] }
);

export interface Clip {
  readonly name: string;
  readonly loops?: boolean;
  readonly tracks: readonly Track[];
}

const [LINEAR, CONSTANT] = [0, 1];
const [ONCE, LOOP] = [1, 2];
const CLAMP = 1;
const VECTOR_CHANNELS = 4;
/** What the editor saves in every clip. Only baked skeletal animation reads it. */
const HASH = 500763545;

/** The engine keeps an easing on the keyframe that the value leaves. */
function keyframe(value: number, next: Easing = 'linear'): object {
  return {
    __type__: 'cc.RealKeyframeValue',
    interpolationMode: next === 'step' ? CONSTANT : LINEAR,
    tangentWeightMode: 0,
    value,
    rightTangent: 0,
    rightTangentWeight: 1,
    leftTangent: 0,
    leftTangentWeight: 1,
    easingMethod: next === 'step' ? EASINGS.linear : EASINGS[next],
    __editorExtras__: null,
  };
}

/** Without the keys that change nothing. */
function curve(all: readonly Key[]): object {
  const keys = all.filter(([, value], at) => at === 0 || all.slice(at - 1, at + 2).some((key) => key[1] !== value));
  return {
    __type__: 'cc.RealCurve',
    _times: keys.map(([seconds]) => seconds),
    _values: keys.map(([, value], at) => keyframe(value, keys.at(at + 1)?.[2])),
    preExtrapolation: CLAMP,
    postExtrapolation: CLAMP,
  };
}

/** The objects of a .anim file. */
export function savedClip({ name, loops, tracks }: Clip): object[] {
  const objects: object[] = [];
  /** An object comes before those that it refers to. */
  const link = (make: () => object): { __id__: number } => {
    const id = objects.push({}) - 1;
    objects[id] = make();
    return { __id__: id };
  };
  const channel = (keys: readonly Key[] = []): object =>
    link(() => ({ __type__: 'cc.animation.Channel', _curve: link(() => curve(keys)) }));
  const path = (track: Track): object => ({
    __type__: 'cc.animation.TrackPath',
    _paths: [
      link(() => ({ __type__: 'cc.animation.HierarchyPath', path: track.node })),
      ...('keys' in track
        ? [link(() => ({ __type__: 'cc.animation.ComponentPath', component: track.component }))]
        : []),
      track.property,
    ],
  });
  const savedTrack = (track: Track): object => ({
    __type__: `cc.animation.${'keys' in track ? 'Real' : 'Vector'}Track`,
    _binding: { __type__: 'cc.animation.TrackBinding', path: link(() => path(track)), proxy: null },
    ...('keys' in track
      ? { _channel: channel(track.keys) }
      : {
          _channels: Array.from({ length: VECTOR_CHANNELS }, (_, axis) => channel(track.axes[axis])),
          _nComponents: 3,
        }),
  });
  const keys = tracks.flatMap((track) => ('keys' in track ? track.keys : track.axes.flat()));

  link(() => ({
    __type__: 'cc.AnimationClip',
    _name: name,
    _objFlags: 0,
    __editorExtras__: { embeddedPlayerGroups: [] },
    _native: '',
    sample: 60,
    speed: 1,
    wrapMode: loops ? LOOP : ONCE,
    enableTrsBlending: false,
    _duration: Math.max(...keys.map(([seconds]) => seconds)),
    _hash: HASH,
    _tracks: tracks.map((track) => link(() => savedTrack(track))),
    _exoticAnimation: null,
    _events: [],
    _embeddedPlayers: [],
    _additiveSettings: link(() => ({ __type__: 'cc.AnimationClipAdditiveSettings', enabled: false, refClip: null })),
    _auxiliaryCurveEntries: [],
  }));
  return objects;
}

export const clipPath = ({ name }: Clip): string => `animations/${name}.anim`;

export const clipText = (clip: Clip): string => `${JSON.stringify(savedClip(clip), null, 2)}\n`;
