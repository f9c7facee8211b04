import { _decorator, Label, Node, Sprite } from 'cc';
import type { RelicId } from '../../data/relics';
import type { Comparison } from '../../rules/combat';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { Backstage } from '../odds/Backstage';
import { shiftHue, shiftWords } from '../odds/oddsWords';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { signedPercent } from '../text/changes';
import { words } from '../text/words';
import type { Verdict } from './Appraisal';
import { RelicFace } from './RelicFace';
import { suitsWords } from './relicWords';

const { ccclass, property } = _decorator;

interface Offering {
  relic: RelicId;
  replacing: RelicId | undefined;
  isSuggested: boolean;
  verdict: Verdict;
}

function showChange(label: Label, measure: 'income' | 'price', percent: number): void {
  label.node.active = percent !== 0;
  label.string = words(`relics.${measure}`, { percent: signedPercent(Math.round(percent)) });
  label.color = hue(percent > 0 === (measure === 'income') ? 'jade' : 'red');
}

/** One of an offer, with what it would really do. */
@ccclass('RelicCard')
export class RelicCard extends RelicFace {
  @property({ type: Sprite, tooltip: 'The ground, which is lit on the suggested one' }) private card: Sprite = null!;
  @property(Node) private suggestedMark: Node = null!;
  @property({ type: Label, tooltip: 'What it is good against. Gives way to the two labels about gold' })
  private suitsLabel: Label = null!;
  @property(Label) private oddsLabel: Label = null!;
  @property({ type: Label, tooltip: 'Hidden unless it changes the income' }) private incomeLabel: Label = null!;
  @property({ type: Label, tooltip: 'Hidden unless it changes the price of training' })
  private priceLabel: Label = null!;
  @property(TextButton) private takeButton: TextButton = null!;

  offer({ relic, replacing, isSuggested, verdict: { comparison, gold } }: Offering): void {
    this.show(relic);
    this.card.spriteFrame = pictures.ui(isSuggested ? 'card_chosen' : 'card');
    this.suggestedMark.active = isSuggested;
    this.suitsLabel.string = suitsWords(relic);
    // What it does to gold says more, and takes the line.
    this.suitsLabel.node.active = gold.income === 0 && gold.price === 0;
    showChange(this.incomeLabel, 'income', gold.income);
    showChange(this.priceLabel, 'price', gold.price);
    this.takeButton.show(words(replacing ? 'relics.trade' : 'relics.take'), 'jade');
    this.takeButton.onPress(() => GlobalThis.dispatch({ type: 'PickRelic', relic, replacing }));
    this.drawOdds(comparison);
    Backstage.book(this, comparison, () => this.drawOdds(comparison));
  }

  private drawOdds({ shift, isDone }: Comparison): void {
    this.oddsLabel.string = shift || isDone ? shiftWords(shift) : words('odds.working');
    this.oddsLabel.color = hue(shiftHue(shift));
  }
}
