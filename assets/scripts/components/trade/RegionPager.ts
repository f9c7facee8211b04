import { _decorator, Component, Label } from 'cc';
import { REGION_IDS, type RegionId } from '../../data/regions';
import { reachedRegions } from '../../rules/systems/trade';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { nextOf } from '../controls/nextOf';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

/** Turns through the regions that have been reached, round and round. */
@ccclass('RegionPager')
export class RegionPager extends Component {
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private pageLabel: Label = null!;
  @property(GameButton) private backButton: GameButton = null!;
  @property({ type: GameButton, tooltip: 'Turns to the next region' }) private onButton: GameButton = null!;

  region: RegionId = REGION_IDS[0];

  onTurn(action: () => void): void {
    const turn = (step: number): void => {
      this.region = nextOf(reachedRegions(GlobalThis.state), this.region, step);
      action();
    };
    this.backButton.onPress(() => turn(-1));
    this.onButton.onPress(() => turn(1));
  }

  turnToLatest(): void {
    this.region = reachedRegions(GlobalThis.state).pop() ?? REGION_IDS[0];
  }

  show(): void {
    const regions = reachedRegions(GlobalThis.state);
    this.nameLabel.string = words(`region.${this.region}.name`);
    this.pageLabel.string = words('trade.page', { page: regions.indexOf(this.region) + 1, pages: regions.length });
    for (const button of [this.backButton, this.onButton]) button.node.active = regions.length > 1;
  }
}
