import { node, sprite, type NodeLayout, type NodeOptions } from '../../language';

/** A picture from the leader's own atlas. */
export function leaderPicture(name: string, frame: string, box: NodeOptions = {}): NodeLayout {
  return node(name, { ...box, components: [sprite(`atlases/leader/${frame}`)] });
}
