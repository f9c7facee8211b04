import type { SavedObject } from './catalog';

const RENDERER = { _customMaterial: [null], _srcBlendFactor: [2], _dstBlendFactor: [4] };
const UI_2D_LAYER = 1 << 25;
const DEFAULT_LAYER = 1 << 30;

/** The saved settings that would change what the engine does, and the values of each that the player matches. */
const SUPPORTED: Record<string, Record<string, unknown[]> | undefined> = {
  'cc.Node': { _layer: [UI_2D_LAYER, DEFAULT_LAYER] },
  'cc.Canvas': { _alignCanvasWithScreen: [true] },
  'cc.Camera': { _projection: [0], _targetTexture: [null] },
  'cc.Widget': {
    _target: [null],
    _isAbsLeft: [true],
    _isAbsRight: [true],
    _isAbsTop: [true],
    _isAbsBottom: [true],
    _isAbsHorizontalCenter: [true],
    _isAbsVerticalCenter: [true],
  },
  'cc.SafeArea': { _symmetric: [true] },
  'cc.Layout': { _resizeMode: [0, 1], _startAxis: [0], _affectedByScale: [false] },
  'cc.Sprite': { ...RENDERER, _fillType: [0] },
  'cc.Label': {
    ...RENDERER,
    _isItalic: [false],
    _isUnderline: [false],
    _enableShadow: [false],
  },
  'cc.RichText': { _imageAtlas: [null] },
  'cc.Button': { _transition: [0, 3] },
  'cc.ProgressBar': { _mode: [0, 2] },
  'cc.ScrollView': {
    horizontal: [false],
    vertical: [true],
    scrollEvents: [[]],
    _horizontalScrollBar: [null],
    _verticalScrollBar: [null],
  },
  'cc.EditBox': {
    editingDidBegan: [[]],
    textChanged: [[]],
    editingDidEnded: [[]],
    editingReturn: [[]],
    _inputFlag: [5],
    _inputMode: [0],
  },
  'cc.Animation': { playOnLoad: [false] },
  'cc.AnimationClip': {
    wrapMode: [1, 2],
    _exoticAnimation: [null],
    _events: [[]],
    _embeddedPlayers: [[]],
    _auxiliaryCurveEntries: [[]],
  },
  'cc.AnimationClipAdditiveSettings': { enabled: [false] },
  'cc.RealCurve': { preExtrapolation: [1], postExtrapolation: [1] },
  'cc.RealKeyframeValue': { interpolationMode: [0, 1] },
  'cc.Mask': { _type: [0], _inverted: [false] },
};

/** What the engine assumes for a setting that is left out, where the player does not match that. */
const ENGINE_DEFAULTS: Record<string, unknown> = { horizontal: true };

export function refuseUnsupported(saved: SavedObject): void {
  for (const [field, values] of Object.entries(SUPPORTED[saved.__type__] ?? {})) {
    const value = JSON.stringify(field in saved ? saved[field] : ENGINE_DEFAULTS[field]);
    if (value !== undefined && !values.some((supported) => JSON.stringify(supported) === value)) {
      throw new Error(`The built-in player lacks ${saved.__type__} with ${field} = ${value}.`);
    }
  }
}
