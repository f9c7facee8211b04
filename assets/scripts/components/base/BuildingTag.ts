import { _decorator, Component, Label, Node, UIOpacity, UITransform } from 'cc';
import { trayOf, type Building } from '../../rules/systems/base';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { amount, words } from '../text/words';
import { giveWay } from '../world/giveWay';
import type { MapView } from '../world/MapView';
import { buildingName } from './baseWords';
import { StockChip } from './StockChip';

const { ccclass, property } = _decorator;

/** The brush stroke frays at both ends. */
const PLAQUE_STRETCH = 1.36;

/** A building's name plaque, and the bubble that collects its tray. */
@ccclass('BuildingTag')
export class BuildingTag extends Component {
  @property(UITransform) private plaque: UITransform = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(UITransform) private nameBox: UITransform = null!;
  @property({ type: Node, tooltip: 'Shown while the tray holds something' }) private bubble: Node = null!;
  @property({ type: UIOpacity, tooltip: 'The bubble, which fades over a face' }) private plate: UIOpacity = null!;
  @property(StockChip) private tray: StockChip = null!;
  @property(GameButton) private collectButton: GameButton = null!;

  get plaqueWidth(): number {
    return this.nameBox.width * PLAQUE_STRETCH;
  }

  show(building: Building): void {
    const stack = trayOf(building);
    const name = buildingName(building.kind);
    const { level } = building;
    // Short plaques leave room for their neighbours'.
    this.nameLabel.string = level > 1 ? words('base.plaque', { building: name, level }) : name;
    this.bubble.active = stack !== undefined;
    if (stack) this.tray.show(stack.item, `+${amount(stack.count)}`);
    this.collectButton.onPress(() => GlobalThis.dispatch({ type: 'CollectTray', building: building.uid }));
  }

  arrange(map: MapView, isNamed: boolean, bubbleY: number): void {
    this.plaque.width = this.plaqueWidth;
    this.plaque.node.active = isNamed && !map.isHiddenBy(this.plaque);
    this.bubble.setPosition(0, bubbleY);
    if (this.bubble.active) giveWay(this.plate, map);
  }
}
