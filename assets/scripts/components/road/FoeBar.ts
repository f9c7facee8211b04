import { _decorator, Component, Label, ProgressBar, Sprite } from 'cc';
import { SECOND_MS } from '../../data/tuning';
import { foesHp } from '../../rules/combat';
import { wholePercent } from '../odds/oddsWords';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { amount, countdown } from '../text/words';
import { foeKind, foeName } from './foes';
import type { Staging } from './staging';

const { ccclass, property } = _decorator;

const URGENT_MS = 5 * SECOND_MS;

/** Over any fight: the foe's name, element and HP, and the timer. */
@ccclass('FoeBar')
export class FoeBar extends Component {
  @property(Label) private nameLabel: Label = null!;
  @property(Sprite) private element: Sprite = null!;
  @property(ProgressBar) private hpBar: ProgressBar = null!;
  @property(Label) private hpLabel: Label = null!;
  @property(Label) private timerLabel: Label = null!;

  private unwritten: { hp: number; maxHp: number } | undefined;
  private shownSeconds: number | undefined;

  show(staging: Staging): void {
    const { encounter, record } = staging;
    this.nameLabel.string = foeName(staging);
    this.element.spriteFrame = pictures.ui(`element_${foeKind(staging).element}`);
    this.showHp(foesHp(encounter, record.enemies), encounter.hp);
    this.writeHp();
    this.shownSeconds = undefined;
  }

  /** It is drawn in the next frame: once for all the blows of this one, which has work enough. */
  showHp(hp: number, maxHp: number): void {
    this.unwritten = { hp, maxHp };
  }

  showTime(leftMs: number): void {
    const seconds = Math.ceil(leftMs / SECOND_MS);
    if (seconds === this.shownSeconds) return;
    this.shownSeconds = seconds;
    this.timerLabel.string = countdown(leftMs);
    this.timerLabel.color = hue(leftMs <= URGENT_MS ? 'coral' : 'cream');
  }

  protected update(): void {
    this.writeHp();
  }

  private writeHp(): void {
    if (!this.unwritten) return;
    const { hp, maxHp } = this.unwritten;
    this.unwritten = undefined;
    this.hpBar.progress = hp / maxHp;
    const percent = `${String(wholePercent(100 * (hp / maxHp)))}%`;
    this.hpLabel.string = hp > 0 ? `${amount(hp)} · ${percent}` : percent;
  }
}
