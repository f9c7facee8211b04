import { editBox, ref, type NodeLayout, type NodeOptions, type Pair } from '../language';
import { plate } from './parts';
import { text } from './text';

/** A field into which a code is pasted. */
export function textBox(name: string, size: Pair, box: NodeOptions, hint: string): NodeLayout {
  const inside = { anchor: [0, 1], at: [2 - size[0] / 2, size[1] / 2], size: [size[0] - 2, size[1]] } as const;
  const field = editBox({ text: ref('Typed'), placeholder: ref('Hint'), background: 'atlases/ui/card' });
  return plate(name, 'card', { ...box, size, components: [field] }, [
    text('Typed', '', { ...inside, active: false }, { wrap: true }),
    text('Hint', hint, inside, { hue: 'muted', wrap: true }),
  ]);
}
