import { _decorator, Component, Label } from 'cc';
import type { Hue } from '../../data/palette';
import { REHEARSAL } from '../../data/rehearsal';
import type { Rehearsal } from '../../rules/combat';
import { wholePercent } from '../odds/oddsWords';
import { hue } from '../shell/colours';
import { duration, words } from '../text/words';
import { gainBetween, type Gain } from './gain';

const { ccclass, property } = _decorator;

function chanceHue(percent: number): Hue {
  if (percent >= REHEARSAL.likelyPercent) return 'jade';
  return percent >= REHEARSAL.unlikelyPercent ? 'amber' : 'red';
}

/** How the wins go, and how the losses. */
function summaryLines({ trials, wins, wipes, meanMs, hpLeftPercent }: Rehearsal): string[] {
  const losses = trials - wins;
  const won = words(wins > 0 ? 'rehearsal.wins' : 'rehearsal.no_wins', { time: duration(meanMs), trials });
  if (losses === 0) return [won, words('rehearsal.no_losses', { trials })];
  const percent = wholePercent(Math.min((hpLeftPercent * trials) / losses, 100));
  return [won, words(wipes * 2 > losses ? 'rehearsal.wiped_out' : 'rehearsal.too_slow', { percent })];
}

function gainWords(gain: Gain | undefined): string {
  if (!gain) return words('rehearsal.as_it_is');
  const { figure, measure } = gain;
  return gain.hue === 'muted' ? words('rehearsal.no_gain') : words('rehearsal.gain', { figure, measure });
}

/** The chance to win, how the fight goes either way, and what the party on trial has changed. */
@ccclass('OddsCard')
export class OddsCard extends Component {
  @property(Label) private chanceLabel: Label = null!;
  @property(Label) private winsLabel: Label = null!;
  @property(Label) private lossesLabel: Label = null!;
  @property({ type: Label, tooltip: 'How the party on trial compares with the real one' })
  private gainLabel: Label = null!;

  /** With no rehearsal, it waits for one. `before` is of the real party, if this is of another. */
  show(rehearsal?: Rehearsal, before?: Rehearsal): void {
    const lines = rehearsal ? summaryLines(rehearsal) : [words('rehearsal.working'), ''];
    this.chanceLabel.string = rehearsal ? `${String(wholePercent(rehearsal.chancePercent))}%` : '…';
    this.chanceLabel.color = hue(rehearsal ? chanceHue(rehearsal.chancePercent) : 'muted');
    [this.winsLabel.string, this.lossesLabel.string] = lines;
    this.gainLabel.node.active = rehearsal !== undefined;
    const gain = rehearsal && before && gainBetween(before, rehearsal);
    this.gainLabel.string = gainWords(gain);
    this.gainLabel.color = hue(gain?.hue ?? 'muted');
  }
}
