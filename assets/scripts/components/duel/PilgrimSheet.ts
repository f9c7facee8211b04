import { _decorator, Label } from 'cc';
import { ROAD_BONUS } from '../../data/duel/tuning';
import { bareStats, partyUnits, roadBonus, statsWearing } from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { ExpBar } from './ExpBar';
import { PilgrimCard } from './PilgrimCard';

const { ccclass, property } = _decorator;

/** All about one of the three, on the game menu's party page. */
@ccclass('PilgrimSheet')
export class PilgrimSheet extends StateView {
  @property({ type: PilgrimCard, tooltip: 'It says whose sheet this is' }) private card: PilgrimCard = null!;
  @property(ExpBar) private exp: ExpBar = null!;
  @property(Label) private attack: Label = null!;
  @property(Label) private defence: Label = null!;
  @property(Label) private speed: Label = null!;
  @property({ type: Label, tooltip: 'What his gear and stars on the road add' }) private bonus: Label = null!;

  protected readonly triggers: Triggers = ['DuelChanged'];

  protected redraw(): void {
    const { state } = GlobalThis;
    const { slot } = this.card;
    const member = state.duel.party[slot];
    const unit = partyUnits(state)[slot];
    const { stats } = unit;
    const bare = bareStats(slot, member.level);
    const unarmed = statsWearing(state, slot, []);
    this.card.show(unit, false);
    this.exp.show(member);
    this.attack.string = words('duel.stat.attack', { value: stats.attack });
    this.defence.string = words('duel.stat.defence', { value: stats.defence });
    this.speed.string = words('duel.stat.speed', { value: stats.speed });
    this.bonus.string = words('duel.bonus', {
      ...roadBonus(state, slot),
      mostGear: ROAD_BONUS.mostFromGear,
      mostStars: ROAD_BONUS.mostFromStars,
      hp: unarmed.hp - bare.hp,
      attack: unarmed.attack - bare.attack,
    });
  }
}
