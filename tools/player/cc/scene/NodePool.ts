import type { Class } from '../core/classes';
import type { Component } from './Component';
import type { Node } from './Node';

interface PoolHandler extends Component {
  unuse?(): void;
  reuse?(args: unknown): void;
}

export class NodePool {
  private readonly nodes: Node[] = [];

  constructor(readonly poolHandlerComp?: Class<PoolHandler> | string) {}

  size(): number {
    return this.nodes.length;
  }

  put(node: Node): void {
    if (this.nodes.includes(node)) return;
    node.removeFromParent();
    node._pooled = true;
    this.handlerOf(node)?.unuse?.();
    this.nodes.push(node);
  }

  /** `reuse` is given all the arguments as one list, not one by one. */
  get(...args: unknown[]): Node | null {
    const node = this.nodes.pop() ?? null;
    if (node) this.handlerOf(node)?.reuse?.(args);
    return node;
  }

  clear(): void {
    for (const node of this.nodes.splice(0)) node.destroy();
  }

  private handlerOf(node: Node): PoolHandler | null {
    return this.poolHandlerComp ? node.getComponent(this.poolHandlerComp) : null;
  }
}
