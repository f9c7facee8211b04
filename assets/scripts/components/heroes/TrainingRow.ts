import { _decorator, Label } from 'cc';
import type { HeroId } from '../../data/heroes';
import { previewTraining } from '../../rules/engine';
import { profileOf, type HeroState } from '../../rules/party';
import { quoteHero, type TrainAmount, type TrainingQuote } from '../../rules/systems/training';
import { GlobalThis } from '../../state/GlobalThis';
import { PriceButton } from '../controls/PriceButton';
import { signedPercent } from '../text/changes';
import { amount, price, words } from '../text/words';
import { HeroCard } from './HeroCard';

const { ccclass, property } = _decorator;

function captionFor({ levels, refusal }: TrainingQuote): string {
  if (refusal && 'missing' in refusal) return words('train.missing', { missing: price(refusal.missing) });
  return words('train.levels', { levels: levels[0] });
}

/** One hero in the training list. */
@ccclass('TrainingRow')
export class TrainingRow extends HeroCard {
  @property(Label) private levelLabel: Label = null!;
  @property(Label) private attackLabel: Label = null!;
  @property(Label) private gainLabel: Label = null!;
  @property(Label) private hpLabel: Label = null!;
  @property(PriceButton) private trainButton: PriceButton = null!;

  /** The levels whose gain is showing. Working it out is slow, and gold changes each second. */
  private gainLevels: number | undefined;

  show(hero: HeroState): void {
    const { attack, maxHp: hp } = profileOf(GlobalThis.game, hero);
    this.showCard(hero.id, true);
    this.levelLabel.string = words('hero.level', { level: hero.level });
    this.attackLabel.string = amount(attack);
    this.hpLabel.string = amount(hp);
    this.gainLevels = undefined;
  }

  showPrice(hero: HeroState, trainAmount: TrainAmount): void {
    const quote = quoteHero(GlobalThis.game, hero, trainAmount);
    if (quote.levels[0] !== this.gainLevels) this.showGain(hero, quote.levels[0]);
    this.trainButton.showPriced(captionFor(quote), price(quote.cost), quote.refusal ? 'disabled' : 'jade');
    this.trainButton.onPress(() => GlobalThis.dispatch({ type: 'TrainHero', heroId: hero.id, amount: trainAmount }));
    this.trainButton.node.active = quote.cost > 0;
  }

  /** An empty slot shows who will fill it. */
  showAwaited(heroId: HeroId): void {
    this.showCard(heroId, false);
  }

  private showGain(hero: HeroState, levels: number): void {
    const percent = signedPercent(previewTraining(GlobalThis.game, hero, levels));
    this.gainLabel.string = levels > 0 ? words('train.gain', { percent }) : '';
    this.gainLevels = levels;
  }
}
