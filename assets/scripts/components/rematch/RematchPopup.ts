import { _decorator, Label, Node, Prefab } from 'cc';
import type { RegionId } from '../../data/regions';
import { REMATCH } from '../../data/rematches';
import { ALL_TIERS, allTiersWon, chaptersOf, isBeaten, nextRematch, yieldPercent } from '../../rules/systems/rematch';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openPopupAbout } from '../popups/openPopup';
import { RehearsalPopup } from '../rehearsal/RehearsalPopup';
import { rematchSubject } from '../rehearsal/subjects';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import { RegionRow } from './RegionRow';
import { ShadeCard } from './ShadeCard';

const { ccclass, property } = _decorator;

/** 心魔: every tier of every boss at a glance, and a page for each region's bosses. */
@ccclass('RematchPopup')
export class RematchPopup extends StateView {
  @property(Label) private countLabel: Label = null!;
  @property({ type: Label, tooltip: 'What the tiers won add to yields' }) private yieldLabel: Label = null!;
  @property(Label) private termsLabel: Label = null!;
  @property({ type: Node, tooltip: 'Shown until a region is chosen' }) private overview: Node = null!;
  @property({ type: [RegionRow], tooltip: 'In any order: each names its region' }) private rows: RegionRow[] = [];
  @property({ type: Node, tooltip: "Takes the overview's place" }) private page: Node = null!;
  @property(GameButton) private backButton: GameButton = null!;
  @property(Label) private regionLabel: Label = null!;
  @property({ type: [ShadeCard], tooltip: 'One for each chapter of a region, filled in order' })
  private cards: ShadeCard[] = [];
  @property({ type: Prefab, tooltip: 'Opens on a tap on a boss that has a tier left' })
  private rehearsalPopup: Prefab = null!;

  protected readonly triggers: Triggers = ['RematchFought', 'BattleWon'];
  private region: RegionId | undefined;

  protected onLoad(): void {
    for (const row of this.rows) row.onPress(() => this.turnTo(row.region));
    this.backButton.onPress(() => this.turnTo(undefined));
  }

  protected onEnable(): void {
    this.region = undefined;
    super.onEnable();
  }

  protected redraw(): void {
    const { region } = this;
    const { state } = GlobalThis;
    this.countLabel.string = words('rematch.count', { won: allTiersWon(state), all: ALL_TIERS });
    this.yieldLabel.string = words('rematch.yield', { percent: yieldPercent(state) });
    setProse(this.termsLabel, words('rematch.terms', { tiers: REMATCH.tiersPerPercent }));
    this.overview.active = !region;
    this.page.active = region !== undefined;
    if (region) this.drawPage(region);
    else for (const row of this.rows) row.show();
  }

  private drawPage(region: RegionId): void {
    this.regionLabel.string = words(`region.${region}.name`);
    chaptersOf(region).forEach((chapter, index) => {
      this.cards[index].show(chapter);
      this.cards[index].onPress(() => this.rehearse(chapter));
    });
  }

  private turnTo(region: RegionId | undefined): void {
    this.region = region;
    this.redraw();
  }

  private rehearse(chapter: number): void {
    const { state } = GlobalThis;
    const next = nextRematch(state, chapter);
    if (next) return openPopupAbout(this.rehearsalPopup, RehearsalPopup, (popup) => popup.turnTo(rematchSubject(next)));
    GlobalThis.emit({
      type: 'Refused',
      refusal: { reason: isBeaten(state, chapter) ? 'no_tier_left' : 'boss_unbeaten' },
    });
  }
}
