import { _decorator, Component, Node, Prefab, UIOpacity } from 'cc';
import type { Hue } from '../../../data/palette';
import { GlobalThis } from '../../../state/GlobalThis';
import type { Box } from '../../effects/boxes';
import { Digits } from '../../effects/Digits';
import type { Spot } from '../../effects/posing';
import { hue } from '../../shell/colours';
import { Roster } from '../../shell/Roster';
import { viewOf } from '../../shell/spawn';
import { amount } from '../../text/words';
import { roomBy } from './placing';

const { ccclass, property } = _decorator;

/** `great` is a skill's blow, a heavy one or a critical one. `wound` is any on a hero. */
export type TallyKind = 'blow' | 'great' | 'wound' | 'heal';

/** One that is less than `leastShare` of its bearer's HP is not worth reading. */
const LOOKS: Record<TallyKind, { colour: Hue; scale: number; sign: string; leastShare: number }> = {
  blow: { colour: 'cream', scale: 0.74, sign: '', leastShare: 0 },
  great: { colour: 'highlight', scale: 1, sign: '', leastShare: 0 },
  wound: { colour: 'coral', scale: 0.74, sign: '-', leastShare: 0.04 },
  heal: { colour: 'mint', scale: 0.74, sign: '+', leastShare: 0.04 },
};

/** On each side. */
const MOST = 3;
const SECONDS = { pop: 0.1, open: 0.9, all: 1.15 };
const HEIGHT = 40;
/** Two numbers that stand any closer read as one. */
const GAP = 18;
/** From here an amount would need a power of ten. */
const LEAST_HP_FOR_SHARES = 1e12;

/** An amount while it is short enough to mean something, and after that a share of the bearer's HP. */
function tallyText(sum: number, maxHp: number): string {
  const text = amount(Math.min(sum, maxHp));
  if (maxHp < LEAST_HP_FOR_SHARES && !text.includes('e')) return text;
  const percent = Math.min(Math.max((100 * sum) / maxHp, 0.01), 100);
  return `${String(Number(percent.toPrecision(percent < 1 ? 1 : 2)))}%`;
}

export interface Hit {
  readonly on: Spot;
  readonly kind: TallyKind;
  readonly amount: number;
  readonly maxHp: number;
  readonly critical?: boolean;
}

interface Tally {
  readonly on: Spot;
  readonly kind: TallyKind;
  readonly maxHp: number;
  readonly digits: Digits;
  readonly opacity: UIOpacity;
  box: Box | undefined;
  sum: number;
  critical: boolean;
  seconds: number;
  /** Whether it has taken a hit that it does not show yet. */
  isBehind: boolean;
  changedAt: number;
}

/** The numbers of a fight. All of one kind that one fighter takes within a moment add up in one number. */
@ccclass('Tallies')
export class Tallies extends Component {
  @property({ type: Prefab, tooltip: 'A row of digits that can fade' }) private digitsPrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'Transparent. The numbers wait here between uses' }) private wings: Node = null!;

  /** What no number may cover. */
  faces: () => readonly Box[] = () => [];

  declare private roster: Roster<Digits>;
  private readonly tallies: Tally[] = [];

  get boxes(): Box[] {
    return this.tallies.flatMap(({ box }) => box ?? []);
  }

  protected onLoad(): void {
    this.roster = new Roster(this.digitsPrefab, Digits, 2 * MOST, { stage: this.node, wings: this.wings });
  }

  add(hit: Hit): void {
    const isOpen = ({ on, kind, seconds }: Tally): boolean =>
      on === hit.on && kind === hit.kind && seconds < SECONDS.open;
    const tally = this.tallies.find(isOpen) ?? this.begin(hit);
    if (!tally) return;
    tally.sum += hit.amount;
    tally.critical ||= hit.critical ?? false;
    tally.isBehind = true;
  }

  clear(): void {
    this.roster.putAll();
    this.tallies.length = 0;
  }

  /** After all the frame's blows have landed. A number changes no faster than it pops, or it could not be read. */
  protected lateUpdate(seconds: number): void {
    for (let index = this.tallies.length - 1; index >= 0; index--) {
      const tally = this.tallies[index];
      if (tally.isBehind && tally.seconds - tally.changedAt >= SECONDS.pop) this.rewrite(tally);
      if (tally.seconds < SECONDS.all) this.draw(tally);
      else this.roster.put(this.tallies.splice(index, 1)[0].digits);
      tally.seconds += seconds;
    }
  }

  private begin({ on, kind, maxHp, ...hit }: Hit): Tally | undefined {
    const onThisSide = this.tallies.filter((other) => other.on.facing === on.facing);
    if (hit.amount < maxHp * LOOKS[kind].leastShare || onThisSide.length >= MOST) return undefined;
    const digits = this.roster.take();
    const opacity = viewOf(digits.node, UIOpacity);
    const blank = { box: undefined, sum: 0, critical: false, seconds: 0, isBehind: true, changedAt: -Infinity };
    const tally = { on, kind, maxHp, digits, opacity, ...blank };
    this.tallies.push(tally);
    return tally;
  }

  /** One that finds no room is over. */
  private rewrite(tally: Tally): void {
    const { colour, scale, sign } = LOOKS[tally.kind];
    tally.isBehind = false;
    tally.changedAt = tally.seconds;
    tally.digits.show(`${sign}${tallyText(tally.sum, tally.maxHp)}${tally.critical ? '!' : ''}`, hue(colour));
    tally.box = undefined;
    tally.box = roomBy(tally.on, tally.digits.width * scale + GAP, HEIGHT * scale, this.faces().concat(this.boxes));
    if (tally.box) tally.digits.node.setPosition(tally.box.x, tally.box.y);
    else tally.seconds = SECONDS.all;
  }

  private draw({ kind, digits, opacity, seconds, changedAt }: Tally): void {
    const pop = GlobalThis.settings.reducedMotion ? 0 : Math.max(1 - (seconds - changedAt) / SECONDS.pop, 0);
    const scale = LOOKS[kind].scale * (1 + pop / 4);
    if (scale !== digits.node.scale.x) digits.node.setScale(scale, scale, 1);
    opacity.opacity = 255 * Math.min((SECONDS.all - seconds) / (SECONDS.all - SECONDS.open), 1);
  }
}
