import { _decorator, Label, Node } from 'cc';
import { SECOND_MS } from '../../data/tuning';
import { foesHp } from '../../rules/combat';
import { Channel } from '../../state/Channel';
import { GlobalThis, type StoreEvent } from '../../state/GlobalThis';
import { ButtonValue } from '../controls/ButtonValue';
import { TextButton } from '../controls/TextButton';
import { wholePercent } from '../odds/oddsWords';
import { Battlefield } from '../road/Battlefield';
import { FoeBar } from '../road/FoeBar';
import { foeLines } from '../road/foes';
import { Scenery } from '../road/Scenery';
import { hue } from '../shell/colours';
import { requests } from '../shell/requests';
import { StateView } from '../shell/StateView';
import { showProse } from '../text/prose';
import { duration, words } from '../text/words';
import { Replay, type Reel } from './Replay';

const { ccclass, property } = _decorator;

/** For the fighters to come on. */
const ENTRANCE_SECONDS = 0.5;

/** Acts out one fight that is not the road's. The road runs on behind it. */
@ccclass('ReplayPopup')
export class ReplayPopup extends StateView {
  @property(Label) private titleLabel: Label = null!;
  @property(Scenery) private scenery: Scenery = null!;
  @property({ type: Node, tooltip: 'Over the scenery of a breakthrough' }) private gloom: Node = null!;
  @property(Battlefield) private field: Battlefield = null!;
  @property(FoeBar) private foeBar: FoeBar = null!;
  @property(Label) private rulesLabel: Label = null!;
  @property({ type: Node, tooltip: 'Shown once the fight is over' }) private ending: Node = null!;
  @property(Label) private outcomeLabel: Label = null!;
  @property({ type: Label, tooltip: 'Beside the outcome: the time, the HP left or the score' })
  private upshotLabel: Label = null!;
  @property({ type: [ButtonValue], tooltip: 'Each plays the fight at its value times the true speed' })
  private speeds: ButtonValue[] = [];
  @property({ type: TextButton, tooltip: 'Skips to the end, and then plays it again' })
  private skipButton: TextButton = null!;

  /** Set it before opening the popup. */
  reel: Reel | undefined;

  private readonly events = new Channel<StoreEvent>();
  private replay: Replay | undefined;
  private speed = 1;
  private waitSeconds = 0;

  protected onLoad(): void {
    this.field.actOut(this.events);
    for (const { button, value } of this.speeds) button.onPress(() => this.runAt(value));
    this.skipButton.onPress(() => (this.replay?.outcome ? this.rewind() : this.skip()));
  }

  protected onEnable(): void {
    super.onEnable();
    requests.emit({ type: 'HearFight', events: this.events });
    this.rewind();
  }

  protected onDisable(): void {
    super.onDisable();
    requests.emit({ type: 'HearFight', events: GlobalThis });
    this.replay = undefined;
  }

  protected update(seconds: number): void {
    const { replay } = this;
    this.waitSeconds -= seconds;
    if (!replay || replay.outcome || this.waitSeconds > 0) return;
    const events = replay.play(seconds * SECOND_MS * this.speed);
    // Drawn first, so that whoever was summoned is there to be acted on.
    this.drawFight(replay);
    for (const event of events) this.events.emit(event);
    this.endIfOver(replay);
  }

  protected redraw(): void {
    const { reel, replay } = this;
    if (!reel || !replay) return;
    const lines = foeLines(reel.billing, reel.encounter);
    this.titleLabel.string = reel.title;
    this.scenery.show(reel.billing.stage.level);
    this.gloom.active = reel.billing.rank !== undefined;
    showProse(this.rulesLabel, lines.length > 0 && lines.join('\n'));
    for (const { button, value: speed } of this.speeds) {
      button.show(words('replay.speed', { speed }), speed === this.speed ? 'jade' : 'paper');
    }
    this.skipButton.show(words(replay.outcome ? 'replay.again' : 'replay.skip'));
    this.drawFight(replay);
    this.drawEnding(reel, replay);
  }

  private drawFight({ staging, elapsedMs }: Replay): void {
    this.field.draw(staging, this.speed);
    this.foeBar.show(staging);
    this.foeBar.showTime(staging.encounter.limitMs - elapsedMs);
  }

  private drawEnding({ encounter, upshot }: Reel, { outcome, staging, elapsedMs }: Replay): void {
    this.ending.active = outcome !== undefined;
    if (!outcome) return;
    const percent = wholePercent((100 * foesHp(encounter, staging.record.enemies)) / encounter.hp);
    const won = outcome === 'won';
    this.outcomeLabel.string = words(won ? 'replay.won.title' : `battle.${outcome}.title`);
    this.outcomeLabel.color = hue(won ? 'gold' : 'coral');
    this.upshotLabel.string =
      upshot ?? words(won ? 'replay.won' : 'replay.lost', { time: duration(elapsedMs), percent });
  }

  private rewind(): void {
    this.replay = this.reel && new Replay(this.reel);
    this.waitSeconds = ENTRANCE_SECONDS;
    this.redraw();
  }

  private runAt(speed: number): void {
    this.speed = speed;
    this.redraw();
  }

  private skip(): void {
    if (!this.replay) return;
    this.replay.play(Infinity);
    this.endIfOver(this.replay);
  }

  private endIfOver({ outcome }: Replay): void {
    if (!outcome) return;
    requests.emit({ type: 'PlaySound', sound: outcome === 'won' ? 'win' : 'lose' });
    this.redraw();
  }
}
