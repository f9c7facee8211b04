import { _decorator, Component, Label, Vec3 } from 'cc';
import { MOVES } from '../../data/duel/moves';
import { FIRST_FOE, harmsOf, isFoe, type Mark } from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { BattleEffects, type BurstKind } from '../road/BattleEffects';
import type { NumberKind } from '../road/FloatingNumber';
import { requests, type SoundName } from '../shell/requests';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import { DuelField } from './DuelField';
import { fighterName, markWords, turnWords, type Turn } from './words';

const { ccclass, property } = _decorator;

const MARK_SECONDS = 0.12;
/** Marks on one fighter take these offsets in turn, so that they do not cover one another. */
const OFFSETS = [
  [0, 0],
  [-36, 46],
  [30, -44],
  [-20, -88],
  [24, 90],
];

const LOOKS: Record<Mark['kind'], { number: NumberKind; burst?: BurstKind; sound?: SoundName }> = {
  damage: { number: 'skill', burst: 'slash', sound: 'hit' },
  heal: { number: 'heal', burst: 'heal', sound: 'heal' },
  mp: { number: 'heal' },
  condition: { number: 'caption', burst: 'ring' },
  cured: { number: 'heal', burst: 'heal' },
  resisted: { number: 'blow' },
  shelled: { number: 'caption', burst: 'ring', sound: 'skill' },
  shattered: { number: 'caption', burst: 'heavy', sound: 'crit' },
  disguised: { number: 'caption', burst: 'puff', sound: 'skill' },
  unmasked: { number: 'caption', burst: 'puff', sound: 'crit' },
  unplugged: { number: 'caption', burst: 'ring', sound: 'skill' },
  quelled: { number: 'caption', burst: 'heavy', sound: 'crit' },
  overheard: { number: 'wound', burst: 'ring', sound: 'refuse' },
  raised: { number: 'caption', burst: 'puff' },
  fooled: { number: 'wound', burst: 'puff', sound: 'refuse' },
};

/** Acts each turn out: the lunge, the flashes, the numbers, the sounds and the line in the log. */
@ccclass('TurnPlayer')
export class TurnPlayer extends Component {
  @property(DuelField) private field: DuelField = null!;
  @property(BattleEffects) private effects: BattleEffects = null!;
  @property(Label) private log: Label = null!;

  protected onEnable(): void {
    GlobalThis.on('DuelTurnTaken', this.play, this);
    const { battle } = GlobalThis.state.duel;
    if (!battle) return;
    const hasBegun = battle.units.some(({ turns }) => turns > 0);
    setProse(
      this.log,
      words(hasBegun ? 'duel.log.resume' : 'duel.log.start', { name: fighterName(battle, FIRST_FOE) }),
    );
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  private play(turn: Turn): void {
    const { battle, fast } = GlobalThis.state.duel;
    if (!battle) return;
    setProse(this.log, turnWords(battle, turn));
    this.gesture(turn);
    turn.marks.forEach((mark, index) => {
      const earlier = turn.marks.slice(0, index).filter(({ slot }) => slot === mark.slot).length;
      this.scheduleOnce(() => this.showMark(mark, earlier), (earlier * MARK_SECONDS) / (fast ? 2 : 1));
    });
  }

  private gesture({ by, order }: Turn): void {
    if (!order) return;
    const { figure } = this.field.fighters[by];
    const move = MOVES[order.move];
    if (harmsOf(move).length === 0) return figure.cast();
    if (order.move === 'attack') return figure.strike();
    figure.slam();
    requests.emit({ type: 'PlaySound', sound: 'skill' });
    if (move.aim === 'foes') this.effects.shake();
  }

  private showMark(mark: Mark, earlier: number): void {
    const fighter = this.field.fighters[mark.slot];
    const { number, burst, sound } = LOOKS[mark.kind];
    const wound = mark.kind === 'damage' && !isFoe(mark.slot);
    const [x, y] = OFFSETS[earlier % OFFSETS.length];
    const middle = fighter.pointAt(0.5);
    if (mark.kind === 'damage') fighter.figure.hurt();
    if (burst) this.effects.burst(burst, middle);
    this.effects.float(markWords(mark), wound ? 'wound' : number, new Vec3(middle.x + x, middle.y + y));
    if (sound) requests.emit({ type: 'PlaySound', sound: wound ? 'hurt' : sound });
  }
}
