import { _decorator } from 'cc';
import type { ToldTrickId } from '../../data/duel/tricks';
import { TELL_LOOKS } from '../../data/duel/visuals';
import { warnings, type Duel } from '../../rules/systems/duel';
import { EffectLayer, type Hold } from '../effects/EffectLayer';
import { DuelField } from './DuelField';
import { DuelView } from './DuelView';

const { ccclass, property } = _decorator;

interface Sign {
  readonly slot: number;
  readonly trick: ToldTrickId;
  readonly height: number;
  readonly hold: Hold;
}

/** Keeps a sign up on each foe whose heavy move is coming, by which that move can be told from any other. */
@ccclass('TellSigns')
export class TellSigns extends DuelView {
  @property(DuelField) private field: DuelField = null!;
  @property({ type: EffectLayer, tooltip: 'Where the signs are drawn' }) private layer: EffectLayer = null!;

  private signs: Sign[] = [];

  protected draw(duel: Duel): void {
    const coming = duel.outcome === null ? warnings(duel) : [];
    const signs = coming.map(({ slot, trick }) => this.signFor(slot, trick));
    for (const old of this.signs) old.hold.isOver = !signs.includes(old);
    this.signs = signs;
  }

  /** A figure has no height until its picture has come. */
  private signFor(slot: number, trick: ToldTrickId): Sign {
    const { spot } = this.field.fighterAt(slot);
    const { height } = spot;
    const kept = this.signs.find((sign) => sign.slot === slot && sign.trick === trick && sign.height === height);
    return kept ?? { slot, trick, height, hold: this.layer.hold(TELL_LOOKS[trick], spot) };
  }
}
