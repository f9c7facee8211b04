import { _decorator, Label, Node, ProgressBar, Sprite, UITransform } from 'cc';
import { LESSONS, type Venue } from '../../data/guide/lessons';
import { handOf, isLessonDone, nextGoal, type Goal } from '../../rules/systems/guide';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { prizeWords } from '../daily/words';
import { PopupLayer } from '../popups/PopupLayer';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { requests } from '../shell/requests';
import { viewOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { TabBar } from '../shell/TabBar';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { goalWords, whyOf } from './goalWords';
import { Hand, type Side } from './Hand';
import { Landmark } from './Landmark';

const { ccclass, property } = _decorator;

const WORDS_WIDTH = { alone: 560, besideCount: 460 };

/** Names the next goal. A tap leads to it, or claims the prize of a lesson that is done. */
@ccclass('GoalLine')
export class GoalLine extends StateView {
  @property(GameButton) private button: GameButton = null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private goalLabel: Label = null!;
  @property(Label) private countLabel: Label = null!;
  @property(ProgressBar) private meter: ProgressBar = null!;
  @property(TabBar) private tabBar: TabBar = null!;
  @property(Hand) private hand: Hand = null!;
  @property({ type: PopupLayer, tooltip: 'The hand points only into the top popup, while one is open' })
  private popups: PopupLayer = null!;
  @property({ type: Node, tooltip: 'Shown on the Train tab until the first lesson ends or a companion joins' })
  private welcome: Node = null!;
  @property({ type: GameButton, tooltip: 'Turns the lessons off' }) private skipButton: GameButton = null!;

  /** Income changes the gold each second, which is often enough for whatever has no event here. */
  protected readonly triggers: Triggers = ['GuideChanged', 'RoadChanged', 'StatsChanged', 'BaseChanged', 'GoldChanged'];
  declare private goal: Goal;
  private isDone = false;

  protected onLoad(): void {
    this.button.onPress(() => this.follow());
    this.skipButton.onPress(() => GlobalThis.dispatch({ type: 'SetTeaching', on: false }));
  }

  protected listen(): void {
    requests.on('GoTo', ({ venue }) => this.goTo(venue), this);
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const goal = (this.goal = nextGoal(GlobalThis.game));
    const prize = goal.kind === 'lesson' && isLessonDone(state, goal.lesson) ? LESSONS[goal.lesson].prize : undefined;
    const { count, of } = goal.progress ?? { count: 0, of: 1 };
    this.isDone = prize !== undefined;
    this.icon.spriteFrame = pictures.ui(prize ? 'icon_gift' : 'icon_advance');
    this.goalLabel.string = prize ? words('guide.claim', { prize: prizeWords(prize) }) : goalWords(goal);
    this.goalLabel.color = hue(prize ? 'jade' : 'ink');
    this.countLabel.string = of > 1 ? `${String(count)}/${String(of)}` : '';
    viewOf(this.goalLabel.node, UITransform).width = of > 1 ? WORDS_WIDTH.besideCount : WORDS_WIDTH.alone;
    this.meter.progress = count / of;
  }

  /** Tabs and panels come and go with no event of the game's. */
  protected update(): void {
    const { goal } = this;
    // The welcome lies over the companions' rows, so it goes when the first of them joins.
    const isNew = goal.kind === 'lesson' && goal.lesson === 'train' && GlobalThis.state.party.length === 1;
    this.welcome.active = isNew && this.tabBar.openTab.id === 'train';
    const target = this.nextToTap();
    this.hand.pointAt(target, this.sideFor(target));
  }

  /** A hand on the prize keeps to the goal line, and one on Hold keeps off the heroes. */
  private sideFor(target: Node | undefined): Side {
    if (this.isDone) return 'right';
    return target === Landmark.showing('hold')?.node ? 'above' : 'below';
  }

  private nextToTap(): Node | undefined {
    const { goal } = this;
    const landmark = goal.kind === 'lesson' ? handOf(GlobalThis.state, goal.lesson) : undefined;
    if (!landmark) return undefined;
    const control = Landmark.showing(landmark);
    const popup = this.popups.top;
    if (popup)
      return this.isDone ? undefined : popup.getComponentsInChildren(Landmark).find((each) => each === control)?.node;
    if (this.isDone) return this.countLabel.node;
    const tab = this.tabBar.tabOf(goal.venue);
    if (tab && tab !== this.tabBar.openTab) return tab.node;
    return (Landmark.showing(`door_${goal.venue}`) ?? control)?.node;
  }

  private follow(): void {
    const why = whyOf(this.goal);
    if (why) toast('info', why);
    if (!this.isDone) return requests.emit({ type: 'GoTo', venue: this.goal.venue });
    if (!GlobalThis.dispatch({ type: 'ClaimLesson' })) requests.emit({ type: 'PlaySound', sound: 'coins' });
  }

  /** By the same tab and door as a player takes, so that the way is learnt. */
  private goTo(venue: Venue): void {
    const tab = this.tabBar.tabOf(venue);
    if (tab) this.tabBar.open(tab);
    Landmark.showing(venue === 'hold' || venue === 'round' ? venue : `door_${venue}`)?.button.press();
  }
}
