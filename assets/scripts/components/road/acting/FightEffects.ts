import { _decorator, Component, Node, Prefab, type Vec3 } from 'cc';
import { SECOND_MS } from '../../../data/tuning';
import { Callout } from '../../effects/Callout';
import { Digits } from '../../effects/Digits';
import { EffectLayer } from '../../effects/EffectLayer';
import { FloatingWord } from '../../effects/FloatingWord';
import { shake } from '../../effects/shake';
import { Roster } from '../../shell/Roster';
import { Tallies } from './Tallies';

const { ccclass, property } = _decorator;

/** Each that shows is a draw call. */
const MOST_WORDS = 3;

/** All that is drawn over a battlefield's fighters, and the clock by which blows land. */
@ccclass('FightEffects')
export class FightEffects extends Component {
  @property({ type: EffectLayer, tooltip: 'Blows, skills and the signs of rules' }) layer: EffectLayer = null!;
  @property({ type: Tallies, tooltip: 'Damage and healing' }) tallies: Tallies = null!;
  @property({ type: Digits, tooltip: "The hits that a boss's scales have left" }) count: Digits = null!;
  @property({ type: Callout, tooltip: 'Names skills and pairings' }) below: Callout = null!;
  @property({ type: Callout, tooltip: 'Names boss rules, their answers, and relics' }) above: Callout = null!;
  @property({ type: Prefab, tooltip: 'A word beside a fighter, such as a miss' }) private wordPrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'Holds those words' }) private wordLayer: Node = null!;
  @property({ type: Node, tooltip: 'Transparent. The words wait here between uses' }) private wings: Node = null!;
  @property({ type: Node, tooltip: 'What a heavy blow shakes' }) private field: Node = null!;

  declare private words: Roster<FloatingWord>;
  /** How long it has played, at the layer's pace. */
  private nowMs = 0;
  private readonly due: { atMs: number; act: () => void }[] = [];
  private readonly allowedAt = new Map<string, number>();

  get clockMs(): number {
    return this.nowMs;
  }

  protected onLoad(): void {
    this.words = new Roster(this.wordPrefab, FloatingWord, MOST_WORDS, { stage: this.wordLayer, wings: this.wings });
  }

  float(text: string, from: Vec3): void {
    const word = this.words.take((each) => each.text === text);
    word.float(text, from, () => this.words.put(word));
  }

  shake(): void {
    shake(this.field);
  }

  after(ms: number, act: () => void): void {
    this.due.push({ atMs: this.nowMs + ms, act });
  }

  /** True at most once in so long, for each topic. */
  allows(topic: string, gapMs: number): boolean {
    if (this.nowMs < (this.allowedAt.get(topic) ?? 0)) return false;
    this.allowedAt.set(topic, this.nowMs + gapMs);
    return true;
  }

  /** The fighters whom these were meant for have gone. */
  clear(): void {
    this.due.length = 0;
    this.tallies.clear();
  }

  protected update(seconds: number): void {
    const { due } = this;
    let kept = 0;
    this.nowMs += seconds * SECOND_MS * this.layer.pace;
    for (let index = 0; index < due.length; index++) {
      if (due[index].atMs > this.nowMs) due[kept++] = due[index];
      else due[index].act();
    }
    due.length = kept;
  }
}
