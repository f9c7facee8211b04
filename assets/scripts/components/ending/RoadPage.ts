import { _decorator, Component, Label } from 'cc';
import { HEROES, LEADER } from '../../data/heroes';
import { LEVELS } from '../../data/levels';
import type { GameState } from '../../rules/core';
import { favourites, journeyOf, longestChapter, ordealsCounted, regionSpans } from '../../rules/systems/ending';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';
import { Mention } from './Mention';
import { RegionSpan } from './RegionSpan';
import { spanWords } from './spanWords';

const { ccclass, property } = _decorator;

/** Where the time went on the way west, and who was there. */
@ccclass('RoadPage')
export class RoadPage extends Component {
  @property({ type: [RegionSpan], tooltip: 'In any order: each names its region' }) private regions: RegionSpan[] = [];
  @property({ type: Mention, tooltip: 'The boss whose chapter took longest' }) private wall: Mention = null!;
  @property(Label) private companyLabel: Label = null!;
  @property({ type: [Mention], tooltip: 'Filled in order, the most constant companion first' })
  private company: Mention[] = [];

  show(state: GameState): void {
    const spans = regionSpans(state);
    for (const region of this.regions) region.show(spans);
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
