import { _decorator, Label } from 'cc';
import { DUEL } from '../../data/duel/tuning';
import { sharedLevel } from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import { perkPercent } from './words';

const { ccclass, property } = _decorator;

/** What the story's levels give the road, and what the next will. */
@ccclass('RoadPerkNote')
export class RoadPerkNote extends StateView {
  @property({ type: Label, tooltip: 'Two lines: now, and at the next level' }) private label: Label = null!;

  protected readonly triggers: Triggers = ['DuelChanged'];

  protected redraw(): void {
    const level = sharedLevel(GlobalThis.state.duel.party);
    const next = words('duel.perk.next', { level: level + 1, percent: perkPercent(level + 1) });
    const now = words('duel.perk.now', { percent: perkPercent(level) });
    setProse(this.label, level < DUEL.mostLevel ? `${now}\n${next}` : now);
  }
}
