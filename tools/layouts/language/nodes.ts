import type { Fields, Pair } from './values';

export interface ComponentLayout {
  /** 'cc.Sprite' or the like, or a script's class name. */
  readonly type: string;
  readonly fields: Fields;
  /** A component that Creator adds beside this one. */
  readonly companion?: ComponentLayout;
}

export interface Edges {
  top?: number;
  bottom?: number;
  left?: number;
  right?: number;
}

/** Distances from the parent's edges or centre. Two opposite edges stretch the node. */
export interface WidgetOptions extends Edges {
  centreX?: number;
  centreY?: number;
}

export interface NodeOptions {
  size?: Pair;
  at?: Pair;
  anchor?: Pair;
  scale?: number | Pair;
  /** Degrees, anticlockwise. */
  angle?: number;
  active?: boolean;
  /** 0 to 255. */
  opacity?: number;
  widget?: WidgetOptions;
  components?: readonly ComponentLayout[];
}

export interface NodeLayout extends NodeOptions {
  readonly name: string;
  readonly children: readonly NodeLayout[];
  /** The prefab that it is saved as an instance of. */
  readonly part?: FileLayout;
}

/** One scene or prefab. */
export interface FileLayout {
  readonly kind: 'scene' | 'prefab';
  readonly name: string;
  readonly root: NodeLayout;
  /** A prefab that is only ever nested in others. */
  readonly isPart?: boolean;
}

export const FILL: WidgetOptions = { top: 0, bottom: 0, left: 0, right: 0 };

export function node(name: string, options: NodeOptions = {}, children: readonly NodeLayout[] = []): NodeLayout {
  // A SafeArea works by moving its node's Widget, so it cannot do without one.
  const widget = options.widget ?? (componentOf(options, 'cc.SafeArea') && FILL);
  return { ...options, widget, name, children };
}

/** One of the game's components. Properties left out keep the values that the script gives them. */
export function script(className: string, properties: Fields = {}): ComponentLayout {
  return { type: className, fields: properties };
}

/** The same node, with more components after its own. */
export function carrying(layout: NodeLayout, ...components: ComponentLayout[]): NodeLayout {
  return { ...layout, components: [...(layout.components ?? []), ...components] };
}

export function componentOf(options: NodeOptions, type: string): ComponentLayout | undefined {
  return options.components?.find((component) => component.type === type);
}
