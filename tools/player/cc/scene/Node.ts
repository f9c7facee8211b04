import { ccclass, type Class, classNamed, construct, property, requirementsOf } from '../core/classes';
import type { Component } from './Component';
import { activate, deactivate, wake } from './lifecycle';
import { CHILDREN_CHANGED, NodeEvent } from './NodeEvent';
import { SpatialNode } from './SpatialNode';

@ccclass('cc.Node')
export class Node extends SpatialNode {
  static readonly EventType = NodeEvent;

  @property private _name: string;
  @property private _active = true;
  @property _parent: Node | null = null;
  @property private _children: Node[] = [];
  /** Replaced, never changed, so that a renderer can tell when to look again. */
  @property _components: readonly Component[] = [];
  _activeInHierarchy = false;
  _deactivating = false;
  /** Counts changes among its children, so that a renderer can keep its list of them. */
  _childChanges = 0;
  /** Counts the times that it has been deactivated. */
  _sleeps = 0;
  /** Whether it has ever been in a NodePool, and so is likely to come and go. */
  _pooled = false;

  constructor(name = 'New Node') {
    super();
    this._name = name;
    Object.seal(this);
  }

  get name(): string {
    return this._name;
  }

  set name(name: string) {
    this._name = name;
  }

  get active(): boolean {
    return this._active;
  }

  set active(active: boolean) {
    if (this._active === Boolean(active)) return;
    this._active = Boolean(active);
    this._followParent();
    this._parent?._childrenChanged();
  }

  get activeInHierarchy(): boolean {
    return this._activeInHierarchy;
  }

  get children(): readonly Node[] {
    return this._children;
  }

  get parent(): Node | null {
    return this._parent;
  }

  set parent(parent: Node | null) {
    if (this._parent === parent) return;
    if (this._parent?._deactivating || parent?._deactivating) {
      throw new Error(`${this.name} cannot change parent while that parent is being deactivated.`);
    }
    this._leaveParent();
    this._parent = parent;
    parent?._children.push(this);
    parent?._childrenChanged();
    this.emit(NodeEvent.PARENT_CHANGED);
    this._followParent();
  }

  addChild(child: Node): void {
    child.parent = this;
  }

  insertChild(child: Node, siblingIndex: number): void {
    child.parent = this;
    child.setSiblingIndex(siblingIndex);
  }

  removeFromParent(): void {
    this.parent = null;
  }

  getSiblingIndex(): number {
    return this._parent?._children.indexOf(this) ?? 0;
  }

  setSiblingIndex(index: number): void {
    if (!this._parent) return;
    const siblings = this._parent._children;
    const target = index < 0 ? siblings.length + index : index;
    siblings.splice(siblings.indexOf(this), 1);
    siblings.splice(target, 0, this);
    this._parent._childrenChanged();
  }

  getChildByName(name: string): Node | null {
    return this._children.find((child) => child.name === name) ?? null;
  }

  getChildByPath(path: string): Node | null {
    const names = path.split('/').filter(Boolean);
    return names.reduce<Node | null>((node, name) => node?.getChildByName(name) ?? null, this);
  }

  addComponent<T extends Component>(type: Class<T>): T {
    for (const required of requirementsOf(type) as Class<Component>[]) {
      if (!this.getComponent(required)) this.addComponent(required);
    }
    const component = construct(type);
    component.node = this;
    this._components = [...this._components, component];
    this._redraw();
    wake([component]);
    return component;
  }

  getComponent<T extends Component>(type: Class<T> | string): T | null {
    const prototype = prototypeOf(type);
    for (const component of this._components) if (inherits(component, prototype)) return component;
    return null;
  }

  getComponents<T extends Component>(type: Class<T> | string): T[] {
    const prototype = prototypeOf(type);
    return this._components.filter((component) => inherits(component, prototype));
  }

  /** Unlike `getComponentsInChildren`, this skips the node itself. */
  getComponentInChildren<T extends Component>(type: Class<T> | string): T | null {
    for (const child of this._children) {
      const found = child.getComponent(type) ?? child.getComponentInChildren(type);
      if (found) return found;
    }
    return null;
  }

  getComponentsInChildren<T extends Component>(type: Class<T> | string): T[] {
    const prototype = prototypeOf(type);
    const found: T[] = [];
    const search = (node: Node): void => {
      for (const component of node._components) if (inherits(component, prototype)) found.push(component);
      node._children.forEach(search);
    };
    search(this);
    return found;
  }

  destroy(): boolean {
    const doomed = super.destroy();
    if (doomed) this.active = false;
    return doomed;
  }

  _childrenChanged(): void {
    this._childChanges += 1;
    this._redraw();
    this.emit(CHILDREN_CHANGED);
  }

  protected _release(): void {
    this._leaveParent();
    this.emit(NodeEvent.NODE_DESTROYED, this);
    for (const child of [...this._children]) child._destroyNow();
    for (const component of this._components) component._destroyNow();
  }

  private _leaveParent(): void {
    this._parent?._children.splice(this.getSiblingIndex(), 1);
    this._parent?._childrenChanged();
  }

  private _followParent(): void {
    const awake = this._active && (this._parent?.activeInHierarchy ?? false);
    if (awake === this._activeInHierarchy) return;
    if (awake) activate(this);
    else deactivate(this);
  }
}

@ccclass('cc.Scene')
export class Scene extends Node {
  destroy(): boolean {
    if (this.activeInHierarchy) deactivate(this);
    return super.destroy();
  }
}

function prototypeOf<T extends Component>(type: Class<T> | string): T | undefined {
  return (typeof type === 'string' ? classNamed(type) : type)?.prototype;
}

/** `instanceof` is slow where it meets many classes. */
function inherits<T extends Component>(component: Component, prototype: T | undefined): component is T {
  return prototype !== undefined && Object.prototype.isPrototypeOf.call(prototype, component);
}
