// What is drawn over what.
import { Label, type Node, Sprite, UIOpacity } from '../../tools/player/cc';
import { above, type Box, ownBox, pathOf, shared, showing, toWorld, unmasked } from './tour/boxes';

/** Something that must stay in view. */
export interface Ward {
  node: Node;
  box: Box;
}

/** A picture's box without its clear margin. */
export function inkOf(node: Node): Box {
  const own = ownBox(node);
  const sprite = node.getComponent(Sprite);
  if (!sprite?.spriteFrame || sprite.trim) return toWorld(node, own);
  const { rect, offset, originalSize } = sprite.spriteFrame;
  const [scaleX, scaleY] = [(own.right - own.left) / originalSize.width, (own.top - own.bottom) / originalSize.height];
  const left = (own.left + own.right) / 2 + (offset.x - rect.width / 2) * scaleX;
  const bottom = (own.bottom + own.top) / 2 + (offset.y - rect.height / 2) * scaleY;
  return toWorld(node, { left, right: left + rect.width * scaleX, bottom, top: bottom + rect.height * scaleY });
}

export const wardOf = (node: Node): Ward => ({ node, box: inkOf(node) });

export const isUnder = (node: Node, holders: Node[]) => [node, ...above(node)].some((each) => holders.includes(each));

function paints(node: Node): boolean {
  if (!node.getComponent(Sprite)?.spriteFrame && !node.getComponent(Label)?.string) return false;
  return [node, ...above(node)].every((each) => each.getComponent(UIOpacity)?.opacity !== 0);
}

/** Names each thing that is drawn later than a ward and on top of it, unless it `may` be. */
export function coverings(wards: Ward[], may: (upper: Node, ward: Node) => boolean): string[] {
  const nodes = showing();
  const painted = nodes.flatMap((node, order) => {
    const box = paints(node) && unmasked(node, inkOf(node));
    return box ? { node, box, order } : [];
  });
  return wards.flatMap((ward) => {
    const wardOrder = nodes.indexOf(ward.node);
    if (wardOrder < 0) return [];
    return painted
      .filter(({ node, box, order }) => order > wardOrder && shared(box, ward.box) && !may(node, ward.node))
      .map(({ node }) => `${pathOf(node)} covers ${pathOf(ward.node)}`);
  });
}
