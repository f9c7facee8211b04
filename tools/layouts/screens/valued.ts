import { carrying, script, type NodeLayout } from '../language';

/** A `textButton` that stands for a number. Refer to it as `ref(name, 'ButtonValue')`. */
export function valued(value: number, button: NodeLayout): NodeLayout {
  return carrying(button, script('ButtonValue', { value }));
}
