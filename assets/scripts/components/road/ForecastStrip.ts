import { _decorator, Label } from 'cc';
import type { Hue } from '../../data/palette';
import { READINESS } from '../../data/realms';
import { HOUR_MS } from '../../data/tuning';
import { forecast, type Verdict } from '../../rules/engine';
import { trialWins } from '../../rules/systems/realms';
import { GlobalThis } from '../../state/GlobalThis';
import { Tag } from '../controls/Tag';
import { chanceWords } from '../realms/words';
import { hue } from '../shell/colours';
import { StateView, type Triggers } from '../shell/StateView';
import { duration, rate, words } from '../text/words';

const { ccclass, property } = _decorator;

const VERDICT_HUES: Record<Verdict, Hue> = { beatable: 'jade', close: 'amber', by_skills: 'amber', too_slow: 'red' };
const LOSS_HUES = { stands: 'mint', losses: 'gold', falls: 'coral' } as const;
const ODDS_HUES = { likely: 'jade', open: 'amber', unlikely: 'red' } as const;
const LIKELY_SHARE = 0.75;

function oddsOf(wins: number): keyof typeof ODDS_HUES {
  if (wins >= READINESS.trials * LIKELY_SHARE) return 'likely';
  return wins >= READINESS.leastWins ? 'open' : 'unlikely';
}

/** The party's DPS, and what it promises against the enemy on the field. In a bout, the chance to win. */
@ccclass('ForecastStrip')
export class ForecastStrip extends StateView {
  @property(Label) private dpsLabel: Label = null!;
  @property(Label) private killLabel: Label = null!;
  @property(Tag) private verdictTag: Tag = null!;
  @property(Label) private fallLabel: Label = null!;

  protected readonly triggers: Triggers = ['BattleStarted', 'BoutStarted', 'StatsChanged'];
  private mostDown = 0;

  protected listen(): void {
    GlobalThis.on('FighterFell', this.noteFall, this);
  }

  protected redraw(): void {
    const { fight, realm } = GlobalThis.state;
    // Once a bout is won, the trials are of the rank after, and the road is next.
    if (fight.bout && fight.bout.index > realm.rank) this.drawChance();
    else this.drawForecast();
  }

  private drawChance(): void {
    const wins = trialWins(GlobalThis.game);
    const odds = oddsOf(wins);
    this.dpsLabel.string = chanceWords(wins);
    this.killLabel.string = words('realm.trials', { wins, trials: READINESS.trials });
    this.verdictTag.show(words(`bout.${odds}`), hue(ODDS_HUES[odds]));
    this.fallLabel.string = words('bout.free');
    this.fallLabel.color = hue('mint');
  }

  private drawForecast(): void {
    const { game } = GlobalThis;
    const { dps, killMs, verdict, mostDown } = forecast(game, game.stage);
    this.dpsLabel.string = words('forecast.dps', { dps: rate(dps) });
    this.killLabel.string =
      killMs < HOUR_MS ? words('forecast.kill', { time: duration(killMs) }) : words('forecast.never');
    this.verdictTag.show(words(`forecast.${verdict}`), hue(VERDICT_HUES[verdict]));
    this.mostDown = mostDown;
    this.drawLosses();
  }

  private noteFall(): void {
    if (!GlobalThis.state.fight.bout) this.drawLosses();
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
