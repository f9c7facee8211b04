import { _decorator, Component, Prefab } from 'cc';
import type { StatusId } from '../../data/statuses';
import { spawn } from '../shell/spawn';
import { StatusIcon } from './StatusIcon';

const { ccclass, property } = _decorator;

/** The small signs at a fighter's feet, side by side. Statuses come and go too often for a Layout, or for waking nodes. */
@ccclass('StatusRow')
export class StatusRow extends Component {
  @property({ type: Prefab, tooltip: 'One sign. More are made as they are needed' }) private iconPrefab: Prefab = null!;
  @property({ tooltip: 'From the middle of one sign to that of the next' }) private pitch = 32;

  private readonly icons: StatusIcon[] = [];

  show(statuses: readonly StatusId[]): void {
    const { icons } = this;
    while (icons.length < statuses.length) icons.push(spawn(this.iconPrefab, StatusIcon, this.node));
    icons.forEach((icon, index) => {
      if (index >= statuses.length) return icon.hide();
      icon.show(statuses[index]);
      icon.node.setPosition((index - (statuses.length - 1) / 2) * this.pitch, 0);
    });
  }
}
