import { _decorator, Label, Sprite } from 'cc';
import type { Hue } from '../../data/palette';
import { tierRow, VOW_IDS, VOW_TIERS, type VowId } from '../../data/vows';
import type { GameState } from '../../rules/core';
import { chosenVow, nextTier, tiersKept, vowRefusal } from '../../rules/systems/vows';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { hue } from '../shell/colours';
import { dropdown } from '../shell/dropdown';
import { pictures } from '../shell/pictures';
import { stageWords, words } from '../text/words';
import { vowPicture } from './vowWords';

const { ccclass, property } = _decorator;

function standingOf(state: GameState, id: VowId): [string, Hue] {
  const next = nextTier(state, id);
  if (!next) return [words('vow.all_kept'), 'jade'];
  if (state.vow?.id === id) return [words('vow.binding'), 'darkRed'];
  if (chosenVow(state)?.id === id) return [words('vow.chosen'), 'darkRed'];
  if (!vowRefusal(state, id)) return [words('vow.tier_open', { tier: next.tier }), 'jade'];
  return [words('vow.opens', { stage: stageWords(tierRow(next).opensAtStage) }), 'muted'];
}

/** One vow among the twelve: its tiers kept, and how the next one stands. */
@ccclass('VowCard')
export class VowCard extends GameButton {
  @property({ type: dropdown(VOW_IDS), tooltip: 'What it shows, and whose tiers a tap opens' }) vow: VowId = VOW_IDS[0];
  @property(Sprite) private card: Sprite = null!;
  @property(Sprite) private picture: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private standingLabel: Label = null!;
  @property({ type: [Sprite], tooltip: 'One for each tier, lit in order' }) private pips: Sprite[] = [];

  show(): void {
    const id = this.vow;
    const { state } = GlobalThis;
    const kept = tiersKept(state, id);
    const isUnseen = kept === 0 && vowRefusal(state, id) !== undefined;
    const isTaken = state.vow?.id === id || chosenVow(state)?.id === id;
    const [standing, colour] = standingOf(state, id);
    this.card.spriteFrame = pictures.ui(isUnseen ? 'card_locked' : isTaken ? 'card_chosen' : 'card');
    this.picture.spriteFrame = vowPicture(id);
    this.picture.grayscale = isUnseen;
    this.nameLabel.string = words(`vow.${id}.name`);
    this.standingLabel.string = standing;
    this.standingLabel.color = hue(colour);
    this.pips.forEach((pip, index) => (pip.color = hue(index >= kept ? 'cream' : kept === VOW_TIERS ? 'red' : 'jade')));
  }
}
