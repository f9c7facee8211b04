import type { ComponentLayout, WidgetOptions } from '../language/nodes';
import type { Pair } from '../language/values';

export const ALIGN_FLAGS = { top: 1, centreY: 2, bottom: 4, left: 8, centreX: 16, right: 32 };
const ALIGN_ALWAYS = 1;

export interface Box {
  at: Pair;
  size: Pair;
  anchor: Pair;
  scale: Pair;
}

type Margins = readonly [low: number | undefined, centre: number | undefined, high: number | undefined];

export function widgetComponent(widget: WidgetOptions, [width, height]: Pair): ComponentLayout {
  const sides = Object.keys(ALIGN_FLAGS) as (keyof WidgetOptions)[];
  const fields = {
    _alignFlags: sides.reduce((flags, side) => (widget[side] === undefined ? flags : flags | ALIGN_FLAGS[side]), 0),
    _target: null,
    _left: widget.left ?? 0,
    _right: widget.right ?? 0,
    _top: widget.top ?? 0,
    _bottom: widget.bottom ?? 0,
    _horizontalCenter: widget.centreX ?? 0,
    _verticalCenter: widget.centreY ?? 0,
    _isAbsLeft: true,
    _isAbsRight: true,
    _isAbsTop: true,
    _isAbsBottom: true,
    _isAbsHorizontalCenter: true,
    _isAbsVerticalCenter: true,
    _originalWidth: stretches(widget, 0) ? width : 0,
    _originalHeight: stretches(widget, 1) ? height : 0,
    _alignMode: ALIGN_ALWAYS,
    _lockFlags: 0,
  };
  return { type: 'cc.Widget', fields };
}

export function stretches(widget: WidgetOptions, axis: 0 | 1): boolean {
  const [low, , high] = margins(widget, axis);
  return low !== undefined && high !== undefined;
}

/** Where the widget puts its node. The editor saves this, and scripts see it before the first alignment. */
export function align(box: Box, widget: WidgetOptions, parent: Box): Box {
  const [x, width] = alignAxis(box, margins(widget, 0), parent, 0);
  const [y, height] = alignAxis(box, margins(widget, 1), parent, 1);
  return { ...box, at: [x, y], size: [width, height] };
}

function margins(widget: WidgetOptions, axis: 0 | 1): Margins {
  return axis === 0 ? [widget.left, widget.centreX, widget.right] : [widget.bottom, widget.centreY, widget.top];
}

function alignAxis(box: Box, [low, centre, high]: Margins, parent: Box, axis: 0 | 1): [at: number, length: number] {
  if (centre !== undefined && (low ?? high) !== undefined) throw new Error('a widget has both a centre and an edge');
  const scale = Math.abs(box.scale[axis]);
  const anchor = box.scale[axis] < 0 ? 1 - box.anchor[axis] : box.anchor[axis];
  const room = parent.size[axis];
  const length = low !== undefined && high !== undefined ? (room - low - high) / scale : box.size[axis];
  const slack = room - length * scale;

  let gap = low;
  if (centre !== undefined) gap = slack / 2 + centre;
  else if (high !== undefined) gap = slack - high;
  return [gap === undefined ? box.at[axis] : gap + anchor * length * scale - parent.anchor[axis] * room, length];
}
