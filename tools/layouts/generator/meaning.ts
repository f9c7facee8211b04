import { LAYOUT_TYPES, RESIZE_MODES } from '../language/controls';
import { OVERFLOWS, SPRITE_SIZE_MODES } from '../language/renderers';
import { ALIGN_FLAGS } from './widget';

type Entry = Record<string, unknown>;
interface Link {
  __id__: number;
}

/** Bookkeeping, which the editor may rewrite on any save. */
const BOOKKEEPING = new Set([
  ...['_id', '_objFlags'],
  ...['_actualFontSize', '_atlas', '_originalWidth', '_originalHeight', '_orthoHeight'],
]);

const { top, centreY, bottom, left, centreX, right } = ALIGN_FLAGS;
const AXES = [
  { at: 'x', length: 'width', edges: left | right, centre: centreX, across: LAYOUT_TYPES.column },
  { at: 'y', length: 'height', edges: top | bottom, centre: centreY, across: LAYOUT_TYPES.row },
];

/**
 * What a scene or prefab says, as text that stays the same when Creator merely saves it again: without the order
 * of entries and fields, ids, rounding noise, and the sizes and positions that components work out for themselves.
 */
export function meaningOf(entries: Entry[]): string {
  for (const entry of entries) if (entry.__type__ === 'cc.Node') forgetDerived(entry, entries);

  const visitOrder = new Map<number, number>();
  const describe = (value: unknown): unknown => {
    if (typeof value === 'number') return Math.round(value * 1000) / 1000;
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(describe);
    if ('__id__' in value) {
      const index = (value as Link).__id__;
      if (visitOrder.has(index)) return { seen: visitOrder.get(index) };
      visitOrder.set(index, visitOrder.size);
      return describe(entries[index]);
    }
    return Object.entries(value)
      .filter(([key, field]) => field !== null && !BOOKKEEPING.has(key))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, field]) => [key, describe(field)]);
  };
  return JSON.stringify(describe({ __id__: 0 }));
}

function forgetDerived(node: Entry, entries: Entry[]): void {
  const componentOf = (owner: Entry | undefined, type: string): Entry | undefined =>
    (owner?._components as Link[] | undefined)?.map((link) => entries[link.__id__]).find((c) => c.__type__ === type);

  const size = componentOf(node, 'cc.UITransform')?._contentSize as Entry | undefined;
  if (!size) return;
  const parent = node._parent ? entries[(node._parent as Link).__id__] : undefined;
  const flags = Number(componentOf(node, 'cc.Widget')?._alignFlags ?? 0);
  const overflow = componentOf(node, 'cc.Label')?._overflow;
  const ownLayout = componentOf(node, 'cc.Layout');
  const parentLayout = componentOf(parent, 'cc.Layout');
  const sizesItself =
    overflow === OVERFLOWS.none ||
    componentOf(node, 'cc.RichText') !== undefined ||
    componentOf(node, 'cc.Sprite')?._sizeMode === SPRITE_SIZE_MODES.raw;

  for (const { at, length, edges, centre, across } of AXES) {
    const isArranged = parentLayout !== undefined && parentLayout._layoutType !== across;
    if (isArranged || flags & (edges | centre)) (node._lpos as Entry)[at] = null;

    // A row resizes in width alone; a column, a grid and a growing label in height.
    const growsIn = ownLayout?._layoutType === LAYOUT_TYPES.row ? 'width' : 'height';
    const grows = overflow === OVERFLOWS.grow || ownLayout?._resizeMode === RESIZE_MODES.container;
    if (sizesItself || (flags & edges) === edges || (grows && growsIn === length)) size[length] = null;
  }
}
