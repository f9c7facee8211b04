import { _decorator, Component, Sprite, UIOpacity } from 'cc';
import type { Hue } from '../../data/palette';
import { STATUSES, type StatusId, type StatusKind } from '../../data/statuses';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';

const { ccclass, property } = _decorator;

const HUES: Record<StatusKind, Hue> = { harm: 'red', help: 'jade', state: 'amber' };

/** The sign of one status. */
@ccclass('StatusIcon')
export class StatusIcon extends Component {
  @property({ type: Sprite, tooltip: "Coloured by the status's kind" }) private plate: Sprite = null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(UIOpacity) private opacity: UIOpacity = null!;

  private status: StatusId | undefined;

  show(status: StatusId): void {
    this.opacity.opacity = 255;
    if (status === this.status) return;
    this.status = status;
    this.plate.color = hue(HUES[STATUSES[status].kind]);
    this.icon.spriteFrame = pictures.ui(`icon_${status}`);
  }

  hide(): void {
    this.opacity.opacity = 0;
  }
}
