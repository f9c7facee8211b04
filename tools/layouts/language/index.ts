export { audioSource, blockInput, button, editBox, layout, progressBar, safeArea, scrollView } from './controls';
export { DESIGN_SIZE, prefab, scene } from './files';
export type { FileLayout } from './files';
export { componentOf, FILL, node, script } from './nodes';
export type { ComponentLayout, NodeLayout, NodeOptions } from './nodes';
export { label, mask, richText, sprite } from './renderers';
export type { LabelOptions } from './renderers';
export { asset, ref } from './values';
export type { Pair, Ref, Value } from './values';
