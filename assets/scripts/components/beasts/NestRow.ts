import { _decorator, Component, Label, Sprite } from 'cc';
import { isReady, youngRefusal, type Nest } from '../../rules/systems/breeding';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { countdown, words } from '../text/words';
import { beastPortrait } from './beastPictures';
import { traitNames } from './traitWords';

const { ccclass, property } = _decorator;

/** A nest that is in use: the parents, and how long the young one has to go. */
@ccclass('NestRow')
export class NestRow extends Component {
  @property({ type: Sprite, tooltip: 'One parent' }) private firstFace: Sprite = null!;
  @property({ type: Sprite, tooltip: 'The other' }) private secondFace: Sprite = null!;
  @property({ type: Label, tooltip: "Each parent's traits, on a line" }) private traitsLabel: Label = null!;
  @property({ type: Label, tooltip: 'The time left' }) private timeLabel: Label = null!;
  @property({ type: TextButton, tooltip: 'Takes the young one' }) private button: TextButton = null!;

  show(nest: Nest): void {
    const { state } = GlobalThis;
    const [first, second] = nest.parents;
    const refusal = youngRefusal(state, nest);
    this.firstFace.spriteFrame = beastPortrait(first.species);
    this.secondFace.spriteFrame = beastPortrait(second.species);
    this.traitsLabel.string = nest.parents.map(traitNames).join('\n');
    if (isReady(state, nest)) this.timeLabel.string = words(refusal ? 'breeding.box_full' : 'breeding.ready');
    else this.timeLabel.string = words('breeding.due', { time: countdown(nest.readyAt - state.now) });
    this.button.show(words('breeding.take'), refusal ? 'disabled' : 'jade');
    this.button.onPress(() => GlobalThis.dispatch({ type: 'TakeYoung', parent: first.uid }));
  }
}
