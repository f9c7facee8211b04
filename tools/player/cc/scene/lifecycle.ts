import { isValid } from '../core/CCObject';
import { isBuiltIn } from '../core/classes';
import { runtime } from '../core/runtime';
import type { Component } from './Component';
import type { Node } from './Node';

/** Wakes a subtree: every `onLoad`, parents first, and then every `onEnable`. */
export function activate(root: Node): void {
  const components: Component[] = [];
  markActive(root, components);
  wake(components);
}

function markActive(node: Node, components: Component[]): void {
  node._activeInHierarchy = true;
  components.push(...node._components);
  for (const child of node.children) if (child.active) markActive(child, components);
}

export function wake(found: Component[]): void {
  // In each phase the engine runs the game's scripts before its own components.
  const components: Component[] = [];
  const builtIns: Component[] = [];
  for (const component of found) (isBuiltIn(component.constructor) ? builtIns : components).push(component);
  for (const component of builtIns) components.push(component);
  for (const component of components) if (claim(component, 'preload')) component.__preload?.();
  for (const component of components) if (claim(component, 'onLoad')) component.onLoad?.();
  for (const component of components) if (component.enabledInHierarchy) enable(component);
}

/** Whether a once-only hook is due. An earlier hook may have put the node back to sleep. */
function claim(component: Component, hook: 'preload' | 'onLoad'): boolean {
  if (!isValid(component, true) || component._called[hook] || !component.node.activeInHierarchy) return false;
  component._called[hook] = true;
  return true;
}

export function deactivate(node: Node): void {
  node._activeInHierarchy = false;
  node._deactivating = true;
  node._components.forEach(disable);
  for (const child of node.children) if (child.activeInHierarchy) deactivate(child);
  node._sleeps += 1;
  node._deactivating = false;
}

export function enable(component: Component): void {
  if (component._called.onEnable || !isValid(component, true)) return;
  const { timers, unstarted } = runtime();
  component._called.onEnable = true;
  timers.setPaused(component, false);
  unstarted.add(component);
  component.onEnable?.();
}

export function disable(component: Component): void {
  if (!component._called.onEnable) return;
  const { timers, unstarted, updating } = runtime();
  component._called.onEnable = false;
  component.onDisable?.();
  timers.setPaused(component, true);
  unstarted.delete(component);
  updating.delete(component);
}

/** Lets newly enabled components into the frame, calling `start` on those that never had it. */
export function startNewComponents(): void {
  const { unstarted, updating } = runtime();
  for (const component of unstarted) {
    unstarted.delete(component);
    if (component.update || component.lateUpdate) updating.add(component);
    if (component._called.start) continue;
    component._called.start = true;
    component.start?.();
  }
}
