import { BAR_MODES } from '../language/controls';
import { DESIGN_SIZE } from '../language/files';
import { type ComponentLayout, componentOf, type FileLayout, type NodeLayout } from '../language/nodes';
import { SPRITE_SIZE_MODES } from '../language/renderers';
import { AssetRef, type Pair, type Ref } from '../language/values';
import type { AssetCatalogue } from './AssetCatalogue';
import { withPlace, descendants, findNode, type PlacedNode } from './tree';
import { align, type Box, stretches, widgetComponent } from './widget';

const DEFAULT_SIZE: Pair = [100, 100];
const RENDERERS = ['cc.Sprite', 'cc.Label', 'cc.RichText', 'cc.Mask'];

/** Works out every node's size, position and components, as the editor would before saving. */
export function placeNodes(file: FileLayout, catalogue: AssetCatalogue): PlacedNode {
  // A scene's origin is the screen's corner. The editor shows a prefab in the middle of a Canvas.
  const anchor: Pair = file.kind === 'scene' ? [0, 0] : [0.5, 0.5];
  const screen: Box = { at: [0, 0], size: DESIGN_SIZE, anchor, scale: [1, 1] };

  const place = (layout: NodeLayout, parent?: PlacedNode): PlacedNode => {
    const path = parent ? `${parent.path}/${layout.name}` : layout.name;
    const shape = withPlace(path, () => shapeOf(layout, parent?.box ?? screen, catalogue));
    const placed: PlacedNode = { ...shape, layout, path, parent, children: [] };
    placed.children = layout.children.map((child) => place(child, placed));
    return placed;
  };
  const root = place(file.root);
  for (const placed of [root, ...descendants(root)]) withPlace(placed.path, () => showProgress(placed));
  return root;
}

function shapeOf(layout: NodeLayout, parent: Box, catalogue: AssetCatalogue): Pick<PlacedNode, 'box' | 'components'> {
  const { at = [0, 0], anchor = [0.5, 0.5], scale = 1, widget, opacity } = layout;
  const components = (layout.components ?? []).flatMap((own) => (own.companion ? [own, own.companion] : [own]));
  const renderers = components.map(({ type }) => type).filter((type) => RENDERERS.includes(type));
  if (renderers.length > 1) throw new Error(`${renderers.join(' and ')} cannot share a node`);

  let size = layout.size ?? DEFAULT_SIZE;
  const sprite = componentOf(layout, 'cc.Sprite');
  if (sprite) {
    const isSized = layout.size ?? (widget && (stretches(widget, 0) || stretches(widget, 1)));
    const sizeMode = sprite.fields._sizeMode ?? SPRITE_SIZE_MODES[isSized ? 'custom' : 'raw'];
    const frame = sprite.fields._spriteFrame;
    if (sizeMode === SPRITE_SIZE_MODES.raw && frame instanceof AssetRef) size = catalogue.rawSize(frame.path);
    changeSprite(components, { _sizeMode: sizeMode });
  }
  if (opacity !== undefined) components.unshift({ type: 'cc.UIOpacity', fields: { _opacity: opacity } });
  if (widget) components.unshift(widgetComponent(widget, size));

  const box: Box = { at, size, anchor, scale: typeof scale === 'number' ? [scale, scale] : scale };
  return { box: widget ? align(box, widget, parent) : box, components };
}

/** A ProgressBar redraws only when its progress changes, so its bar must be saved already drawn. */
function showProgress(owner: PlacedNode): void {
  const fields = componentOf(owner.layout, 'cc.ProgressBar')?.fields;
  if (!fields) return;
  const bar = findNode(owner, (fields._barSprite as Ref).name);
  const length = Number(fields._totalLength);
  const shown = length * Number(fields._progress);

  if (fields._mode === BAR_MODES.filled) {
    changeSprite(bar.components, { _fillRange: shown });
  } else {
    const { at, size, anchor, scale } = bar.box;
    const leftMiddle: Pair = [at[0] - anchor[0] * length, at[1] + (0.5 - anchor[1]) * size[1]];
    bar.box = { at: leftMiddle, size: [shown, size[1]], anchor: [0, 0.5], scale };
    changeSprite(bar.components, { _sizeMode: SPRITE_SIZE_MODES.custom });
  }
}

function changeSprite(components: ComponentLayout[], changes: ComponentLayout['fields']): void {
  components.forEach(({ type, fields }, index) => {
    if (type === 'cc.Sprite') components[index] = { type, fields: { ...fields, ...changes } };
  });
}
