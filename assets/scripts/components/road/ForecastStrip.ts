import { _decorator, Label } from 'cc';
import type { Hue } from '../../data/palette';
import { HOUR_MS } from '../../data/tuning';
import { stageAt } from '../../rules/core';
import { forecast, type Verdict } from '../../rules/engine';
import { GlobalThis } from '../../state/GlobalThis';
import { Tag } from '../controls/Tag';
import { hue } from '../shell/colours';
import { StateView, type Triggers } from '../shell/StateView';
import { duration, rate, words } from '../text/words';

const { ccclass, property } = _decorator;

const VERDICT_HUES: Record<Verdict, Hue> = { beatable: 'jade', close: 'amber', by_skills: 'amber', too_slow: 'red' };
const LOSS_HUES = { stands: 'mint', losses: 'gold', falls: 'coral' } as const;

/** The party's DPS, and what it promises against the enemy on the field. */
@ccclass('ForecastStrip')
export class ForecastStrip extends StateView {
  @property(Label) private dpsLabel: Label = null!;
  @property(Label) private killLabel: Label = null!;
  @property(Tag) private verdictTag: Tag = null!;
  @property(Label) private fallLabel: Label = null!;

  protected readonly triggers: Triggers = ['BattleStarted', 'StatsChanged'];
  private mostDown = 0;

  protected listen(): void {
    GlobalThis.on('FighterFell', this.drawLosses, this);
  }

  protected redraw(): void {
    const { game } = GlobalThis;
    const { dps, killMs, verdict, mostDown } = forecast(game, stageAt(game.state.fight.stage));
    this.dpsLabel.string = words('forecast.dps', { dps: rate(dps) });
    this.killLabel.string =
      killMs < HOUR_MS ? words('forecast.kill', { time: duration(killMs) }) : words('forecast.never');
    this.verdictTag.show(words(`forecast.${verdict}`), hue(VERDICT_HUES[verdict]));
    this.mostDown = mostDown;
    this.drawLosses();
  }

  /** The real fight can go worse than any trial, and then the strip owns up. */
  private drawLosses(): void {
    const { state } = GlobalThis;
    const down = state.fight.heroes.filter(({ hp }) => hp === 0).length;
    const count = (this.mostDown = Math.max(this.mostDown, down));
    const losses = count === 0 ? 'stands' : count < state.party.length ? 'losses' : 'falls';
    this.fallLabel.string = words(`forecast.${losses}`, { count });
    this.fallLabel.color = hue(LOSS_HUES[losses]);
  }
}
