import { _decorator, Label, Sprite } from 'cc';
import type { Matchup } from '../../rules/combat';
import { GameButton } from '../controls/GameButton';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import type { Gain } from './gain';
import type { Tryout } from './tryouts';

const { ccclass, property } = _decorator;

/** One change to the party on trial, and what it would do to the fight. */
@ccclass('TryoutRow')
export class TryoutRow extends GameButton {
  @property(Sprite) private card: Sprite = null!;
  @property(Sprite) private picture: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private detailLabel: Label = null!;
  @property(Label) private gainLabel: Label = null!;
  @property(Label) private measureLabel: Label = null!;

  /** With no gain, it waits for one. */
  show(tryout: Tryout, matchup: Matchup, gain: Gain | undefined): void {
    const { isCurrent } = tryout;
    this.card.spriteFrame = pictures.ui(isCurrent ? 'card_chosen' : 'card');
    this.picture.spriteFrame = tryout.picture();
    this.nameLabel.string = tryout.name;
    setProse(this.detailLabel, tryout.describe(matchup));
    this.gainLabel.string = isCurrent ? '' : (gain?.figure ?? '…');
    this.gainLabel.color = hue(gain?.hue ?? 'muted');
    this.measureLabel.string = isCurrent ? words('tryout.current') : (gain?.measure ?? '');
  }
}
