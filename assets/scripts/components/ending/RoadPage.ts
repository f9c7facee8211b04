import { _decorator, Component, Label, ProgressBar } from 'cc';
import { HEROES, LEADER } from '../../data/heroes';
import { LEVELS } from '../../data/levels';
import { DAY_MS, HOUR_MS } from '../../data/tuning';
import type { GameState } from '../../rules/core';
import { favourites, journeyOf, longestChapter, ordealsCounted, regionSpans } from '../../rules/systems/ending';
import { pictures } from '../shell/pictures';
import { duration, rate, words } from '../text/words';
import { Mention } from './Mention';

const { ccclass, property } = _decorator;

function spanWords(ms: number): string {
  if (ms >= 2 * DAY_MS) return words('time.days', { days: rate(ms / DAY_MS) });
  return duration(ms < HOUR_MS ? ms : Math.round(ms / HOUR_MS) * HOUR_MS);
}

/** Where the time went on the way west, and who was there. */
@ccclass('RoadPage')
export class RoadPage extends Component {
  @property({ type: [ProgressBar], tooltip: 'One for each region' }) private bars: ProgressBar[] = [];
  @property([Label]) private spans: Label[] = [];
  @property(Mention) private wall: Mention = null!;
  @property(Label) private companyLabel: Label = null!;
  @property([Mention]) private company: Mention[] = [];

  show(state: GameState): void {
    const spans = regionSpans(state);
    const most = spans.reduce((longest, ms) => Math.max(longest, ms), 1);
    spans.forEach((ms, index) => {
      this.bars[index].progress = ms / most;
      this.spans[index].string = spanWords(ms);
    });
    this.showWall(state);
    this.showCompany(state);
  }

  private showWall(state: GameState): void {
    const longest = longestChapter(state);
    this.wall.node.active = longest !== undefined;
    if (!longest) return;
    const { id, region, boss } = LEVELS[longest.chapter - 1];
    this.wall.show(
      pictures.enemyPortrait(region, boss),
      words('ending.road.wall', { boss: words(`enemy.${boss}.name`) }),
      words('ending.road.span', { chapter: words(`level.${id}.name`), time: spanWords(longest.ms) }),
    );
  }

  /** A save that was never counted has only its last party to show. */
  private showCompany(state: GameState): void {
    const count = ordealsCounted(state);
    const counted = favourites(state);
    const finishers = journeyOf(state).party.filter((id) => id !== LEADER);
    const shown = counted.length > 0 ? counted : finishers.map((id) => ({ id, ordeals: 0 }));
    const heading = count < LEVELS.length ? 'ending.road.favourites_late' : 'ending.road.favourites';
    this.companyLabel.string =
      shown.length === 0 ? '' : words(counted.length > 0 ? heading : 'ending.road.finishers', { count });
    this.company.forEach((mention, index) => {
      mention.node.active = index < shown.length;
      if (index >= shown.length) return;
      const { id, ordeals } = shown[index];
      const tally = ordeals > 0 ? words('ending.road.ordeals', { count: ordeals }) : words(`role.${HEROES[id].role}`);
      mention.show(pictures.heroPortrait(id), words(`hero.${id}.name`), tally);
    });
  }
}
