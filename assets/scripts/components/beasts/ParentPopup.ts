import { _decorator, Label, Node, Prefab, ScrollView } from 'cc';
import { nestOf } from '../../rules/systems/breeding';
import type { OwnedBeast } from '../../rules/systems/wilds';
import { GlobalThis } from '../../state/GlobalThis';
import { TryoutRow } from '../rehearsal/TryoutRow';
import { rowsOf } from '../shell/spawn';
import { StateView } from '../shell/StateView';
import { showProse } from '../text/prose';
import { words } from '../text/words';
import { beastPortrait } from './beastPictures';
import { prospectWords } from './chanceLines';
import { traitLine } from './traitWords';

const { ccclass, property } = _decorator;

interface Courtship {
  current: OwnedBeast | undefined;
  /** The other parent, if it has been chosen. */
  mate: OwnedBeast | undefined;
  choose(beast: OwnedBeast): void;
}

/** The beasts that are free to be paired. Those that could raise something bred with the mate come first. */
@ccclass('ParentPopup')
export class ParentPopup extends StateView {
  @property({ type: ScrollView, tooltip: 'Goes back to the top at each opening' }) private scroller: ScrollView = null!;
  @property({ type: Node, tooltip: 'Holds the rows' }) private list: Node = null!;
  @property({ type: Prefab, tooltip: 'For each beast' }) private rowPrefab: Prefab = null!;
  @property({ type: Label, tooltip: 'Shown when no beast is free' }) private emptyLabel: Label = null!;

  /** Set it before opening the popup. */
  declare courtship: Courtship;

  protected onEnable(): void {
    super.onEnable();
    this.scroller.stopAutoScroll();
    this.scroller.scrollToTop(0);
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const { current, mate } = this.courtship;
    const suitors = state.wilds.beasts
      .filter(({ uid }) => uid !== mate?.uid && !nestOf(state, uid))
      .map((beast) => ({ beast, prospects: mate ? prospectWords([beast, mate]) : '' }))
      .sort((a, b) => Number(b.prospects !== '') - Number(a.prospects !== '') || b.beast.uid - a.beast.uid);
    rowsOf(this.list, this.rowPrefab, TryoutRow, suitors.length).forEach((row, index) => {
      const { beast, prospects } = suitors[index];
      const lines = prospects === '' ? [] : [words('breeding.prospects', { prospects })];
      row.list({
        picture: beastPortrait(beast.species),
        name: words(`beast.${beast.species}.name`),
        detail: lines.concat(beast.traits.map(traitLine)).join('\n'),
        isCurrent: beast.uid === current?.uid,
      });
      row.onPress(() => {
        this.node.active = false;
        this.courtship.choose(beast);
      });
    });
    showProse(this.emptyLabel, suitors.length === 0 && words('breeding.no_suitor'));
  }
}
