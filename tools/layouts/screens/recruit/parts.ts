import { MOST_STARS } from '../../../../assets/scripts/data/recruit';
import { node, part, script, sprite, type NodeLayout, type NodeOptions } from '../../language';
import { blank, centred, spriteOf } from '../parts';

/** A picture from the skills atlas. */
export function painting(name: string, frame: string, box: NodeOptions = {}, children: NodeLayout[] = []): NodeLayout {
  return node(name, { ...box, components: [sprite(`atlases/skills/${frame}`), ...(box.components ?? [])] }, children);
}

function plainStarRow(box: NodeOptions): NodeLayout {
  const stars = Array.from({ length: MOST_STARS }, (_, index) =>
    blank(`Star${String(index + 1)}`, centred((index - (MOST_STARS - 1) / 2) * 25, 0, 30)),
  );
  const behaviour = script('StarRow', { stars: stars.map(({ name }) => spriteOf(name)) });
  return node('Stars', { ...box, components: [behaviour] }, stars);
}

/** 130 wide. */
export const starRow = part('StarRow', plainStarRow, { size: [130, 34] });
