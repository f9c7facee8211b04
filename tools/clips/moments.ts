// The flourishes of a moment and of a cut-in.
import type { Clip, Key, Track } from './clip';

export const CUT_IN_SIZE = [500, 130] as const;

const fixed = (value: number): Key[] => [[0, value]];

const fading = (node: string, ...keys: Key[]): Track => ({
  node,
  component: 'cc.UIOpacity',
  property: 'opacity',
  keys,
});

const growing = (node: string, ...keys: Key[]): Track => ({ node, property: 'scale', axes: [keys, keys, fixed(1)] });

const sliding = (node: string, y: number, ...keys: Key[]): Track => ({
  node,
  property: 'position',
  axes: [keys, fixed(y), fixed(0)],
});

const MOMENT: Clip = {
  name: 'moment',
  tracks: [
    fading('Hush', [0, 0], [0.15, 255]),
    growing('Scene/Light', [0, 0.1], [0.5, 1, 'cubicOut']),
    {
      node: 'Scene/Light',
      property: 'eulerAngles',
      axes: [
        fixed(0),
        fixed(0),
        [
          [0, 0],
          [4, -40],
        ],
      ],
    },
    fading('Scene/Guest', [0, 0], [0.05, 0], [0.12, 255, 'step']),
    growing('Scene/Guest', [0, 0.6], [0.12, 0.6], [0.4, 1, 'backOut']),
    fading('Scene/Words', [0, 0], [0.12, 0], [0.35, 255]),
    fading('Scene/Seal', [0, 0], [0.4, 0], [0.5, 255]),
    growing('Scene/Seal', [0, 3], [0.4, 3], [0.56, 1, 'quadIn']),
  ],
};

const CUT_IN: Clip = {
  name: 'cut_in',
  tracks: [
    sliding('Stroke', 0, [0, -420], [0.12, -14, 'cubicOut'], [0.66, 14], [0.8, 240, 'quadIn']),
    fading('Stroke', [0, 0], [0.08, 255], [0.66, 255], [0.8, 0]),
  ],
};

export const MOMENT_CLIPS: readonly Clip[] = [MOMENT, CUT_IN];
