import type { PropId } from '../world/props';
import type { ToolKind } from './kit';

/** Each is named after the item that it gives. */
export const NODE_IDS = [
  'wood',
  'stone',
  'iron',
  'crystal',
  'berries',
  'mushroom',
  'fire_pepper',
  'snow_lotus',
] as const;
export type NodeId = (typeof NODE_IDS)[number];

interface NodeKind {
  prop: PropId;
  spentProp: PropId;
  tool?: ToolKind;
  /** These two go by the tool's grade, from bare hands up. A yield of 0 means that the tool is too soft. */
  swings: readonly number[];
  yields: readonly number[];
  regrowsMs: number;
}

const plant = (prop: PropId, spentProp: PropId, count: number): NodeKind => ({
  prop,
  spentProp,
  swings: [2],
  yields: [count],
  regrowsMs: 150_000,
});

// prettier-ignore
export const NODES: Record<NodeId, NodeKind> = {
  wood: { prop: 'timber', spentProp: 'timber_spent', tool: 'axe', swings: [7, 6, 5, 4], yields: [2, 3, 4, 5], regrowsMs: 180_000 },
  stone: { prop: 'stone', spentProp: 'stone_spent', tool: 'pick', swings: [7, 6, 5, 4], yields: [2, 3, 4, 5], regrowsMs: 180_000 },
  iron: { prop: 'iron', spentProp: 'iron_spent', tool: 'pick', swings: [8, 8, 8, 5], yields: [0, 0, 2, 3], regrowsMs: 240_000 },
  crystal: { prop: 'crystal', spentProp: 'crystal_spent', tool: 'pick', swings: [9, 9, 9, 9], yields: [0, 0, 0, 2], regrowsMs: 300_000 },
  berries: plant('berries', 'berries_spent', 4),
  mushroom: plant('mushroom_log', 'mushroom_log_spent', 3),
  fire_pepper: plant('fire_pepper', 'fire_pepper_spent', 3),
  snow_lotus: plant('snow_lotus', 'snow_lotus_spent', 2),
};
