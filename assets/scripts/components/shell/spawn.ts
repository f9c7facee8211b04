import { instantiate, type Component, type Node, type Prefab } from 'cc';

export type ViewClass<View extends Component> = new () => View;

export function viewOf<View extends Component>(node: Node, type: ViewClass<View>): View {
  const view = node.getComponent(type);
  if (!view) throw new Error(`${node.name} lacks the component that it is used for`);
  return view;
}

/** `prepare` runs before the node enters the scene, and so before its `onLoad` and its first drawing. */
export function spawn<View extends Component>(
  prefab: Prefab,
  type: ViewClass<View>,
  parent: Node,
  prepare?: (view: View) => void,
): View {
  const view = viewOf(instantiate(prefab), type);
  prepare?.(view);
  parent.addChild(view.node);
  return view;
}
