import { _decorator, Label } from 'cc';
import { FoeHeading } from '../road/FoeHeading';
import { foeLines } from '../road/foes';
import { StateView } from '../shell/StateView';
import { setProse } from '../text/prose';
import { RehearseButton } from './RehearseButton';
import type { Subject } from './subjects';

const { ccclass, property } = _decorator;

/** The rules that are named over the fight, spelt out. */
@ccclass('FoePopup')
export class FoePopup extends StateView {
  @property(FoeHeading) private heading: FoeHeading = null!;
  @property(Label) private rulesLabel: Label = null!;
  @property(RehearseButton) private rehearseButton: RehearseButton = null!;

  /** Set it before opening the popup. */
  subject: Subject | undefined;

  protected redraw(): void {
    const { subject } = this;
    if (!subject) return;
    this.heading.show(subject, subject.title());
    setProse(this.rulesLabel, foeLines(subject, subject.matchup().encounter).join('\n'));
    this.rehearseButton.offer(subject);
  }
}
