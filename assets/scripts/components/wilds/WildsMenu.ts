import { _decorator, Prefab } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openPopup } from '../popups/openPopup';
import { travelTo } from '../shell/scenes';
import { StateView, type Triggers } from '../shell/StateView';
import { HotbarSlot } from './HotbarSlot';

const { ccclass, property } = _decorator;

/** The hotbar, and the ways out of a land: to the base and the road. */
@ccclass('WildsMenu')
export class WildsMenu extends StateView {
  @property({ type: [HotbarSlot], tooltip: 'The hotbar, from the left' }) private slots: HotbarSlot[] = [];
  @property({ type: Prefab, tooltip: 'What an empty slot opens' }) private backpack: Prefab = null!;
  @property(GameButton) private baseButton: GameButton = null!;
  @property(GameButton) private roadButton: GameButton = null!;

  protected readonly triggers: Triggers = ['HotbarChanged', 'ItemsChanged'];

  protected onLoad(): void {
    this.baseButton.onPress(() => travelTo('Base'));
    this.roadButton.onPress(() => travelTo('Main'));
  }

  protected redraw(): void {
    GlobalThis.state.wilds.hotbar.forEach((item, index) => {
      this.slots[index].show(item);
      this.slots[index].onPress(() =>
        item ? GlobalThis.dispatch({ type: 'UseKit', item }) : openPopup(this.backpack),
      );
    });
  }
}
