import { _decorator, Component, Label, Sprite } from 'cc';
import { SPECIES, type SpeciesId } from '../../data/wilds/species';
import { beastStats } from '../../rules/systems/wilds';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import { beastName, natureLine, skillLine, workLine } from './beastWords';
import { beastFigure, elementBadge } from './wildsPictures';

const { ccclass, property } = _decorator;

/** All about one beast, in the box and in the codex. */
@ccclass('BeastCard')
export class BeastCard extends Component {
  @property(Sprite) private figure: Sprite = null!;
  @property(Sprite) private element: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private nature: Label = null!;
  @property(Label) private stats: Label = null!;
  @property(Label) private skill: Label = null!;
  @property(Label) private work: Label = null!;
  @property(Label) private note: Label = null!;

  show(kind: SpeciesId, level: number, note: string, isCaught = true): void {
    this.figure.spriteFrame = beastFigure(kind);
    this.figure.grayscale = !isCaught;
    this.element.spriteFrame = elementBadge(SPECIES[kind].element);
    this.nameLabel.string = beastName(kind);
    this.nature.string = natureLine(kind);
    this.stats.string = words('wilds.stats', { ...beastStats({ kind, level }) });
    setProse(this.skill, skillLine(SPECIES[kind].skill));
    this.work.string = workLine(kind);
    setProse(this.note, note);
  }
}
