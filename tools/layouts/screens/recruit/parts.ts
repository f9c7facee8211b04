import { MOST_STARS } from '../../../../assets/scripts/data/recruit';
import { node, part, script, type NodeLayout, type NodeOptions } from '../../language';
import { blank, centred, numbered, picturesFrom, spriteOf } from '../parts';

export const painting = picturesFrom('atlases/skills');

function plainStarRow(box: NodeOptions): NodeLayout {
  const stars = numbered('Star', MOST_STARS).map((name, index) =>
    blank(name, centred((index - (MOST_STARS - 1) / 2) * 25, 0, 30)),
  );
  const behaviour = script('StarRow', { stars: stars.map(({ name }) => spriteOf(name)) });
  return node('Stars', { ...box, components: [behaviour] }, stars);
}

/** 130 wide. */
export const starRow = part('StarRow', plainStarRow, { size: [130, 34] });
