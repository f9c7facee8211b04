import type { ComponentLayout, Edges } from './nodes';
import { asset, colour, type Pair, type Ref, ref, size } from './values';

export const BAR_MODES = { horizontal: 0, filled: 2 };
export const LAYOUT_TYPES = { row: 1, column: 2, grid: 3 };
export const RESIZE_MODES = { none: 0, container: 1 };
const SCALE_TRANSITION = 3;
const FIXED_COLUMNS = 2;

interface ProgressBarOptions {
  /** The node whose Sprite shows the progress. */
  bar: Ref;
  mode: keyof typeof BAR_MODES;
  /** The full bar's width, or in 'filled' mode its fill range, from 0 to 1. */
  length: number;
  progress?: number;
}

interface LayoutOptions {
  type: keyof typeof LAYOUT_TYPES;
  resize?: keyof typeof RESIZE_MODES;
  spacing?: Pair;
  padding?: Edges;
  columns?: number;
}

export function button({ zoom = 0.95 }: { zoom?: number } = {}): ComponentLayout {
  const fields = {
    clickEvents: [],
    _interactable: true,
    _transition: SCALE_TRANSITION,
    _normalColor: colour('#ffffff'),
    _hoverColor: colour('#d3d3d3'),
    _pressedColor: colour('#ffffff'),
    _disabledColor: colour('#7c7c7c'),
    _normalSprite: null,
    _hoverSprite: null,
    _pressedSprite: null,
    _disabledSprite: null,
    _duration: 0.1,
    _zoomScale: zoom,
    _target: ref('.'),
  };
  return { type: 'cc.Button', fields };
}

export function progressBar({ bar, mode, length, progress = 1 }: ProgressBarOptions): ComponentLayout {
  if (mode === 'filled' && length > 1) throw new Error(`The length of filled bar ${bar.name} must be 1 or less.`);
  const fields = {
    _barSprite: ref(bar.name, 'cc.Sprite'),
    _mode: BAR_MODES[mode],
    _totalLength: length,
    _progress: progress,
    _reverse: false,
  };
  return { type: 'cc.ProgressBar', fields };
}

/** Arranges the children from left to right and from top to bottom. */
export function layout({ type, resize = 'none', spacing = [0, 0], padding, columns }: LayoutOptions): ComponentLayout {
  const fields = {
    _resizeMode: RESIZE_MODES[resize],
    _layoutType: LAYOUT_TYPES[type],
    _cellSize: size(40, 40),
    _startAxis: 0,
    _paddingLeft: padding?.left ?? 0,
    _paddingRight: padding?.right ?? 0,
    _paddingTop: padding?.top ?? 0,
    _paddingBottom: padding?.bottom ?? 0,
    _spacingX: spacing[0],
    _spacingY: spacing[1],
    _verticalDirection: 1,
    _horizontalDirection: 0,
    _constraint: columns === undefined ? 0 : FIXED_COLUMNS,
    _constraintNum: columns ?? 2,
    _affectedByScale: false,
    _isAlign: false,
  };
  return { type: 'cc.Layout', fields };
}

/** Scrolls vertically. The content's parent is the view, and needs a mask. */
export function scrollView({ content }: { content: Ref }): ComponentLayout {
  const fields = {
    bounceDuration: 0.23,
    brake: 0.75,
    elastic: true,
    inertia: true,
    horizontal: false,
    vertical: true,
    cancelInnerEvents: true,
    scrollEvents: [],
    _content: ref(content.name),
    _horizontalScrollBar: null,
    _verticalScrollBar: null,
  };
  return { type: 'cc.ScrollView', fields };
}

/** A field of several lines. Its node has a sliced Sprite of `background`; the two labels are its children. */
export function editBox({
  text,
  placeholder,
  background,
}: {
  text: Ref;
  placeholder: Ref;
  background: string;
}): ComponentLayout {
  const fields = {
    editingDidBegan: [],
    textChanged: [],
    editingDidEnded: [],
    editingReturn: [],
    _textLabel: ref(text.name, 'cc.Label'),
    _placeholderLabel: ref(placeholder.name, 'cc.Label'),
    _returnType: 0,
    _string: '',
    _tabIndex: 0,
    _backgroundImage: asset.frame(background),
    _inputFlag: 5,
    _inputMode: 0,
    _maxLength: 20,
  };
  return { type: 'cc.EditBox', fields };
}

export function blockInput(): ComponentLayout {
  return { type: 'cc.BlockInputEvents', fields: {} };
}

export function safeArea(): ComponentLayout {
  return { type: 'cc.SafeArea', fields: { _symmetric: true } };
}

/** Silent until a script plays it. */
export function audioSource({ clip, loop = false }: { clip?: string; loop?: boolean } = {}): ComponentLayout {
  const fields = { _clip: clip === undefined ? null : asset.clip(clip), _loop: loop, _playOnAwake: false, _volume: 1 };
  return { type: 'cc.AudioSource', fields };
}

/** Still until a script plays one of its clips, which are named as in assets/animations. */
export function animation(clips: readonly string[]): ComponentLayout {
  return {
    type: 'cc.Animation',
    fields: { playOnLoad: false, _clips: clips.map(asset.animation), _defaultClip: null },
  };
}
