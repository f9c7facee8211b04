import { _decorator, Label, Sprite } from 'cc';
import { REGION_IDS, type RegionId } from '../../data/regions';
import { REMATCH } from '../../data/rematches';
import { chaptersOf, isBeaten, tiersWon } from '../../rules/systems/rematch';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { dropdown } from '../shell/dropdown';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';
import { TierPips } from './TierPips';

const { ccclass, property } = _decorator;

/** Every tier of a region's bosses, in one row. */
@ccclass('RegionRow')
export class RegionRow extends GameButton {
  @property({ type: dropdown(REGION_IDS), tooltip: 'Whose bosses it shows, and the page that a tap opens' })
  region: RegionId = REGION_IDS[0];
  @property(Sprite) private card: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private countLabel: Label = null!;
  @property({ type: [TierPips], tooltip: 'One for each chapter of the region, filled in order' })
  private bosses: TierPips[] = [];

  show(): void {
    const { region } = this;
    const { state } = GlobalThis;
    const chapters = chaptersOf(region);
    const won = chapters.reduce((sum, chapter) => sum + tiersWon(state, chapter), 0);
    const isReached = isBeaten(state, chapters[0]);
    this.card.spriteFrame = pictures.ui(isReached ? 'card' : 'card_locked');
    this.nameLabel.string = words(`region.${region}.name`);
    this.countLabel.string = isReached
      ? words('rematch.count', { won, all: chapters.length * REMATCH.tiers })
      : words('rematch.unreached');
    chapters.forEach((chapter, index) => this.bosses[index].show(chapter));
  }
}
