import { _decorator, Component } from 'cc';
import { STAGES } from '../../data/tuning';
import { GlobalThis } from '../../state/GlobalThis';
import { amount } from '../text/words';
import { toast } from '../toasts/toast';

const { ccclass } = _decorator;

/** Says how far a quick climb went, unless it was only a few steps. */
@ccclass('ClimbAnnouncer')
export class ClimbAnnouncer extends Component {
  protected onEnable(): void {
    GlobalThis.on('StagesSkipped', this.announce, this);
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  private announce({ stages, gold }: { stages: number; gold: number }): void {
    if (stages >= STAGES.perChapter) toast('reward', 'toast.skipped', { stages, gold: amount(gold) }, 'climb');
  }
}
