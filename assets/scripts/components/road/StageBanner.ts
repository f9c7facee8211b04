import { _decorator, Label, Prefab, UIOpacity, UITransform } from 'cc';
import type { BossRuleId } from '../../data/bossRules';
import { timeLeftMs } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { Callout } from '../effects/Callout';
import { openPopupAbout } from '../popups/openPopup';
import { FoePopup } from '../rehearsal/FoePopup';
import { subjectOnField } from '../rehearsal/subjects';
import { viewOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { widthEm } from '../text/widths';
import { FoeBar } from './FoeBar';
import { ruleNames } from './foes';
import { canRetry, roadStaging } from './staging';

const { ccclass, property } = _decorator;

/** Any longer, and the plaque would reach over the party. */
const MOST_EMS = 10.5;

/** As many of the rules as fit, and a count of the rest. */
function briefly(rules: readonly BossRuleId[], named = rules.length): string {
  const rest = named < rules.length ? ` +${String(rules.length - named)}` : '';
  const line = ruleNames(rules.slice(0, named)) + rest;
  return named > 1 && widthEm(line) > MOST_EMS ? briefly(rules, named - 1) : line;
}

/** The head of the road's battle: the foe's bar, and under it a boss's rules. */
@ccclass('StageBanner')
export class StageBanner extends StateView {
  @property(FoeBar) private foeBar: FoeBar = null!;
  @property(GameButton) private rulesButton: GameButton = null!;
  @property(Label) private rulesLabel: Label = null!;
  @property({ type: UIOpacity, tooltip: 'What the rules are written on' }) private plaque: UIOpacity = null!;
  @property({ type: Callout, tooltip: 'On a short screen it has the same spot, and the plaque gives way' })
  private callout: Callout = null!;
  @property({ type: Prefab, tooltip: "Opened by a tap on a boss's rules" }) private foePopup: Prefab = null!;

  protected readonly triggers: Triggers = ['BattleStarted', 'BoutStarted', 'BattleWon', 'BattleLost', 'RoadChanged'];

  protected onLoad(): void {
    this.rulesButton.onPress(() =>
      openPopupAbout(this.foePopup, FoePopup, (popup) => (popup.subject = subjectOnField(GlobalThis.state))),
    );
  }

  protected listen(): void {
    GlobalThis.on('EnemyHpChanged', ({ hp, maxHp }) => this.foeBar.showHp(hp, maxHp), this);
    GlobalThis.on('Ticked', this.drawTimer, this);
  }

  protected redraw(): void {
    const staging = roadStaging(GlobalThis.game);
    const { bossRules } = staging.encounter;
    this.foeBar.show(staging);
    // The Retry button stands in the same corner.
    this.rulesButton.node.active = bossRules.length > 0 && !canRetry(GlobalThis.state);
    this.rulesLabel.string = briefly(bossRules);
    this.drawTimer();
  }

  protected update(): void {
    if (!this.rulesButton.node.active) return;
    this.plaque.opacity = this.callout.covers(viewOf(this.plaque.node, UITransform)) ? 0 : 255;
  }

  private drawTimer(): void {
    this.foeBar.showTime(timeLeftMs(GlobalThis.game));
  }
}
