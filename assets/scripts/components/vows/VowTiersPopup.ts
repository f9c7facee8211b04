import { _decorator, Label, Sprite } from 'cc';
import { tierRow, VOW_IDS, type VowId, type VowTier } from '../../data/vows';
import { chosenVow, nextTier, ReachSearch, vowRefusal } from '../../rules/systems/vows';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { Backstage } from '../odds/Backstage';
import { hue } from '../shell/colours';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse, showProse } from '../text/prose';
import { stageWords, words } from '../text/words';
import { toast } from '../toasts/toast';
import { TierCard } from './TierCard';
import { partyChangeWords, vowPicture, vowTitle } from './vowWords';

const { ccclass, property } = _decorator;

function reachWords(reached: number, goal: number): string {
  if (reached === goal) return words('vow.reach.goal');
  return reached === 0
    ? words('vow.reach.none')
    : words('vow.reach', { stage: stageWords(reached), count: goal - reached });
}

/** One vow's three tiers, how today's party would fare under the next, and the choice of it. */
@ccclass('VowTiersPopup')
export class VowTiersPopup extends StateView {
  @property(Sprite) private picture: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private lineLabel: Label = null!;
  @property({ type: [TierCard], tooltip: 'One for each tier, filled in order' }) private tiers: TierCard[] = [];
  @property({ type: Label, tooltip: 'What the next tier would do to the party' }) private partyLabel: Label = null!;
  @property({ type: Label, tooltip: "How far today's party would get under it" }) private reachLabel: Label = null!;
  @property(TextButton) private chooseButton: TextButton = null!;

  /** Set it before opening the popup. */
  vowId: VowId = VOW_IDS[0];

  protected readonly triggers: Triggers = ['VowsChanged'];

  protected onLoad(): void {
    this.chooseButton.onPress(() => this.choose());
  }

  protected listen(): void {
    GlobalThis.on('BattleWon', ({ firstClear }) => firstClear && this.redraw(), this);
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const id = this.vowId;
    const next = nextTier(state, id);
    this.picture.spriteFrame = vowPicture(id);
    this.nameLabel.string = words(`vow.${id}.name`);
    setProse(this.lineLabel, words(`vow.${id}.line`));
    this.tiers.forEach((card, index) => card.show({ id, tier: index + 1 }));
    showProse(this.partyLabel, next !== undefined && partyChangeWords(state, next));
    showProse(this.reachLabel, next !== undefined && words('vow.reach.working'));
    this.drawButton(next);
    if (next) this.rehearse(next);
    else Backstage.cancel(this);
  }

  private drawButton(next: VowTier | undefined): void {
    const { state } = GlobalThis;
    const button = this.chooseButton;
    if (!next) return button.show(words('vow.all_kept'), 'disabled');
    const stage = stageWords(tierRow(next).opensAtStage);
    if (vowRefusal(state, next.id)) button.show(words('vow.opens', { stage }), 'disabled');
    else if (chosenVow(state)?.id === next.id) button.show(words('vow.unchoose'));
    else button.show(words('vow.choose', { tier: next.tier }), 'red');
  }

  private rehearse(vow: VowTier): void {
    const search = new ReachSearch(GlobalThis.game, vow);
    const { goal } = tierRow(vow);
    this.reachLabel.color = hue('muted');
    Backstage.book(this, search, () => {
      if (!search.isDone) return;
      setProse(this.reachLabel, reachWords(search.reached, goal));
      this.reachLabel.color = hue(search.reached === goal ? 'jade' : 'darkRed');
    });
  }

  private choose(): void {
    const isChosen = chosenVow(GlobalThis.state)?.id === this.vowId;
    if (GlobalThis.dispatch({ type: 'ChooseVow', vow: isChosen ? null : this.vowId })) return;
    const chosen = chosenVow(GlobalThis.state);
    if (chosen) toast('success', 'toast.vow_chosen', { vow: vowTitle(chosen) });
    this.node.active = false;
  }
}
