export {
  animation,
  audioSource,
  blockInput,
  button,
  editBox,
  layout,
  progressBar,
  safeArea,
  scrollView,
} from './controls';
export { DESIGN_SIZE, part, prefab, scene } from './files';
export { carrying, componentOf, FILL, node, script } from './nodes';
export type { ComponentLayout, FileLayout, NodeLayout, NodeOptions } from './nodes';
export { label, mask, richText, sprite } from './renderers';
export type { LabelOptions } from './renderers';
export { asset, colour, ref } from './values';
export type { Pair, Ref, Value } from './values';
