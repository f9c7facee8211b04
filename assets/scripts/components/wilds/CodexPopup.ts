import { _decorator, Label, Node, Prefab } from 'cc';
import { SPECIES_IDS, type SpeciesId } from '../../data/wilds/species';
import { CODEX } from '../../data/wilds/tuning';
import { codexPrize } from '../../rules/systems/wilds';
import { GlobalThis } from '../../state/GlobalThis';
import { rowsOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { stackWords } from '../text/stacks';
import { words } from '../text/words';
import { BeastCard } from './BeastCard';
import { BeastCell } from './BeastCell';
import { whereLine } from './beastWords';

const { ccclass, property } = _decorator;

function prizeLine(count: number): string {
  const total = SPECIES_IDS.length;
  if (count >= total) return words('wilds.codex.full', { total });
  const milestone = count - (count % CODEX.milestoneEvery) + CODEX.milestoneEvery;
  const [each, bonus] = codexPrize(milestone).map((stack) => stackWords([stack]));
  return words('wilds.codex.prize', { count, total, each, milestone, bonus });
}

/** Every species, where and when it is found, and what finding it pays. */
@ccclass('CodexPopup')
export class CodexPopup extends StateView {
  @property({ type: Prefab, tooltip: 'One is made for each species' }) private cellPrefab: Prefab = null!;
  @property(Node) private grid: Node = null!;
  @property({ type: Label, tooltip: 'What the next species pays' }) private prize: Label = null!;
  @property({ type: Label, tooltip: 'Where the chosen species is found' }) private where: Label = null!;
  @property(BeastCard) private card: BeastCard = null!;

  protected readonly triggers: Triggers = ['BeastCaught'];
  private chosen: SpeciesId | undefined;

  protected redraw(): void {
    const { codex } = GlobalThis.state.wilds;
    const chosen = this.chosen ?? SPECIES_IDS.find((kind) => !codex.includes(kind)) ?? SPECIES_IDS[0];
    const cells = rowsOf(this.grid, this.cellPrefab, BeastCell, SPECIES_IDS.length);
    SPECIES_IDS.forEach((kind, index) => {
      cells[index].node.name = kind;
      cells[index].show({ kind, isChosen: kind === chosen, isDim: !codex.includes(kind) });
      cells[index].onPress(() => this.choose(kind));
    });
    setProse(this.prize, prizeLine(codex.length));
    setProse(this.where, whereLine(chosen));
    this.card.show({ species: chosen, level: 1 }, words(`beast.${chosen}.blurb`), codex.includes(chosen));
  }

  private choose(kind: SpeciesId): void {
    this.chosen = kind;
    this.redraw();
  }
}
