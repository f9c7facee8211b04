import { _decorator, Label, Sprite, type SpriteFrame } from 'cc';
import type { Matchup } from '../../rules/combat';
import { GameButton } from '../controls/GameButton';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import type { Gain } from './gain';
import type { Tryout } from './tryouts';

const { ccclass, property } = _decorator;

interface Entry {
  picture: SpriteFrame | null;
  name: string;
  detail: string;
  isCurrent?: boolean;
}

/** One change to the party on trial, and what it would do to the fight. */
@ccclass('TryoutRow')
export class TryoutRow extends GameButton {
  @property({ type: Sprite, tooltip: 'The ground, which is lit for how things stand' }) private card: Sprite = null!;
  @property(Sprite) private picture: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private detailLabel: Label = null!;
  @property(Label) private gainLabel: Label = null!;
  @property({ type: Label, tooltip: 'What the gain is a gain in' }) private measureLabel: Label = null!;

  /** With no gain, it waits for one. */
  show(tryout: Tryout, matchup: Matchup, gain: Gain | undefined): void {
    const { isCurrent } = tryout;
    this.list({ picture: tryout.picture(), name: tryout.name, detail: tryout.describe(matchup), isCurrent });
    this.gainLabel.string = isCurrent ? '' : (gain?.figure ?? '…');
    this.gainLabel.color = hue(gain?.hue ?? 'muted');
    this.measureLabel.string = isCurrent ? words('tryout.current') : (gain?.measure ?? '');
  }

  /** For a choice that is not weighed by any fight. */
  list({ picture, name, detail, isCurrent }: Entry): void {
    this.card.spriteFrame = pictures.ui(isCurrent ? 'card_chosen' : 'card');
    this.picture.spriteFrame = picture;
    this.nameLabel.string = name;
    setProse(this.detailLabel, detail);
    this.gainLabel.string = this.measureLabel.string = '';
  }
}
