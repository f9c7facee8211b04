import { _decorator, Component, Label, Sprite } from 'cc';
import type { HeroId } from '../../data/heroes';
import type { Command } from '../../rules';
import type { Fixture } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { OddsShift } from '../odds/OddsShift';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

export interface Offer {
  command: Command;
  /** It is how things stand already. */
  isChosen?: boolean;
  fixture?: Fixture;
  /** Once it is carried out. */
  done?: () => void;
}

/** A card that sends a command, and says beforehand what that would do to the odds. */
@ccclass('Choice')
export class Choice extends Component {
  @property(GameButton) private button: GameButton = null!;
  @property({ type: Sprite, tooltip: 'The ground, which is lit on the one that is chosen' })
  private card: Sprite = null!;
  @property({ type: Sprite, tooltip: 'Leave it empty on a card that offers no hero' })
  private portrait: Sprite | null = null;
  @property(Label) private caption: Label = null!;
  @property(OddsShift) private odds: OddsShift = null!;
  @property({ type: Label, tooltip: 'In place of the odds, on the one that is chosen' }) private chosen: Label = null!;

  show(caption: string, { command, isChosen = false, fixture, done }: Offer): void {
    this.card.spriteFrame = pictures.ui(isChosen ? 'card_chosen' : 'card');
    this.caption.string = caption;
    this.chosen.node.active = isChosen;
    this.odds.show(isChosen ? undefined : command, fixture);
    this.button.onPress(() => GlobalThis.dispatch(command) ?? done?.());
  }

  showHero(heroId: HeroId, offer: Offer): void {
    if (this.portrait) this.portrait.spriteFrame = pictures.heroPortrait(heroId);
    this.show(words(`hero.${heroId}.name`), offer);
  }
}
