import { _decorator, Node, Sprite, tween, Tween, UIOpacity } from 'cc';
import { rankAtStake } from '../../rules/systems/realms';
import { GlobalThis } from '../../state/GlobalThis';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';

const { ccclass, property } = _decorator;

const FLASH_SECONDS = 0.5;

/** The sky of a breakthrough. Lightning marks each time that the foe casts. */
@ccclass('Storm')
export class Storm extends StateView {
  @property({ type: Node, tooltip: 'Shown while a breakthrough is fought' }) private sky: Node = null!;
  @property(Sprite) private clouds: Sprite = null!;
  @property(Sprite) private lightning: Sprite = null!;
  @property({ type: UIOpacity, tooltip: 'Of the lightning, which fades after each strike' }) private flash: UIOpacity =
    null!;

  protected readonly triggers: Triggers = ['BattleStarted', 'BoutStarted'];

  protected listen(): void {
    GlobalThis.on('BoutStarted', this.strike, this);
    GlobalThis.on('SkillCast', ({ by }) => by.side === 'enemies' && this.strike(), this);
  }

  protected redraw(): void {
    const rank = rankAtStake(GlobalThis.state);
    this.sky.active = rank !== undefined;
    if (!rank) return;
    this.clouds.spriteFrame = pictures.tribulation('clouds');
    this.lightning.spriteFrame = pictures.tribulation('lightning');
  }

  private strike(): void {
    if (!GlobalThis.state.fight.bout || GlobalThis.settings.reducedMotion) return;
    Tween.stopAllByTarget(this.flash);
    this.flash.opacity = 255;
    tween(this.flash).to(FLASH_SECONDS, { opacity: 0 }, { easing: 'quadIn' }).start();
  }
}
