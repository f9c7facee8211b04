import { _decorator, Label, Prefab, Sprite } from 'cc';
import { FEATURES } from '../../data/features';
import { isOpen, type GameState } from '../../rules/core';
import { chosenVow, openVows } from '../../rules/systems/vows';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { openFeaturePopup } from '../popups/openPopup';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { stageWords, words } from '../text/words';
import { nextLifeWords, partyChangeWords, vowPicture, vowTitle } from './vowWords';

const { ccclass, property } = _decorator;

function noteWords(state: GameState): string {
  if (!isOpen(state, 'vows')) return words('vow.opens', { stage: stageWords(FEATURES.vows.opensAtStage) });
  const chosen = chosenVow(state);
  const note = chosen ? partyChangeWords(state, chosen) : words('vow.on_offer', { count: openVows(state).length });
  return state.vow ? `${note}\n${words('vow.lapses', { vow: vowTitle(state.vow) })}` : note;
}

/** Beside the rebirth: the vow that it would bind, what that does to the party, and the way to choose another. */
@ccclass('VowRow')
export class VowRow extends StateView {
  @property(GameButton) private button: GameButton = null!;
  @property(Sprite) private picture: Sprite = null!;
  @property({ type: Label, tooltip: 'Names the vow of the next life' }) private nextLabel: Label = null!;
  @property(Label) private noteLabel: Label = null!;
  @property({ type: Prefab, tooltip: 'Opens on a tap, once vows have opened' }) private vowPopup: Prefab = null!;

  protected readonly triggers: Triggers = ['VowsChanged', 'PartyChanged'];

  protected onLoad(): void {
    this.button.onPress(() => openFeaturePopup('vows', this.vowPopup));
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const chosen = chosenVow(state);
    this.picture.spriteFrame = chosen ? vowPicture(chosen.id) : pictures.ui('emblem_vows');
    this.nextLabel.string = nextLifeWords(state);
    setProse(this.noteLabel, noteWords(state));
  }
}
