// Whatever sizes itself in a Layout gets a component that has it in place on the first frame in which it is drawn.
import { script, type ComponentLayout, type FileLayout, type NodeLayout } from '../language';
import { RESIZE_MODES } from '../language/controls';
import { componentOf } from '../language/nodes';
import { OVERFLOWS } from '../language/renderers';

function settlersOf(each: NodeLayout): ComponentLayout[] {
  const overflow = componentOf(each, 'cc.Label')?.fields._overflow;
  if (overflow === OVERFLOWS.none || overflow === OVERFLOWS.grow) return [script('MeasuredLabel')];
  return componentOf(each, 'cc.Layout')?.fields._resizeMode === RESIZE_MODES.container ? [script('NestedLayout')] : [];
}

const parts = new Map<FileLayout, FileLayout>();

function settledPart(part: FileLayout): FileLayout {
  const done = parts.get(part) ?? { ...part, root: settled(part.root, false) };
  parts.set(part, done);
  return done;
}

function settled(each: NodeLayout, isInLayout: boolean): NodeLayout {
  const isLayout = componentOf(each, 'cc.Layout') !== undefined;
  return {
    ...each,
    part: each.part && settledPart(each.part),
    components: [...(each.components ?? []), ...(isInLayout ? settlersOf(each) : [])],
    children: each.children.map((child) => settled(child, isLayout)),
  };
}

/** A prefab may be a list's row. */
export function withSettling(file: FileLayout): FileLayout {
  return { ...file, root: settled(file.root, file.kind === 'prefab') };
}
