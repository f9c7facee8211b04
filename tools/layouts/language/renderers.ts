import type { ComponentLayout } from './nodes';
import { asset, colour, type Fields, vec2 } from './values';

export const SPRITE_SIZE_MODES = { custom: 0, raw: 2 };
export const OVERFLOWS = { none: 0, clamp: 1, shrink: 2, grow: 3 };
const SPRITE_TYPES = { simple: 0, sliced: 1, tiled: 2, filled: 3 };
const CACHE_MODES = { none: 0, bitmap: 1, char: 2 };
const ALIGNS = { left: 0, centre: 1, right: 2 };
const VALIGNS = { top: 0, centre: 1, bottom: 2 };
const WHITE = '#ffffff';
const BLACK = '#000000';

interface SpriteOptions {
  type?: keyof typeof SPRITE_TYPES;
  /** By default 'custom' if the node has a size or is stretched, and otherwise 'raw'. */
  sizeMode?: keyof typeof SPRITE_SIZE_MODES;
  colour?: string;
  grayscale?: boolean;
}

interface TextOptions {
  font: string;
  size: number;
  lineHeight?: number;
  colour?: string;
  align?: keyof typeof ALIGNS;
}

export interface LabelOptions extends TextOptions {
  valign?: keyof typeof VALIGNS;
  overflow?: keyof typeof OVERFLOWS;
  wrap?: boolean;
  /** Its words change often, so it is not copied into the dynamic atlas. */
  live?: boolean;
  /** Its figures change often, among a few fixed words: it is set from cached glyphs, and never painted. No outline. */
  digits?: boolean;
  outline?: { colour: string; width: number };
}

interface RichTextOptions extends TextOptions {
  maxWidth: number;
}

export function sprite(frame: string | null, options: SpriteOptions = {}): ComponentLayout {
  const fields = {
    ...rendererFields(options.colour),
    _spriteFrame: frame === null ? null : asset.frame(frame),
    _type: SPRITE_TYPES[options.type ?? 'simple'],
    _fillType: 0,
    // The generator settles a null from the node.
    _sizeMode: options.sizeMode ? SPRITE_SIZE_MODES[options.sizeMode] : null,
    _fillCenter: vec2(0, 0),
    _fillStart: 0,
    _fillRange: options.type === 'filled' ? 1 : 0,
    // Off, so that a frame trimmed in its atlas keeps its place in the node.
    _isTrimmedMode: false,
    _useGrayscale: options.grayscale ?? false,
    _atlas: null,
  };
  return { type: 'cc.Sprite', fields };
}

export function label(text: string, options: LabelOptions): ComponentLayout {
  const fields = {
    ...rendererFields(options.colour),
    _string: text,
    _horizontalAlign: ALIGNS[options.align ?? 'centre'],
    _verticalAlign: VALIGNS[options.valign ?? 'centre'],
    _actualFontSize: options.size,
    _fontSize: options.size,
    _fontFamily: 'Arial',
    _lineHeight: lineHeight(options),
    _overflow: OVERFLOWS[options.overflow ?? 'none'],
    _enableWrapText: options.wrap ?? true,
    _font: asset.font(options.font),
    _isSystemFontUsed: false,
    _spacingX: 0,
    _isItalic: false,
    _isBold: false,
    _isUnderline: false,
    _underlineHeight: 2,
    _cacheMode: CACHE_MODES[options.digits ? 'char' : options.live ? 'none' : 'bitmap'],
    _enableOutline: options.outline !== undefined,
    _outlineColor: colour(options.outline?.colour ?? BLACK),
    _outlineWidth: options.outline?.width ?? 2,
    _enableShadow: false,
    _shadowColor: colour(BLACK),
    _shadowOffset: vec2(2, 2),
    _shadowBlur: 2,
  };
  return { type: 'cc.Label', fields };
}

export function richText(text: string, options: RichTextOptions): ComponentLayout {
  const fields = {
    _lineHeight: lineHeight(options),
    _string: text,
    _horizontalAlign: ALIGNS[options.align ?? 'left'],
    _verticalAlign: VALIGNS.top,
    _fontSize: options.size,
    _fontColor: colour(options.colour ?? WHITE),
    _maxWidth: options.maxWidth,
    _fontFamily: 'Arial',
    _font: asset.font(options.font),
    _isSystemFontUsed: false,
    _userDefinedFont: asset.font(options.font),
    _cacheMode: CACHE_MODES.bitmap,
    _imageAtlas: null,
    // On, it would take touches from whatever lies under the text.
    _handleTouchEvent: false,
  };
  return { type: 'cc.RichText', fields };
}

/** Clips the node's descendants to its rectangle, which Creator draws with a Graphics. */
export function mask(): ComponentLayout {
  const graphics = {
    ...rendererFields(),
    _lineWidth: 1,
    _strokeColor: colour(BLACK),
    _lineJoin: 2,
    _lineCap: 0,
    _fillColor: colour('#ffffff00'),
    _miterLimit: 10,
  };
  return {
    type: 'cc.Mask',
    fields: { _type: 0, _inverted: false, _segments: 64, _alphaThreshold: 0.1 },
    companion: { type: 'cc.Graphics', fields: graphics },
  };
}

function rendererFields(hex = WHITE): Fields {
  return { _customMaterial: null, _srcBlendFactor: 2, _dstBlendFactor: 4, _color: colour(hex) };
}

function lineHeight(options: TextOptions): number {
  return options.lineHeight ?? Math.round(options.size * 1.25);
}
