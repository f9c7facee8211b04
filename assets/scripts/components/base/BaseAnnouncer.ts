import { _decorator, Component } from 'cc';
import { BANDS } from '../../data/base/bands';
import type { Stack } from '../../data/items';
import { isBeaten } from '../../rules/systems/base';
import { GlobalThis } from '../../state/GlobalThis';
import { requests } from '../shell/requests';
import { stackWords } from '../text/stacks';
import { words } from '../text/words';
import { toast } from '../toasts/toast';

const { ccclass } = _decorator;

/** Toasts all that a command at the base brings, and raids. */
@ccclass('BaseAnnouncer')
export class BaseAnnouncer extends Component {
  protected onEnable(): void {
    GlobalThis.on('ProduceCollected', this.announceProduce, this);
    GlobalThis.on('RaidStarted', this.announceRaid, this);
    GlobalThis.on('RaidEnded', this.announceRaid, this);
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  private announceProduce({ stacks }: { stacks: Stack[] }): void {
    requests.emit({ type: 'PlaySound', sound: 'coins' });
    toast('reward', 'base.toast.got', { items: stackWords(stacks) });
  }

  private announceRaid(): void {
    const { raid } = GlobalThis.state.base;
    if (!raid) return;
    const band = words(`band.${raid.band}.name`);
    if (!raid.isOver) {
      requests.emit({ type: 'PlaySound', sound: 'boss' });
      toast('warning', 'base.toast.raid', { band });
    } else if (isBeaten(raid)) {
      requests.emit({ type: 'PlaySound', sound: 'win' });
      toast('reward', 'base.toast.beaten', { band, prize: stackWords(BANDS[raid.band].prize) });
    } else {
      requests.emit({ type: 'PlaySound', sound: 'lose' });
      toast('warning', 'base.toast.lost', { band });
    }
  }
}
