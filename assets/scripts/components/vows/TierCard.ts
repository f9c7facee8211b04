import { _decorator, Component, Label, Sprite } from 'cc';
import type { Hue } from '../../data/palette';
import { tierRow, type VowTier } from '../../data/vows';
import type { GameState } from '../../rules/core';
import { tiersKept } from '../../rules/systems/vows';
import { GlobalThis } from '../../state/GlobalThis';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { setProse } from '../text/prose';
import { stageWords, words } from '../text/words';
import { restrictionWords, rewardWords } from './vowWords';

const { ccclass, property } = _decorator;

function standingOf(state: GameState, vow: VowTier): [words: string, colour: Hue, card: string] {
  const kept = tiersKept(state, vow.id);
  const { opensAtStage } = tierRow(vow);
  if (vow.tier <= kept) return [words('vow.kept'), 'jade', 'card'];
  if (state.road.highestStage < opensAtStage) {
    return [words('vow.opens', { stage: stageWords(opensAtStage) }), 'muted', 'card_locked'];
  }
  if (vow.tier > kept + 1) return [words('vow.after', { tier: vow.tier - 1 }), 'muted', 'card_locked'];
  return [words(state.vow?.id === vow.id ? 'vow.binding' : 'vow.open'), 'darkRed', 'card_chosen'];
}

/** What one tier asks, forbids and pays. */
@ccclass('TierCard')
export class TierCard extends Component {
  @property(Sprite) private card: Sprite = null!;
  @property(Label) private goalLabel: Label = null!;
  @property(Label) private standingLabel: Label = null!;
  @property(Label) private restrictionLabel: Label = null!;
  @property(Label) private rewardLabel: Label = null!;

  show(vow: VowTier): void {
    const { goal, restriction, reward } = tierRow(vow);
    const [standing, colour, card] = standingOf(GlobalThis.state, vow);
    this.card.spriteFrame = pictures.ui(card);
    this.goalLabel.string = words('vow.goal', { tier: vow.tier, goal: stageWords(goal) });
    this.standingLabel.string = standing;
    this.standingLabel.color = hue(colour);
    setProse(this.restrictionLabel, restrictionWords(restriction));
    setProse(this.rewardLabel, words('vow.pays', { reward: rewardWords(reward) }));
  }
}
