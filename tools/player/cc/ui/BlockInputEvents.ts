import { ccclass } from '../core/classes';
import { Component } from '../scene/Component';
import type { TravellingEvent } from '../scene/EventTouch';
import { NodeEvent } from '../scene/NodeEvent';

const BLOCKED = [NodeEvent.TOUCH_START, NodeEvent.TOUCH_MOVE, NodeEvent.TOUCH_END, NodeEvent.MOUSE_WHEEL];

@ccclass('cc.BlockInputEvents')
export class BlockInputEvents extends Component {
  onEnable(): void {
    for (const type of BLOCKED) this.node.on(type, this.block, this);
  }

  onDisable(): void {
    this.node.targetOff(this);
  }

  private block(event: TravellingEvent): void {
    event.propagationStopped = true;
  }
}
