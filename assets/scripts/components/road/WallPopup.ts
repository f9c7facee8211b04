import { _decorator, Label, Node, Prefab } from 'cc';
import type { Venue } from '../../data/guide/lessons';
import { AWAY, HOUR_MS } from '../../data/tuning';
import type { Advice, WayThrough } from '../../rules/engine';
import { GlobalThis } from '../../state/GlobalThis';
import type { LossReview } from '../odds/LossReview';
import { findingPhrase, oddsWords } from '../odds/oddsWords';
import { RehearseButton } from '../rehearsal/RehearseButton';
import { subjectAhead } from '../rehearsal/subjects';
import { requests } from '../shell/requests';
import { rowsOf } from '../shell/spawn';
import { StateView } from '../shell/StateView';
import { setProse } from '../text/prose';
import { waitWords } from '../text/waits';
import { stageWords, words } from '../text/words';
import type { Counsel, WallAdviser } from './WallAdviser';
import { WayRow, type WayListing } from './WayRow';

const { ccclass, property } = _decorator;

const PLACES: Record<WayThrough['kind'], { venue: Venue; icon: string }> = {
  gear: { venue: 'warehouse', icon: 'icon_bag' },
  talents: { venue: 'talents', icon: 'icon_leader' },
  cores: { venue: 'realms', icon: 'icon_star' },
  pills: { venue: 'realms', icon: 'icon_gourd' },
  breakthrough: { venue: 'realms', icon: 'icon_might' },
};

function captionOf(way: WayThrough): string {
  if (way.kind === 'breakthrough' && way.times > 1) return words('way.breakthroughs', { times: way.times });
  return words(`way.${way.kind}`);
}

function noteOf(counsel: Counsel | undefined): string {
  if (!counsel) return words(GlobalThis.state.road.wall ? 'odds.working' : 'ways.broken');
  const { training, ways, isComplete, watchingMs } = counsel;
  if (!training) return words('wall.regroup');
  if (training.levels === 0) return words('wall.ready');
  const watched = watchingMs(training);
  const terms = { percent: AWAY.incomePercent, hours: AWAY.incomeCapMs / HOUR_MS, time: waitWords(watched) };
  const notes = watched > AWAY.afterMs ? [words('ways.away', terms)] : [];
  const last = ways.length > 0 ? 'ways.together' : isComplete ? 'ways.none' : 'odds.working';
  return notes.concat(words('ways.sure'), words(last)).join('\n');
}

/** Why the wall stands, the day's hint, and every way through, with the wait that it leaves and a way to its place. */
@ccclass('WallPopup')
export class WallPopup extends StateView {
  @property(Label) private stageLabel: Label = null!;
  @property(Label) private oddsLabel: Label = null!;
  @property(Label) private whyLabel: Label = null!;
  @property({ type: Prefab, tooltip: 'One way through the wall' }) private rowPrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'Holds the ways' }) private list: Node = null!;
  @property(Label) private noteLabel: Label = null!;
  @property({ type: RehearseButton, tooltip: "Leads to the wall's fight" })
  private rehearseButton: RehearseButton = null!;

  /** Set it before opening the popup. */
  sources: { adviser: WallAdviser; review: LossReview } | undefined;

  protected readonly showsTime = true;

  protected redraw(): void {
    const counsel = this.sources?.adviser.counsel;
    const diagnosis = this.sources?.review.diagnosis;
    const why = diagnosis && findingPhrase(diagnosis);
    const listings = counsel ? this.listingsOf(counsel) : [];
    this.stageLabel.string = stageWords(GlobalThis.state.road.stage);
    this.oddsLabel.string = diagnosis ? oddsWords(diagnosis.rehearsal) : '';
    setProse(this.whyLabel, why ? words(why.key, why.values) : '');
    rowsOf(this.list, this.rowPrefab, WayRow, listings.length).forEach((row, index) => row.show(listings[index]));
    setProse(this.noteLabel, noteOf(counsel));
    this.rehearseButton.offer(subjectAhead(GlobalThis.state));
  }

  private listingsOf({ training, ways, waitMs }: Counsel): WayListing[] {
    if (!training || training.levels === 0) return [];
    const figures = (advice: Advice): Pick<WayListing, 'advice' | 'waitMs' | 'isShorter'> => ({
      advice,
      waitMs: waitMs(advice),
      isShorter: advice.cost < training.cost,
    });
    const plain = {
      ...figures(training),
      icon: 'icon_train',
      caption: words('way.train'),
      go: () => this.goTo('train'),
    };
    return [plain].concat(
      ways.map((way) => ({
        ...figures(way),
        icon: PLACES[way.kind].icon,
        caption: captionOf(way),
        go: () => this.goTo(PLACES[way.kind].venue),
      })),
    );
  }

  private goTo(venue: Venue): void {
    this.node.active = false;
    requests.emit({ type: 'GoTo', venue });
  }
}
