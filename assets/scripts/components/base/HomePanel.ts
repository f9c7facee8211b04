import { _decorator, Label, Node, Prefab } from 'cc';
import type { JobId } from '../../data/base/rates';
import { hasHitch, trayOf, workerAt, type Building } from '../../rules/systems/base';
import { stirringLands } from '../../rules/systems/wilds';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { travelTo } from '../shell/scenes';
import { rowsOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { goalWords, progressWords } from '../wilds/goalWords';
import { nextStepWords } from './baseWords';
import { hourlyWords, madeHourly } from './jobListing';
import { OfferList } from './OfferList';
import type { Offer } from './OfferRow';
import { StockChip } from './StockChip';
import { postOffer } from './workerListings';

const { ccclass, property } = _decorator;

function isHeldUp(post: Building): boolean {
  const worker = workerAt(GlobalThis.state.base, post);
  return worker !== undefined && hasHitch(worker);
}

/** By the hour, while at work. */
function outputs(): [JobId, number][] {
  const { base } = GlobalThis.state;
  const rates = new Map<JobId, number>();
  for (const building of base.buildings) {
    const { job } = building;
    if (!job || !workerAt(base, building) || isHeldUp(building)) continue;
    rates.set(job, (rates.get(job) ?? 0) + madeHourly(building, job));
  }
  return Array.from(rates);
}

function heldUpOffer(post: Building): Offer {
  return {
    ...postOffer(post),
    action: { caption: words('base.button.open'), look: 'paper', press: () => travelTo('Base') },
  };
}

/** The main screen's view of the base: what it makes, what holds it up, and the ways to it and to the wilds. */
@ccclass('HomePanel')
export class HomePanel extends StateView {
  @property(TextButton) private baseButton: TextButton = null!;
  @property(TextButton) private wildsButton: TextButton = null!;
  @property(TextButton) private collectButton: TextButton = null!;
  @property({ type: Node, tooltip: 'Hidden until something is built' }) private nextRow: Node = null!;
  @property(Label) private wildsProgressLabel: Label = null!;
  @property(Label) private wildsGoalLabel: Label = null!;
  @property(Label) private goalLabel: Label = null!;
  @property({ type: Node, tooltip: 'Shown until there is a worker' }) private welcome: Node = null!;
  @property({ type: Node, tooltip: 'Holds a chip for each thing that is being made' }) private making: Node = null!;
  @property({ type: Prefab, tooltip: 'One thing that is being made, and how many an hour' })
  private chipPrefab: Prefab = null!;
  @property({ type: OfferList, tooltip: 'The posts whose workers are waiting for something' })
  private heldUp: OfferList = null!;

  protected readonly triggers: Triggers = ['BaseChanged', 'BrokeThrough'];

  protected onLoad(): void {
    this.baseButton.onPress(() => travelTo('Base'));
    this.wildsButton.onPress(() => travelTo('Wilds'));
    this.collectButton.onPress(() => GlobalThis.dispatch({ type: 'CollectAllTrays' }));
  }

  protected redraw(): void {
    const { buildings, workers } = GlobalThis.state.base;
    const isNew = buildings.length === 0;
    const stirring = stirringLands(GlobalThis.state).shift();
    const news = stirring && words('rumours.home', { land: words(`land.${stirring}.name`) });
    const isCalledOut = isNew || Boolean(news);
    this.baseButton.show(words('base.title'), isCalledOut ? 'paper' : 'red');
    this.wildsButton.show(words('base.go_out.title'), isCalledOut ? 'red' : 'paper');
    this.collectButton.show(words('base.button.collect_all'), buildings.some(trayOf) ? 'jade' : 'disabled');
    this.wildsProgressLabel.string = progressWords(GlobalThis.state);
    this.wildsGoalLabel.string = goalWords(GlobalThis.state);
    // Until something is built, the next step is in the wilds.
    this.nextRow.active = !isNew;
    this.goalLabel.string = news ?? nextStepWords();
    this.welcome.active = workers.length === 0;

    const rates = outputs();
    const chips = rowsOf(this.making, this.chipPrefab, StockChip, rates.length);
    this.making.active = rates.length > 0;
    rates.forEach(([item, perHour], index) => {
      chips[index].show(item, words('base.per_hour', { count: hourlyWords(perHour) }));
    });
    this.heldUp.show(buildings.filter(isHeldUp).map(heldUpOffer));
  }
}
