import { _decorator, Component, Label, Node, Sprite } from 'cc';
import { RELICS, type RelicId } from '../../data/relics';
import { isNewRelic } from '../../rules/systems/relics';
import { GlobalThis } from '../../state/GlobalThis';
import { pictures } from '../shell/pictures';
import { figureWords } from '../text/effects';
import { setProse } from '../text/prose';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

/** A relic's picture, name and line, wherever it is shown. */
@ccclass('RelicFace')
export class RelicFace extends Component {
  @property(Sprite) private picture: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property({ type: Label, tooltip: 'What it does' }) private lineLabel: Label = null!;
  @property(Node) private newMark: Node = null!;

  show(id: RelicId): void {
    this.picture.spriteFrame = pictures.later('atlases/relics', id);
    this.nameLabel.string = words(`relic.${id}.name`);
    setProse(this.lineLabel, words(`relic.${id}.line`, figureWords(RELICS[id].figures)));
    this.newMark.active = isNewRelic(GlobalThis.state, id);
  }
}
