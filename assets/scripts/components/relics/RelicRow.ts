import { _decorator, Label } from 'cc';
import type { RelicId } from '../../data/relics';
import { showProse } from '../text/prose';
import { words } from '../text/words';
import { RelicFace } from './RelicFace';
import { goodAgainstWords } from './relicWords';

const { ccclass, property } = _decorator;

/** A relic in a list: one that is held, or one that may turn up. */
@ccclass('RelicRow')
export class RelicRow extends RelicFace {
  @property({ type: Label, tooltip: 'What it is good against. Hidden if nothing in particular' })
  private againstLabel: Label = null!;
  @property(Label) private blurbLabel: Label = null!;

  show(id: RelicId): void {
    super.show(id);
    showProse(this.againstLabel, goodAgainstWords(id));
    showProse(this.blurbLabel, words(`relic.${id}.blurb`));
  }
}
