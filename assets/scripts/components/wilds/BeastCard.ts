import { _decorator, Component, Label, ScrollView, Sprite } from 'cc';
import type { TraitId } from '../../data/beasts/traits';
import { SPECIES, type SpeciesId } from '../../data/wilds/species';
import { beastStats } from '../../rules/systems/wilds';
import { beastFigure } from '../beasts/beastPictures';
import { roadSkillLine, traitLine } from '../beasts/traitWords';
import { setProse, showProse } from '../text/prose';
import { words } from '../text/words';
import { beastName, natureLine, skillLine, workLine } from './beastWords';
import { elementBadge } from './wildsPictures';

const { ccclass, property } = _decorator;

interface Specimen {
  species: SpeciesId;
  level: number;
  traits?: readonly TraitId[];
}

/** All about one beast, in the box and in the codex. */
@ccclass('BeastCard')
export class BeastCard extends Component {
  @property(Sprite) private figure: Sprite = null!;
  @property(Sprite) private element: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property({ type: Label, tooltip: 'Its rarity, temperament and role' }) private nature: Label = null!;
  @property(Label) private stats: Label = null!;
  @property(Label) private skill: Label = null!;
  @property({ type: Label, tooltip: 'Its aptitudes at the base' }) private work: Label = null!;
  @property(Label) private note: Label = null!;
  @property({ type: Label, tooltip: 'Hidden in the codex, where a species has none' }) private traits: Label = null!;
  @property({ type: Label, tooltip: 'What its skill does on the road' }) private roadSkill: Label = null!;
  @property({ type: ScrollView, tooltip: 'Holds the lines under its picture' }) private scroller: ScrollView = null!;

  private shown: SpeciesId | undefined;

  show({ species: kind, level, traits = [] }: Specimen, note: string, isCaught = true): void {
    if (kind !== this.shown) this.scroller.scrollToTop(0);
    this.shown = kind;
    this.figure.spriteFrame = beastFigure(kind);
    this.figure.grayscale = !isCaught;
    this.element.spriteFrame = elementBadge(SPECIES[kind].element);
    this.nameLabel.string = beastName(kind);
    this.nature.string = natureLine(kind);
    this.stats.string = words('wilds.stats', { ...beastStats({ kind, level }) });
    setProse(this.skill, skillLine(SPECIES[kind].skill));
    showProse(this.traits, traits.length > 0 && traits.map(traitLine).join('\n'));
    setProse(this.roadSkill, words('beasts.on_road', { skill: roadSkillLine(kind) }));
    setProse(this.work, workLine(kind));
    setProse(this.note, note);
  }
}
