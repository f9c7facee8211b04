import { _decorator, Component, Label } from 'cc';
import { MOVES, type MoveId } from '../../data/duel/moves';
import { isHeavy, MOVE_LOOKS } from '../../data/duel/visuals';
import { SECOND_MS } from '../../data/tuning';
import { BLOW_LANDS_MS, CAST_LANDS_MS } from '../../data/visuals';
import { FIRST_FOE, has, isFoe, reachesAll, seemingAt, type Duel, type Order } from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { EffectLayer } from '../effects/EffectLayer';
import type { Spot } from '../effects/posing';
import type { Figure } from '../road/Figure';
import { requests } from '../shell/requests';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import { DuelField } from './DuelField';
import { DuelView } from './DuelView';
import { Landings, type Amount, type News } from './Landings';
import { attackLook } from './looks';
import { fighterName, turnWords, type Turn } from './words';

const { ccclass, property } = _decorator;

const HIT_GAP_MS = 90;
/** How long a figure's slam takes to come down. */
const SLAM_MS = 100;

function middleOf(spots: readonly Spot[]): Spot {
  const mean = (key: 'x' | 'y' | 'height'): number => spots.reduce((sum, spot) => sum + spot[key], 0) / spots.length;
  return { x: mean('x'), y: mean('y'), height: mean('height') };
}

/** Acts each turn out: the line in the log, the gesture, the effect with its sound, and then the landing. */
@ccclass('TurnPlayer')
export class TurnPlayer extends Component {
  @property(DuelField) private field: DuelField = null!;
  @property({ type: EffectLayer, tooltip: 'Over the fighters' }) private layer: EffectLayer = null!;
  @property(Landings) private landings: Landings = null!;
  @property({ type: Label, tooltip: 'Says what was done' }) private log: Label = null!;
  @property({ type: [DuelView], tooltip: 'Besides the field: they show nothing of a turn until its move lands' })
  private waiting: DuelView[] = [];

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

  private after(ms: number, act: () => void): void {
    this.scheduleOnce(act, ms / SECOND_MS / this.layer.pace);
  }

  private play(turn: Turn): void {
    const { battle, fast } = GlobalThis.state.duel;
    if (!battle) return;
    const { order } = turn;
    const views = [this.field, ...this.waiting];
    this.layer.pace = fast ? 2 : 1;
    for (const { figure } of this.field.fighters) figure.pace = this.layer.pace;
    setProse(this.log, turnWords(battle, turn));
    if (order) this.launch(turn, order);

    for (const view of views) view.awaitLanding();
    this.after(!order ? 0 : order.move === 'attack' ? BLOW_LANDS_MS : CAST_LANDS_MS, () => {
      for (const view of views) view.land();
      this.land(battle, turn);
    });
  }

  /** A move that the Macaque has heard is made by him, at whoever tried it. */
  private launch({ by, marks }: Turn, { move, target }: Order): void {
    const isTurnedBack = marks.some(({ kind }) => kind === 'overheard');
    const maker = this.field.fighterAt(isTurnedBack ? FIRST_FOE : by);
    const reached =
      reachesAll(MOVES[move].aim) && !isTurnedBack
        ? this.field.fighters.filter(({ slot, isStanding }) => isStanding && isFoe(slot) === isFoe(target))
        : [this.field.fighterAt(isTurnedBack ? by : target)];
    const spots = reached.map(({ spot }) => spot);
    const look = move === 'attack' ? attackLook(maker.slot) : MOVE_LOOKS[move];
    this.gesture(maker.figure, move);
    if (look.family) requests.emit({ type: 'PlaySound', sound: look.family });
    if (look.once) this.layer.play(look.once, maker.spot, middleOf(spots));
    for (const spot of spots) this.layer.play(look.each ?? [], maker.spot, spot);
  }

  private gesture(figure: Figure, move: MoveId): void {
    if (move === 'attack') return figure.strike();
    if (!isHeavy(move)) return figure.cast();
    figure.setStance('wind_up');
    this.after(CAST_LANDS_MS - SLAM_MS, () => {
      figure.setStance('rest');
      figure.slam();
    });
  }

  private land(duel: Duel, { by, order, marks }: Turn): void {
    const amounts = marks.filter((mark): mark is Amount => 'amount' in mark);
    this.landings.showNews(marks.filter((mark): mark is News => !('amount' in mark)));
    amounts.forEach((mark, index) => {
      const soFar = amounts.slice(0, index + 1).filter(({ slot, kind }) => slot === mark.slot && kind === mark.kind);
      const sum = soFar.reduce((all, { amount }) => all + amount, 0);
      const isOpen = mark.slot !== by && !has(seemingAt(duel, mark.slot), 'guard');
      const show = (): void => this.landings.showAmount(mark, sum, isOpen && order !== null && isHeavy(order.move));
      if (soFar.length === 1) show();
      else this.after((soFar.length - 1) * HIT_GAP_MS, show);
    });
  }
}
