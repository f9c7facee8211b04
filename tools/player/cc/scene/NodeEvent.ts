export const NodeEvent = {
  TOUCH_START: 'touch-start',
  TOUCH_MOVE: 'touch-move',
  TOUCH_END: 'touch-end',
  TOUCH_CANCEL: 'touch-cancel',
  MOUSE_WHEEL: 'mouse-wheel',
  SIZE_CHANGED: 'size-changed',
  ANCHOR_CHANGED: 'anchor-changed',
  TRANSFORM_CHANGED: 'transform-changed',
  PARENT_CHANGED: 'parent-changed',
  NODE_DESTROYED: 'node-destroyed',
} as const;

export const TOUCH_EVENTS = [NodeEvent.TOUCH_START, NodeEvent.TOUCH_MOVE, NodeEvent.TOUCH_END, NodeEvent.TOUCH_CANCEL];

/** The player's own: a child was added, removed, reordered, resized, shown or hidden. */
export const CHILDREN_CHANGED = 'player:children-changed';
