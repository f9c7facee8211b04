import { _decorator, Component, Label, Node, Prefab, Sprite } from 'cc';
import type { HeroId } from '../../data/heroes';
import { GameButton } from '../controls/GameButton';
import { openPopupAbout } from '../popups/openPopup';
import { pictures } from '../shell/pictures';
import { arrivalWords } from './arrival';
import { HeroBadge } from './HeroBadge';
import { HeroPopup } from './HeroPopup';

const { ccclass, property } = _decorator;

/** What every hero in a list shows: the badge, and either the details or when the hero will join. */
@ccclass('HeroCard')
export class HeroCard extends Component {
  @property({ type: Sprite, tooltip: 'The ground, which is grey until the hero joins' }) private card: Sprite = null!;
  @property({ type: Prefab, tooltip: 'The HeroPopup, which a tap on the card opens' }) private popup: Prefab = null!;
  @property(HeroBadge) private badge: HeroBadge = null!;
  @property({ type: GameButton, tooltip: "Opens the hero's popup" }) private openButton: GameButton = null!;
  @property({ type: Node, tooltip: 'Shown once the hero has joined' }) private details: Node = null!;
  @property({ type: Label, tooltip: 'Says when he will join, until he has' }) private joinsLabel: Label = null!;

  protected showCard(heroId: HeroId, joined: boolean): void {
    this.card.spriteFrame = pictures.ui(joined ? 'card' : 'card_locked');
    this.badge.show(heroId, joined);
    this.openButton.onPress(() => openPopupAbout(this.popup, HeroPopup, (popup) => (popup.heroId = heroId)));
    this.details.active = joined;
    this.joinsLabel.node.active = !joined;
    if (!joined) this.joinsLabel.string = arrivalWords(heroId);
  }
}
