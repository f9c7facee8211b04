import { _decorator, Label, Sprite, tween, Tween, UIOpacity, Vec3 } from 'cc';
import { RANKS, type Rank } from '../../data/realms';
import { kneeOf } from '../../rules/systems/training';
import { GlobalThis } from '../../state/GlobalThis';
import { rankWords } from '../realms/words';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

const SHOWN_SECONDS = 4;
const FADE_SECONDS = 0.4;
const FULL_SIZE = new Vec3(1, 1, 1);

/** The moment of a new rank: light, a seal, its name and what it gives. One won out of view is shown on return. */
@ccclass('Ascension')
export class Ascension extends StateView {
  @property(UIOpacity) private moment: UIOpacity = null!;
  @property(Sprite) private light: Sprite = null!;
  @property(Sprite) private seal: Sprite = null!;
  @property(Label) private rankLabel: Label = null!;
  @property(Label) private blurbLabel: Label = null!;
  @property(Label) private gainLabel: Label = null!;

  protected readonly triggers: Triggers = ['BrokeThrough'];
  private knownRank = Infinity;

  protected listen(): void {
    GlobalThis.on('BoutStarted', this.dismiss, this);
  }

  protected redraw(): void {
    const { rank } = GlobalThis.state.realm;
    if (rank > this.knownRank) this.celebrate(RANKS[rank]);
    this.knownRank = rank;
    if (!this.moment.node.active) return;
    this.light.spriteFrame = pictures.tribulation('light');
    this.seal.spriteFrame = pictures.tribulation('seal');
  }

  private celebrate(rank: Rank): void {
    this.rankLabel.string = rankWords(rank);
    this.blurbLabel.string = words(`realm.${rank.realm}.blurb`);
    this.gainLabel.string = words('bout.won', { level: kneeOf(GlobalThis.game) });
    this.dismiss();
    this.moment.node.active = true;
    this.moment.opacity = 255;
    tween(this.moment)
      .delay(SHOWN_SECONDS)
      .to(FADE_SECONDS, { opacity: 0 })
      .call(() => this.dismiss())
      .start();
    if (!GlobalThis.settings.reducedMotion) this.flourish();
  }

  private flourish(): void {
    const [light, seal] = [this.light.node, this.seal.node];
    light.setScale(0.2, 0.2, 1);
    seal.setScale(3, 3, 1);
    tween(light).to(0.5, { scale: FULL_SIZE }, { easing: 'cubicOut' }).start();
    tween(light)
      .by(SHOWN_SECONDS + FADE_SECONDS, { angle: -40 })
      .start();
    tween(seal).to(0.22, { scale: FULL_SIZE }, { easing: 'quadIn' }).start();
  }

  private dismiss(): void {
    Tween.stopAllByTarget(this.moment);
    this.moment.node.active = false;
  }
}
