import { _decorator, Label, Node, Sprite, tween, Tween, Vec3 } from 'cc';
import type { GameEvent } from '../../rules';
import { beastOf } from '../../rules/systems/wilds';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { requests } from '../shell/requests';
import { StateView } from '../shell/StateView';
import { setProse, showProse } from '../text/prose';
import { stackWords } from '../text/stacks';
import { words } from '../text/words';
import { beastFigure } from './beastPictures';
import { roadSkillLine, traitLine } from './traitWords';

const { ccclass, property } = _decorator;

/** What a nest has raised. */
@ccclass('YoungPopup')
export class YoungPopup extends StateView {
  @property({ type: Node, tooltip: 'Holds the figure, and springs up' }) private cradle: Node = null!;
  @property({ type: Sprite, tooltip: 'The young one' }) private figure: Sprite = null!;
  @property({ type: Label, tooltip: 'Its species' }) private nameLabel: Label = null!;
  @property({ type: Label, tooltip: 'Its traits' }) private traitsLabel: Label = null!;
  @property({ type: Label, tooltip: 'Its skill on the road' }) private skillLabel: Label = null!;
  @property({ type: Label, tooltip: 'What the codex paid, for a new species' }) private prizeLabel: Label = null!;
  @property({ type: TextButton, tooltip: 'Closes the popup' }) private doneButton: TextButton = null!;

  /** Set it before opening the popup. */
  declare young: Extract<GameEvent, { type: 'YoungTaken' }>;

  protected onLoad(): void {
    this.doneButton.onPress(() => (this.node.active = false));
  }

  protected onEnable(): void {
    super.onEnable();
    requests.emit({ type: 'PlaySound', sound: 'win' });
    if (GlobalThis.settings.reducedMotion) return;
    this.cradle.setScale(0.2, 0.2, 1);
    tween(this.cradle)
      .to(0.4, { scale: new Vec3(1, 1, 1) }, { easing: 'backOut' })
      .start();
  }

  protected onDisable(): void {
    super.onDisable();
    Tween.stopAllByTarget(this.cradle);
    this.cradle.setScale(1, 1, 1);
  }

  protected redraw(): void {
    const { uid, prize } = this.young;
    const beast = beastOf(GlobalThis.state, uid);
    if (!beast) return;
    this.figure.spriteFrame = beastFigure(beast.species);
    this.nameLabel.string = words(`beast.${beast.species}.name`);
    setProse(this.traitsLabel, beast.traits.map(traitLine).join('\n'));
    setProse(this.skillLabel, roadSkillLine(beast.species));
    showProse(this.prizeLabel, prize.length > 0 && words('breeding.new_species', { items: stackWords(prize) }));
    this.doneButton.show(words('breeding.to_box'), 'red');
  }
}
