import { _decorator, Node, Prefab, UITransform } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openPopup } from '../popups/openPopup';
import { ScreenFit } from '../shell/ScreenFit';
import { viewOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';

const { ccclass, property } = _decorator;

/** Stands above the game, which makes room for it, for as long as play is not being saved. */
@ccclass('UnsavedBanner')
export class UnsavedBanner extends StateView {
  @property({ type: Node, tooltip: 'Needs a GameButton. The screen moves down by its height' })
  private banner: Node = null!;
  @property(ScreenFit) private screenFit: ScreenFit = null!;
  @property({ type: Prefab, tooltip: 'Opens on a tap on the banner' }) private troublePopup: Prefab = null!;

  protected readonly triggers: Triggers = ['Saved'];

  protected onLoad(): void {
    viewOf(this.banner, GameButton).onPress(() => openPopup(this.troublePopup));
  }

  protected redraw(): void {
    const { isUnsaved } = GlobalThis.archive;
    this.banner.active = isUnsaved;
    this.screenFit.leaveAbove(isUnsaved ? viewOf(this.banner, UITransform).height : 0);
  }
}
