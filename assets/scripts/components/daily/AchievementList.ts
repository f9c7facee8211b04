import { _decorator, Component, Node, ScrollView, UITransform } from 'cc';
import type { AchievementId } from '../../data/daily/achievements';
import { GlobalThis } from '../../state/GlobalThis';
import { AchievementRow } from './AchievementRow';

const { ccclass, property } = _decorator;

/** A list of any length, drawn with the few rows that fit in its window: they move as it scrolls. */
@ccclass('AchievementList')
export class AchievementList extends Component {
  @property(ScrollView) private scroller: ScrollView = null!;
  @property({ type: Node, tooltip: "The scroller's content, whose height above the window says which rows show" })
  private content: Node = null!;
  @property({ type: UITransform, tooltip: 'The parent of the rows, as tall as the whole list' })
  private track: UITransform = null!;
  @property({ type: [AchievementRow], tooltip: 'Reused as the list scrolls: one more than fit in the window' })
  private rows: AchievementRow[] = [];
  @property({ tooltip: 'Pixels from the top of one row to the top of the next' }) private pitch = 0;

  private ids: readonly AchievementId[] = [];
  private first = 0;

  show(ids: readonly AchievementId[]): void {
    this.ids = ids;
    this.track.height = ids.length * this.pitch;
    this.draw();
  }

  rewind(): void {
    this.scroller.scrollToTop();
  }

  protected update(): void {
    const first = Math.max(Math.floor(this.content.position.y / this.pitch), 0);
    if (first === this.first) return;
    this.first = first;
    this.draw();
  }

  private draw(): void {
    for (let index = this.first; index < this.first + this.rows.length; index++) {
      // An entry keeps its row for as long as it is in the window, so a scroll redraws one row's text at a time.
      const row = this.rows[index % this.rows.length];
      row.node.active = index < this.ids.length;
      row.node.setPosition(0, -(index + 0.5) * this.pitch);
      if (row.node.active) row.show(GlobalThis.state, this.ids[index]);
    }
  }
}
