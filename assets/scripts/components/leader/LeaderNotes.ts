import { _decorator, Label } from 'cc';
import { USUAL_RULES } from '../../data/fightRules';
import { DOWN, FOCUS, LEADER_LEVELS, SHEEP } from '../../data/leader';
import type { Fighter } from '../../rules/combat';
import { stageAt } from '../../rules/core';
import {
  heavyBlowPercent,
  hitsToFill,
  leaderOf,
  levelSource,
  parLevel,
  wearsMotley,
  winsToNextLevel,
} from '../../rules/systems/leader';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView, type Triggers } from '../shell/StateView';
import { bonusLines } from '../text/effects';
import { setProse } from '../text/prose';
import { amount, duration, listed, words } from '../text/words';

const { ccclass, property } = _decorator;

function givesWords(): string {
  const bonuses = listed(bonusLines(levelSource(GlobalThis.state).perk.bonuses));
  return bonuses === '' ? words('leader.growth.first') : words('leader.growth.gives', { bonuses });
}

function paceWords(): string {
  const { game, state } = GlobalThis;
  const stage = stageAt(state.fight.stage);
  const wins = winsToNextLevel(game, stage);
  if (state.leader.level === LEADER_LEVELS.most) return words('leader.growth.done');
  if (wins === Infinity) return words('leader.growth.outgrown');
  return words('leader.growth.pace', { wins: amount(wins), par: parLevel(stage) });
}

function focusWords(leader: Fighter): string {
  const { pips, pointsPerPip } = FOCUS;
  const values = { hits: hitsToFill(leader), pips, full: pips * pointsPerPip, percent: heavyBlowPercent(leader) };
  return words('leader.focus.rule', values);
}

/** Explains EXP, focus and getting up, with the leader's present numbers. */
@ccclass('LeaderNotes')
export class LeaderNotes extends StateView {
  @property({ type: Label, tooltip: 'What his levels give' }) private givesLabel: Label = null!;
  @property({ type: Label, tooltip: 'How many wins the next level takes' }) private paceLabel: Label = null!;
  @property(Label) private focusLabel: Label = null!;
  @property(Label) private sheepLabel: Label = null!;
  @property(Label) private downLabel: Label = null!;
  @property({ type: Label, tooltip: 'Counts the blows that he has taken while down' })
  private floggedLabel: Label = null!;

  protected readonly triggers: Triggers = ['StatsChanged', 'BattleStarted'];

  protected redraw(): void {
    const { game, state } = GlobalThis;
    const leader = leaderOf(game);
    if (!leader) return;
    const sheep = wearsMotley(state) ? 'leader.focus.motley' : 'leader.focus.rumour';
    setProse(this.givesLabel, givesWords());
    setProse(this.paceLabel, paceWords());
    setProse(this.focusLabel, focusWords(leader));
    setProse(this.sheepLabel, words(sheep, { percent: SHEEP.chancePercent }));
    setProse(
      this.downLabel,
      words('leader.down.rule', {
        percent: DOWN.tapPercent,
        time: duration(DOWN.risesAfterMs),
        wipe: duration(USUAL_RULES.wipeMs),
      }),
    );
    setProse(this.floggedLabel, words('leader.down.flogged', { hits: amount(state.totals.hitsWhileDown) }));
  }
}
